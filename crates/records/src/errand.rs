//! What the study screens ask of their worker. Each errand names the type of its answer. Both ends
//! are the same build, so the encoding needs no version.

use mineshaft_coach::idea::Reason;
use mineshaft_play::advice::{Advice, Odds};
use mineshaft_play::jobs::PackedPosition;
use mineshaft_play::settings::StoredSpec;
use serde::{Deserialize, Serialize};

use crate::record::{Floor, Id};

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
    /// Gives what [`examine`](crate::editor::examine) does.
    Examine {
        view: PackedPosition,
        trust_flags: bool,
    },
    /// Gives the `Review` of one floor.
    Review(Floor),
    /// Gives `Odds`, and the `Advice` that settles a cell.
    Prove {
        view: PackedPosition,
        cell: Option<[u32; 2]>,
    },
    /// Gives each game's `Digest`.
    Digests(Vec<Id>),
    /// Gives a [`Problem`] that takes this reasoning.
    Drill(Reason, u64),
    /// Gives the [`Problem`] at the end of a lost game.
    Puzzle(Id),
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

#[derive(Debug, Serialize, Deserialize)]
pub struct Problem {
    pub view: PackedPosition,
    pub odds: Odds,
    pub advice: Advice,
    /// In a puzzle, the index of the cell that lost the game.
    pub lost_at: Option<u32>,
}
