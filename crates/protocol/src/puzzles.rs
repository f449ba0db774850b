//! Requests that make, read or check a puzzle. Each puzzle travels as its JSON.

use mineshaft_puzzles::Assessment;
use mineshaft_puzzles::generate::Order;
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub enum FetchPuzzle {
    Fresh {
        order: Order,
        seed: u64,
    },
    Daily {
        day: u32,
    },
    Text(String),
    /// It is attached to the message.
    File,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Fetched {
    pub puzzle: String,
    pub assessment: Assessment,
    /// How many there were. This is the first.
    pub count: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct AssessPuzzle(pub String);

#[derive(Debug, Serialize, Deserialize)]
pub struct FindUnneededClues(pub String);
