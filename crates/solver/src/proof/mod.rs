//! Proofs that a person can follow.

mod clue;
mod clue_set;
mod explain;
mod ledger;
mod line;
mod pattern;
mod refute;
mod search;

use mineshaft_rules::Cell;

pub(crate) use self::clue::Clue;
pub use self::explain::{Explanation, Names, Step, letter, list, polished};
use self::line::Line;
pub use self::pattern::Pattern;
pub(crate) use self::search::{Goals, find};
use crate::frame::Frame;

/// A certain move and its proof. All its lists run row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    wrong_flags: Vec<Cell>,
    clues: Vec<Cell>,
    pattern: Pattern,
    reduced: bool,
    /// Their cells are those of the position that was solved.
    lines: Vec<Line>,
    frame: Frame,
    /// How many lines at the start only confirm the player's flags.
    routine_lines: usize,
    effort: u32,
}

/// How hard a person finds a proof, its premises included. One number takes 2, and a 1-2 takes 7.
pub fn effort(hint: &Hint) -> u32 {
    hint.effort
}

impl Hint {
    /// Leaves only the cells in sight in its lists.
    pub(crate) fn within(mut self, frame: &Frame) -> Self {
        for cells in [&mut self.safe, &mut self.mines, &mut self.wrong_flags, &mut self.clues] {
            *cells = frame.in_sight(cells);
        }
        Self { frame: frame.clone(), ..self }
    }

    /// The cells that it proves safe.
    pub fn safe(&self) -> &[Cell] {
        &self.safe
    }

    /// The unflagged mines that its last idea finds or leans on.
    pub fn mines(&self) -> &[Cell] {
        &self.mines
    }

    /// Those of the safe cells that carry a flag.
    pub fn wrong_flags(&self) -> &[Cell] {
        &self.wrong_flags
    }

    /// Every open cell that the proof leans on. These numbers alone force the conclusion, along
    /// with any exploded mines and, if [it is used](Hint::uses_mine_count), the mine count.
    pub fn clues(&self) -> &[Cell] {
        &self.clues
    }

    /// Whether the proof needs the total number of mines.
    pub fn uses_mine_count(&self) -> bool {
        self.lines.iter().any(Line::uses_mine_count)
    }

    /// The proof's name, leaving aside the steps that only confirm the player's flags.
    pub fn pattern(&self) -> Pattern {
        self.pattern
    }

    /// Whether the pattern shows only once known mines are subtracted from its numbers.
    pub fn is_reduced(&self) -> bool {
        self.reduced
    }
}
