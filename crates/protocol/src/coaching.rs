//! Requests for the coach.

use mineshaft_coach::advice::{Advice, Odds};
use mineshaft_coach::drill::{Difficulty, Wanted};
use mineshaft_engine::log::{GameId, Log};
use serde::{Deserialize, Serialize};

use crate::PackedPosition;

#[derive(Debug, Serialize, Deserialize)]
pub struct ReviewFloor {
    pub log: Log,
    pub floor: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct DigestGames(pub Vec<GameId>);

#[derive(Debug, Serialize, Deserialize)]
pub struct PoseDrill {
    pub wanted: Wanted,
    pub seed: u64,
}

/// Asks for the position at the end of a lost game.
#[derive(Debug, Serialize, Deserialize)]
pub struct PosePuzzle(pub GameId);

#[derive(Debug, Serialize, Deserialize)]
pub struct Problem {
    pub view: PackedPosition,
    pub odds: Odds,
    pub advice: Advice,
    pub difficulty: Difficulty,
    /// In a puzzle, the index of the cell that lost the game.
    pub lost_at: Option<u32>,
}
