//! Reads a position from a screenshot of any Minesweeper. This crate is internal to Mineshaft.
//!
//! It finds the lattice from the picture's edges, has a network name each group of cells that look
//! alike, and lets the rules of the game check and correct those names.

mod blanks;
mod counter;
mod edges;
mod extent;
mod fault;
mod lattice;
mod messages;
mod naming;
pub mod network;
pub mod patch;
pub mod picture;
mod pitch;
mod reading;
mod rules;
mod search;
mod sides;
mod sites;
mod unfit;

pub use self::fault::Fault;
pub use self::lattice::Lattice;
pub use self::picture::{MAX_BYTES, Picture, is_meant_as_picture};
pub use self::reading::{ReadCell, Reading, Report, Symbol};
pub use self::search::read;
