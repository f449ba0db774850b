//! Requests that read or write files. The files themselves are attached to the messages.

use mineshaft_engine::board::PackedSpec;
use mineshaft_engine::log::Log;
use serde::{Deserialize, Serialize};

use crate::{Answer, PackedPosition};

/// Tells the attached files apart by their first bytes.
#[derive(Debug, Serialize, Deserialize)]
pub struct SortFiles;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileKind {
    /// It takes [`ReadExport`].
    Export,
    /// It takes [`Unpack`].
    Zip,
    /// It takes [`OpenFiles`].
    Other,
}

/// The reply has a list of the zip's files of games attached, and names those that cannot be unpacked.
#[derive(Debug, Serialize, Deserialize)]
pub struct Unpack;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub file: String,
    pub cause: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct OpenFiles;

#[derive(Debug, Serialize, Deserialize)]
pub enum Contents {
    Game(Log),
    Series(Vec<Answer<Log>>),
    /// As [`GivenBoard`](mineshaft_engine::given::GivenBoard) writes itself.
    Board(PackedSpec, String),
    Position(PackedPosition),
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

/// One floor of a game, as the viewer shows it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Viewed {
    pub log: Log,
    pub floor: usize,
    pub seen: PackedPosition,
    pub player: String,
}

/// The reply is those of these extensions whose formats can hold it.
#[derive(Debug, Serialize, Deserialize)]
pub struct ListFormats(pub Viewed, pub Vec<String>);

/// The reply has it attached, in the format that the extension names.
#[derive(Debug, Serialize, Deserialize)]
pub struct WriteFile(pub Viewed, pub String);

/// Adds records to one file of many replays.
#[derive(Debug, Serialize, Deserialize)]
pub struct AddToSeries {
    /// With the first records, which begin the file.
    pub begin: Option<Series>,
    pub lines: Vec<String>,
    pub player: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct SeriesPart {
    /// How many of the records it could hold.
    pub written: u32,
    /// The file is near the size that can be opened again, so the next records must begin another.
    pub is_full: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Series {
    Evfs,
    Zip,
}

/// The reply has the file attached.
#[derive(Debug, Serialize, Deserialize)]
pub struct FinishSeries;
