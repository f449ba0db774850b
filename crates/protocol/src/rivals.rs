//! Requests for what a game is measured against.

use mineshaft_engine::daily::Day;
use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::log::GameId;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_rivals::bot::Bot;
use serde::{Deserialize, Serialize};

/// Asks how a bot fares on the board of a game under way. The reply names no cell.
#[derive(Debug, Serialize, Deserialize)]
pub struct PlayBot {
    pub bot: Bot,
    pub game: GameId,
    pub ruleset: Ruleset,
    pub dealt: Dealt,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct FindDailyMedals(pub Day);
