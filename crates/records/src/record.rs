//! A game as the database and the export file hold it: one line of JSON. Field and variant names
//! are the stored format.

use std::fmt;

use mineshaft_play::bitmap::{from_text, to_text};
use mineshaft_play::daily::Day;
use mineshaft_play::practice::Practice;
use mineshaft_play::save::{Device, Kind};
use mineshaft_play::settings::{Grade, StoredSpec};
use mineshaft_play::trail;
use mineshaft_rules::{Cell, Recording};
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// Follows from the game, so that adding it again changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Id(pub u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub id: Id,
    /// When play began, in milliseconds since 1970.
    pub date: u64,
    pub mode: Kind,
    /// The day whose board or run it is.
    pub daily: Option<Day>,
    pub no_guess: bool,
    pub grade: Option<Grade>,
    pub input: Vec<Device>,
    pub assisted: bool,
    pub paused: bool,
    /// On the game's clock, in milliseconds.
    pub time: u32,
    pub score: Option<u64>,
    pub imported: Option<Origin>,
    /// One, but in Endless.
    pub floors: Vec<Floor>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub file: String,
    pub player: String,
    pub program: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    pub board: StoredSpec,
    /// As [`Practice::to_text`] writes it.
    layout: String,
    stairs: Option<[u32; 2]>,
    cell_size: u32,
    question_marks: bool,
    click_chords: bool,
    inputs: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

impl Record {
    pub fn to_line(&self) -> String {
        serde_json::to_string(&Envelope { version: VERSION, data: self })
            .expect("its keys are text")
    }

    /// The floors are checked only when they are [played](Floor::recording).
    pub fn from_line(line: &str) -> Result<Self, Unreadable> {
        match serde_json::from_str::<Envelope<Self>>(line) {
            Ok(Envelope { version: VERSION, data }) if !data.floors.is_empty() => Ok(data),
            _ => match serde_json::from_str::<Envelope<serde::de::IgnoredAny>>(line) {
                Ok(envelope) if envelope.version > VERSION => Err(Unreadable::Newer),
                _ => Err(Unreadable::Damaged),
            },
        }
    }
}

impl Floor {
    pub fn of(recording: &Recording, stairs: Option<Cell>) -> Self {
        let layout = || recording.layout.clone();
        let begun = recording
            .head_start
            .as_ref()
            .and_then(|position| Practice::from_position(layout(), position));
        Self {
            board: StoredSpec(recording.layout.spec()),
            layout: begun.unwrap_or_else(|| Practice::new(layout())).to_text(),
            stairs: stairs.map(|cell| [cell.x, cell.y]),
            cell_size: recording.cell_size,
            question_marks: recording.question_marks,
            click_chords: recording.click_chords,
            inputs: to_text(&trail::encode(&recording.inputs)),
        }
    }

    pub fn recording(&self) -> Option<Recording> {
        let practice = Practice::from_text(&self.layout, self.board.0)?;
        let mut recording = Recording::new(practice.layout().clone());
        recording.head_start = practice.head_start();
        recording.cell_size = Some(self.cell_size).filter(|size| (1..=1_000).contains(size))?;
        (recording.question_marks, recording.click_chords) =
            (self.question_marks, self.click_chords);
        recording.inputs = trail::decode(&from_text(&self.inputs)?)?;
        Some(recording)
    }

    pub fn stairs(&self) -> Option<Cell> {
        self.stairs.map(|[x, y]| Cell::new(x, y))
    }
}

impl Unreadable {
    pub fn explain(self, lang: Lang) -> &'static str {
        match self {
            Unreadable::Damaged => lang.record_damaged(),
            Unreadable::Newer => lang.record_newer(),
        }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}
