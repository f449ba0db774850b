//! Requests that change the records, or export them.

use mineshaft_coach::advice::Advice;
use mineshaft_engine::Date;
use mineshaft_engine::daily::Day;
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_records::export::{Importer, LocalData};
use mineshaft_records::result::ResultDetails;
use serde::{Deserialize, Serialize};

/// Adds a game that has ended on this device.
#[derive(Debug, Serialize, Deserialize)]
pub struct RecordGame(pub Log);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Recorded {
    /// If not, the page must keep the game and send it again later.
    pub is_stored: bool,
    pub details: ResultDetails,
    /// The coach's sentence on why it was lost, if it was: for the board as it is, and turned.
    pub why_lost: [String; 2],
    /// The cells that the sentence names.
    pub cells: Vec<[u32; 2]>,
    /// After a loss under the Strict rule or among the strata, the proof that was overlooked.
    pub proof: Option<Advice>,
}

/// Asks how the daily stands on this day.
/// It passes on the JSON of the [tries](mineshaft_records::tries), which the title has no need to read.
#[derive(Debug, Serialize, Deserialize)]
pub struct ReadStreak(pub Day, pub String);

/// Asks how games of this kind have gone at the sitting that lasts until this date.
#[derive(Debug, Serialize, Deserialize)]
pub struct ReadEvening(pub Ruleset, pub Date);

/// Adds games that were read from files.
#[derive(Debug, Serialize, Deserialize)]
pub struct AddGames(pub Vec<Log>);

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Added {
    pub new: u32,
    pub already_kept: u32,
    /// Each refused game's place in the request, and the cause. In an export, the cause names the line.
    pub refused: Vec<(usize, String)>,
}

/// Adds the records among the next lines of an export.
#[derive(Debug, Serialize, Deserialize)]
pub struct ImportLines {
    pub importer: Importer,
    pub lines: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Imported {
    pub added: Added,
    pub local_data: Option<LocalData>,
    /// For the next lines.
    pub importer: Importer,
}

/// The reply has the export attached.
#[derive(Debug, Serialize, Deserialize)]
pub struct ExportAll {
    /// As [`mineshaft_records::export::heading`] takes it.
    pub local_data: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct DeleteGames(pub Vec<GameId>);

/// The reply is the number of records that cannot be read.
#[derive(Debug, Serialize, Deserialize)]
pub struct RebuildIndex;
