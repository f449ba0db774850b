//! The screens by name. The names stand in the browser's history.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Title,
    Game,
    Settings,
    Tutorial,
    Records,
    Viewer,
    Analysis,
    Coach,
    Drill,
    Lesson,
    Daily,
    Collection,
    SpeedPlay,
    Dare,
    Duel,
    Club,
    Player,
    Ranked,
    Room,
}

impl Screen {
    const NAMES: [(Screen, &str); 19] = [
        (Screen::Title, "title"),
        (Screen::Game, "game"),
        (Screen::Settings, "settings"),
        (Screen::Tutorial, "tutorial"),
        (Screen::Records, "records"),
        (Screen::Viewer, "viewer"),
        (Screen::Analysis, "analysis"),
        (Screen::Coach, "coach"),
        (Screen::Drill, "drill"),
        (Screen::Lesson, "lesson"),
        (Screen::Daily, "daily"),
        (Screen::Collection, "collection"),
        (Screen::SpeedPlay, "speed"),
        (Screen::Dare, "dare"),
        (Screen::Duel, "duel"),
        (Screen::Club, "club"),
        (Screen::Player, "player"),
        (Screen::Ranked, "ranked"),
        (Screen::Room, "room"),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    /// The screen whose name `text` starts with.
    pub fn named(text: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(_, name)| text.starts_with(name)).map(|&(screen, _)| screen)
    }

    /// Whether only the full module holds it.
    pub fn is_in_full_module(self) -> bool {
        self as u8 >= Screen::Records as u8
    }
}
