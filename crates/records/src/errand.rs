//! What the study screens ask of their worker. Each errand names the type of its answer. Both ends
//! are the same build, so the encoding needs no version.

use mineshaft_play::jobs::PackedPosition;
use mineshaft_play::settings::StoredSpec;
use serde::{Deserialize, Serialize};

use crate::record::Id;

/// A failure is a message for the player.
pub type Answer<T> = Result<T, String>;

#[derive(Debug, Serialize, Deserialize)]
pub enum Errand {
    /// Reads the attached file. Gives [`Contents`].
    Open,
    /// Adds the attached replays to the records. Gives an [`Intake`].
    Import,
    /// Adds the records in one part of the attached export. Gives an [`Intake`] and where the next
    /// part starts.
    Restore(Bookmark),
    /// Adds a record. Gives an [`Intake`].
    Keep(String),
    /// Attaches the export that starts with this heading.
    ExportAll(String),
    /// Attaches one floor of a record as a file.
    Export {
        record: String,
        floor: usize,
        extension: String,
        seen: PackedPosition,
    },
    Delete(Vec<Id>),
    /// Makes the index afresh. Gives the number of records that are unreadable.
    Reindex,
    /// Gives `Odds`.
    Odds(PackedPosition),
    /// Gives `Odds` and `Advice`.
    Examine {
        view: PackedPosition,
        trust_flags: bool,
    },
    /// Gives ZiNi, Human ZiNi and Random ZiNi.
    Zini {
        board: StoredSpec,
        mines: Vec<u8>,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Contents {
    Game(String),
    Board(StoredSpec, String),
    Position(PackedPosition),
    Export,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub byte: u64,
    pub line: u32,
    /// The records that the heading promised and that have not come yet. `None` before the heading.
    pub awaited: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intake {
    pub added: u32,
    pub already_kept: u32,
    /// Each file's name, and the cause.
    pub failed: Vec<[String; 2]>,
    /// The attachments that turned out to be exports, which take [`Errand::Restore`].
    pub exports: Vec<u32>,
    /// The first line of an export.
    pub heading: Option<String>,
}
