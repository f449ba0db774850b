//! A screen by its name, which stands in the browser's history and in the page's `data-screen`.

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Screen {
    name: &'static str,
    /// It shows what the address says, so it starts over whenever history leads to it.
    pub(crate) follows_address: bool,
    /// A game that is started from it leads back to it, and not to the title.
    pub(crate) awaits_return: bool,
}

impl Screen {
    pub const TITLE: Self = Self::new("title");
    pub const GAME: Self = Self::new("game");
    pub const SETTINGS: Self = Self::new("settings");
    pub const PICKER: Self = Self::new("picker");
    pub const LANGUAGES: Self = Self::new("languages");
    pub const TUTORIAL: Self = Self::new("tutorial");
    /// Shows nothing.
    pub(crate) const BLANK: Self = Self::new("blank");
    pub(crate) const OF_SHELL: [Self; 6] =
        [Self::TITLE, Self::GAME, Self::SETTINGS, Self::PICKER, Self::LANGUAGES, Self::TUTORIAL];

    pub const fn new(name: &'static str) -> Self {
        Self { name, follows_address: false, awaits_return: false }
    }

    pub const fn following_address(self) -> Self {
        Self { follows_address: true, ..self }
    }

    pub const fn awaiting_return(self) -> Self {
        Self { awaits_return: true, ..self }
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    pub(crate) fn is_of_feature(self) -> bool {
        !Self::OF_SHELL.contains(&self)
    }

    pub(crate) fn needs_full_module(self) -> bool {
        self != Self::TITLE && self != Self::GAME
    }
}
