//! Requests for a worker that speaks to the club about the player's progress, on a socket of its own.

use serde::{Deserialize, Serialize};

use crate::club::{ProgressRequest, Refusal, Usage};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credentials {
    /// That of the club's socket.
    pub url: String,
    pub token: String,
    /// Nothing is exchanged if the token turns out to be another account's.
    pub account: u64,
    pub device: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct AskClub(pub Credentials, pub ProgressRequest);

/// Fetches or sends one batch of games.
#[derive(Debug, Serialize, Deserialize)]
pub struct ExchangeGames {
    pub credentials: Credentials,
    pub is_first_step: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct HangUp;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// Games fetched or sent.
    pub moved: u32,
    /// At a first step, how many there were to move.
    pub total: u32,
    pub has_changed_records: bool,
    pub is_last: bool,
    /// At the last step, the games that are too large to send.
    pub left_out: u32,
    pub usage: Usage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Unreachable,
    Refused(Refusal),
    /// This device's storage is full or blocked.
    Storage,
}
