//! Requests that read or write files. The files themselves are attached to the messages.

use mineshaft_engine::board::PackedSpec;
use mineshaft_engine::log::Log;
use serde::{Deserialize, Serialize};

use crate::{Answer, PackedPosition};

#[derive(Debug, Serialize, Deserialize)]
pub struct OpenFiles;

#[derive(Debug, Serialize, Deserialize)]
pub enum Contents {
    Game(Log),
    Series(Vec<Answer<Log>>),
    /// As [`GivenBoard`](mineshaft_engine::given::GivenBoard) writes itself.
    Board(PackedSpec, String),
    Position(PackedPosition),
    /// It takes [`ReadExport`].
    Export,
}

/// Starts on the attached export or, with none attached, goes on with the last one.
#[derive(Debug, Serialize, Deserialize)]
pub struct ReadExport;

#[derive(Debug, Serialize, Deserialize)]
pub struct ExportPart {
    /// Empty at the end.
    pub lines: Vec<String>,
    /// Of the whole file, so far.
    pub bytes_read: u64,
}

/// The reply has one floor of a game attached, in the format that the extension names.
#[derive(Debug, Serialize, Deserialize)]
pub struct WriteFile {
    pub log: Log,
    pub floor: usize,
    pub extension: String,
    pub seen: PackedPosition,
    pub player: String,
}

/// Adds records to one file of many replays. The reply is how many of them it could hold.
#[derive(Debug, Serialize, Deserialize)]
pub struct AddToSeries {
    /// With the first records, which begin the file.
    pub begin: Option<Series>,
    pub lines: Vec<String>,
    pub player: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Series {
    Evfs,
    Zip,
}

/// The reply has the file attached.
#[derive(Debug, Serialize, Deserialize)]
pub struct FinishSeries;
