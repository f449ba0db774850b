//! What the page tells the records when a game is over, and what it hears back.

use serde::{Deserialize, Serialize};

use crate::save::Logbook;

#[derive(Debug, Serialize, Deserialize)]
pub struct Filing {
    pub book: Logbook,
    pub lang: String,
}

/// For the result card. It is put into words by the worker, to keep the first download small.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    /// Whether the game is safely in the records.
    pub filed: bool,
    /// Names and values.
    pub figures: Vec<[String; 2]>,
    /// How it stands against the player's best, if it is of a kind that has one.
    pub standing: String,
    pub is_best: bool,
    /// Why the game was lost.
    pub cause: String,
}

impl Filing {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }
}

impl Receipt {
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
