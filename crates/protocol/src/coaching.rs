//! Requests for the coach.

use mineshaft_coach::advice::{Advice, Odds};
use mineshaft_coach::idea::Reason;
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

/// Asks for a position that takes this reasoning.
#[derive(Debug, Serialize, Deserialize)]
pub struct PoseDrill {
    pub reason: Reason,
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
    /// In a puzzle, the index of the cell that lost the game.
    pub lost_at: Option<u32>,
}
