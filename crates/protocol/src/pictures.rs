//! Requests that read a screenshot, which is attached to the message.

use serde::{Deserialize, Serialize};

use crate::PackedPosition;

/// With no picture attached, it only loads the reader.
#[derive(Debug, Serialize, Deserialize)]
pub struct ReadPicture(pub Option<Lattice>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lattice {
    /// Left, top, right and bottom, in the picture's pixels.
    pub area: [f32; 4],
    /// Its columns and rows.
    pub counts: [u32; 2],
}

/// The picture itself was sound in either case.
#[derive(Debug, Serialize, Deserialize)]
pub enum Read {
    Board(PackedPosition, Details),
    /// With the cause.
    NoBoard(String),
}

/// What is known of a position because it was read from a picture. Cells are indices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Details {
    pub lattice: Lattice,
    /// For each cell. Those that look alike have the same.
    pub looks: Vec<u32>,
    pub doubtful: Vec<u32>,
    /// The mines left.
    pub counter: Option<u32>,
}
