//! The player's choices. Field and variant names are the stored format.

use std::ops::RangeInclusive;

use mineshaft_engine::board::{Grade, Level, StoredGrid, StoredSpec};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::variant::{GuessRule, Rubble};
use mineshaft_records::messages::Messages;
use mineshaft_rules::{GridKind, Spec};
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

use crate::store::Stored;
use crate::transfer::Exported;

/// A long press outside this range, in milliseconds, would make touch unplayable.
const LONG_PRESS: RangeInclusive<u16> = 50..=5_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub level: Level,
    /// The last custom board, kept while another level is chosen.
    pub custom: Option<StoredSpec>,
    pub grid: StoredGrid,
    pub dealing: BoardType,
    /// The grade of no-guess boards; `None` takes any.
    pub grade: Option<Grade>,
    /// For no-guess boards.
    pub rubble: Rubble,
    /// For classic boards.
    pub guesses: GuessRule,
    pub first_click: FirstClick,
    pub question_marks: bool,
    pub click_chords: bool,
    /// Lights the neighbours of a number on every grid, and not only where they lie apart.
    pub light_neighbours: bool,
    pub sound: bool,
    /// `None` follows the browser.
    pub language: Option<StoredLang>,
    /// `None` follows the system, as does a stored value that lacks this.
    #[serde(default)]
    pub theme: Option<Theme>,
    /// In CSS pixels; `None` fits the board to the window.
    pub cell_size: Option<u8>,
    /// Skips the result card and the effects.
    pub quick: bool,
    pub long_press_ms: u16,
    pub vibration: bool,
    /// A mode that has plain rules beside its full ones uses them.
    #[serde(rename = "plain_descent")]
    pub plain_rules: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::Easy,
            custom: None,
            grid: StoredGrid::default(),
            dealing: BoardType::NoGuess,
            rubble: Rubble::NONE,
            guesses: GuessRule::Chance,
            grade: None,
            first_click: FirstClick::Opening,
            question_marks: false,
            click_chords: true,
            light_neighbours: false,
            sound: true,
            language: None,
            theme: Some(Theme::Lantern),
            cell_size: None,
            quick: false,
            long_press_ms: 350,
            vibration: true,
            plain_rules: false,
        }
    }
}

impl Stored for Settings {
    const KEY: &str = "mineshaft.settings";
    const VERSION: u32 = 1;
}

impl Exported for Settings {
    const FIELD: &str = "settings";
    const IS_PROGRESS: bool = false;

    fn take_in(&mut self, exported: Self) {
        *self = exported;
    }

    fn repaired(self) -> Result<Self, Option<Self>> {
        if LONG_PRESS.contains(&self.long_press_ms) { Ok(self) } else { Err(None) }
    }

    fn fault(lang: Lang) -> &'static str {
        lang.import_bad_settings()
    }
}

impl Settings {
    /// The board that a new game gets.
    pub fn spec(&self) -> Spec {
        self.spec_on(self.grid.0)
    }

    /// The chosen level on a kind of grid. A custom board that is too small for it stays on squares.
    pub fn spec_on(&self, kind: GridKind) -> Spec {
        let custom = self.custom.map(|StoredSpec(custom)| custom.with_kind(kind).unwrap_or(custom));
        self.level.spec(kind).or(custom).unwrap_or(Spec::levels(kind)[0])
    }

    /// The rules of a new classic game on this board.
    pub fn classic(&self, board: Spec) -> Ruleset {
        match self.dealing {
            BoardType::NoGuess => Ruleset::no_guess(board, self.grade).with_rubble(self.rubble),
            BoardType::Classic => Ruleset::random(board, self.first_click != FirstClick::Safe)
                .with_guesses(self.guesses),
        }
    }

    /// The first custom board starts as a copy of the board that was chosen before it.
    pub fn choose_level(&mut self, level: Level) {
        if level == Level::Custom && self.custom.is_none() {
            self.custom = self.spec().with_kind(GridKind::Square).ok().map(StoredSpec);
        }
        self.level = level;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardType {
    NoGuess,
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FirstClick {
    Safe,
    Opening,
    /// The board starts with a random opening already dug.
    Dug,
}

/// Stored as its code, such as `zh`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub struct StoredLang(pub Lang);

impl TryFrom<String> for StoredLang {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        Lang::from_tag(&code).map(Self).ok_or("not a language")
    }
}

impl From<StoredLang> for &str {
    fn from(StoredLang(lang): StoredLang) -> Self {
        lang.code()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Lantern,
    Light,
    Classic,
    Contrast,
}
