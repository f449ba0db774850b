//! Positions with one question: which cell is safe?

mod difficulty;
mod search;

use mineshaft_engine::clues::Clues;
use mineshaft_rules::{Cell, Position, Recording, Tile};
use mineshaft_solver::{Budget, analyze};

pub use self::difficulty::{Difficulty, EASIEST, HARDEST};
pub use self::search::{Wanted, find};
use crate::review;

/// A lost game on a larger board makes no short drill.
pub const MAX_PUZZLE_CELLS: u32 = 2_500;

/// The position before a game's losing move, without the flags that could not be proved, and the
/// cell that lost it. `None` if no cell was safe.
pub fn from_loss(recording: &Recording) -> Option<(Position, Cell)> {
    let (judgement, before) = (recording.layout.grid().area() <= MAX_PUZZLE_CELLS)
        .then(|| review::loss(recording, Clues::NONE))??;
    let analysis =
        analyze(&before, Budget::default()).ok().filter(|analysis| !analysis.safe().is_empty())?;
    let mut position = before.clone();
    for cell in before
        .grid()
        .cells()
        .filter(|&cell| !before.tile(cell).is_opened() && analysis.probability(cell) != Some(1.0))
    {
        position.set(cell, Tile::Covered);
    }
    if judgement.unavoidable {
        return None;
    }
    judgement.cell.map(|[x, y]| (position, Cell::new(x, y)))
}
