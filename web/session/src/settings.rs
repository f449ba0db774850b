//! The player's choices. Field and variant names are the stored format.

use mineshaft_engine::board::{Grade, Level, StoredSpec};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_rules::Spec;
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

use crate::store::Stored;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub level: Level,
    /// The last custom board, kept while another level is chosen.
    pub custom: Option<StoredSpec>,
    pub dealing: BoardType,
    /// The grade of no-guess boards; `None` takes any.
    pub grade: Option<Grade>,
    pub first_click: FirstClick,
    pub question_marks: bool,
    pub click_chords: bool,
    pub sound: bool,
    /// `None` follows the browser.
    pub language: Option<StoredLang>,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// In CSS pixels; `None` fits the board to the window.
    pub cell_size: Option<u8>,
    /// Skips the result card and the effects.
    pub quick: bool,
    pub long_press_ms: u16,
    pub vibration: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::Easy,
            custom: None,
            dealing: BoardType::NoGuess,
            grade: None,
            first_click: FirstClick::Opening,
            question_marks: false,
            click_chords: true,
            sound: true,
            language: None,
            theme: None,
            cell_size: None,
            quick: false,
            long_press_ms: 350,
            vibration: true,
        }
    }
}

impl Stored for Settings {
    const KEY: &str = "mineshaft.settings";
    const VERSION: u32 = 1;
}

impl Settings {
    /// The board that a new game gets.
    pub fn spec(&self) -> Spec {
        self.level.spec().or(self.custom.map(|custom| custom.0)).unwrap_or(Spec::EASY)
    }

    /// The rules of a new classic game on this board.
    pub fn classic(&self, board: Spec) -> Ruleset {
        match self.dealing {
            BoardType::NoGuess => Ruleset::no_guess(board, self.grade),
            BoardType::Classic => Ruleset::random(board, self.first_click != FirstClick::Safe),
        }
    }

    /// The rules of a new run from this first floor.
    pub fn endless(&self, first_floor: Spec) -> Ruleset {
        Ruleset::endless(first_floor, self.grade)
    }

    /// The first custom board starts as a copy of the board that was chosen before it.
    pub fn choose_level(&mut self, level: Level) {
        if level == Level::Custom && self.custom.is_none() {
            self.custom = Some(StoredSpec(self.spec()));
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
