//! The requests by which one feature leads to another without knowing it. Each does nothing if the page
//! lacks the feature that meets it.

use mineshaft_coach::idea::Idea;
use mineshaft_engine::log::Log;
use mineshaft_records::record::Record;
use mineshaft_rules::Excerpt;
use mineshaft_shell::screen::Screen;
use web_sys::File;

/// Where a replay leads once its game is gone.
pub const RECORDS: Screen = Screen::new("records");

pub const DAILY: Screen = Screen::new("daily");

/// Opens a game in the viewer.
pub struct Watch(pub Record, pub Opening);

#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    /// A file that is not in the records.
    File,
    Kept,
    LastFloor,
    /// Stopped at the move that lost, with its explanation.
    Loss,
}

/// Plays games of one board each beside each other, under their players' names.
pub struct WatchTogether(pub Vec<(String, Log)>);

/// Opens the analysis board on a position.
pub struct Analyse(pub Excerpt);

/// Opens the puzzle in a file.
pub struct OpenPuzzle(pub File);

/// Starts drills on a pattern, or on those that the coach chooses.
pub struct Train(pub Option<Idea>);

/// Says that a replay is about to be opened, so that a worker can be woken for it.
pub struct ExpectReplay;

/// Says that games have arrived from another device, or have been deleted there.
pub struct RecordsChanged;
