//! Requests for the solver.

use mineshaft_coach::advice::{Advice, Odds};
use mineshaft_engine::board::PackedSpec;
use mineshaft_engine::dealing::DealRequest;
use mineshaft_engine::guess::GuessRequest;
use mineshaft_engine::variant::GuessRule;
use serde::{Deserialize, Serialize};

use crate::PackedPosition;

#[derive(Debug, Serialize, Deserialize)]
pub struct Deal(pub DealRequest);

/// Asks for a floor that may come next. The reply repeats the request.
#[derive(Debug, Serialize, Deserialize)]
pub struct DealAhead(pub DealRequest);

#[derive(Serialize, Deserialize)]
pub struct JudgeGuess(pub GuessRequest);

#[derive(Debug, Serialize, Deserialize)]
pub struct Hint {
    pub view: PackedPosition,
    /// The index of the cell to look around first.
    pub near: u32,
    pub rule: GuessRule,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct FindOdds(pub PackedPosition);

/// For the analysis board.
#[derive(Debug, Serialize, Deserialize)]
pub struct Examine {
    pub view: PackedPosition,
    pub trust_flags: bool,
    /// The indices of cells that may have been misread.
    pub doubtful: Vec<u32>,
}

/// Asks for the odds, and for the proof that settles a cell.
#[derive(Debug, Serialize, Deserialize)]
pub struct Prove {
    pub view: PackedPosition,
    pub cell: Option<[u32; 2]>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Proved {
    pub odds: Odds,
    pub advice: Advice,
}

/// Asks for ZiNi, Human ZiNi and Random ZiNi.
#[derive(Debug, Serialize, Deserialize)]
pub struct CountZini {
    pub board: PackedSpec,
    pub mines: Vec<u8>,
}
