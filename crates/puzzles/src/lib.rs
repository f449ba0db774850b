//! Puzzles with other clues and rules. This crate is internal to Mineshaft.
//!
//! A [`Puzzle`] holds its solution. The solver works on a [`Position`], which holds only what shows.

mod board;
pub mod campaign;
pub mod daily;
pub mod draft;
pub mod formats;
pub mod generate;
mod kinds;
mod logic;
mod messages;
pub mod play;
pub mod proof;
mod puzzle;
pub mod reading;
pub mod report;
mod rules;
mod scope;
mod solving;

pub use self::board::{Board, Place, Tiling};
pub use self::kinds::{Kind, Value};
pub use self::logic::{Budget, Certain, Finding, Position};
pub use self::puzzle::{Clue, Puzzle};
pub use self::rules::Rule;
pub use self::solving::{Assessment, Solving, unneeded_clues};
