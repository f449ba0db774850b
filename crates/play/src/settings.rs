//! The player's choices. Field and variant names are the stored format.

use mineshaft_rules::Spec;
use serde::{Deserialize, Serialize};

use crate::store::Stored;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub level: Level,
    /// The last custom board, kept while another level is chosen.
    pub custom: Option<StoredSpec>,
    pub dealing: Dealing,
    /// The grade of no-guess boards; `None` takes any.
    pub grade: Option<Grade>,
    pub first_click: FirstClick,
    pub question_marks: bool,
    pub click_chords: bool,
    pub sound: bool,
    /// `None` follows the browser.
    pub language: Option<Language>,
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
            dealing: Dealing::NoGuess,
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
pub enum Level {
    Easy,
    Normal,
    Hard,
    Tournament,
    Custom,
}

impl Level {
    pub const ALL: [Level; 5] =
        [Level::Easy, Level::Normal, Level::Hard, Level::Tournament, Level::Custom];

    pub fn of(spec: Spec) -> Self {
        Self::ALL.into_iter().find(|level| level.spec() == Some(spec)).unwrap_or(Level::Custom)
    }

    pub fn spec(self) -> Option<Spec> {
        match self {
            Level::Easy => Some(Spec::EASY),
            Level::Normal => Some(Spec::NORMAL),
            Level::Hard => Some(Spec::HARD),
            Level::Tournament => Some(Spec::TOURNAMENT),
            Level::Custom => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dealing {
    NoGuess,
    Classic,
}

/// The solver's grades, in its order, under names that are ours to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Gentle,
    Standard,
    Hard,
    Evil,
}

impl Grade {
    pub const ALL: [Grade; 4] = [Grade::Gentle, Grade::Standard, Grade::Hard, Grade::Evil];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FirstClick {
    Safe,
    Opening,
    /// The board starts with a random opening already dug.
    Dug,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    En,
    Zh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Lantern,
    Light,
    Classic,
    Contrast,
}

/// Stored as `[width, height, mines]` and checked when read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u32; 3]", into = "[u32; 3]")]
pub struct StoredSpec(pub Spec);

impl TryFrom<[u32; 3]> for StoredSpec {
    type Error = mineshaft_rules::BoardError;

    fn try_from([width, height, mines]: [u32; 3]) -> Result<Self, Self::Error> {
        Spec::new(width, height, mines).map(Self)
    }
}

impl From<StoredSpec> for [u32; 3] {
    fn from(StoredSpec(spec): StoredSpec) -> Self {
        [spec.grid().width(), spec.grid().height(), spec.mines()]
    }
}
