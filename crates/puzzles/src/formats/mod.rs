//! Puzzles as text: JSON, Hexcells levels and links.

mod fault;
mod hexcells;
pub mod json;
pub mod link;

pub use self::fault::{Cause, Fault};
use crate::Puzzle;

pub const MAX_BYTES: usize = 32 << 20;
pub const MOST_CELLS: usize = 2_500;

/// Whether the text is meant as a puzzle, sound or not.
pub fn is_puzzle(text: &str) -> bool {
    text.contains(hexcells::HEADING) || text.contains(link::FRAGMENT) || text.contains("\"clues\"")
}

/// Every puzzle in the text, with the line on which it begins. There is at least one, or one fault.
pub fn read(text: &str) -> Vec<Result<(usize, Puzzle), Fault>> {
    let text = text.trim_start_matches('\u{feff}');
    let found = if text.trim_start().starts_with(['{', '[']) && text.contains('"') {
        json::read_all(text)
    } else if text.contains(hexcells::HEADING) {
        hexcells::read_all(text)
    } else if text.contains(link::FRAGMENT) {
        vec![link::read(text).map(|puzzle| (1, puzzle))]
    } else {
        Vec::new()
    };
    if found.is_empty() { vec![Err(Cause::NoPuzzle.at(1))] } else { found }
}
