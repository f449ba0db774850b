//! A position's rating, from its easiest proof. docs/coach.md states the scale.

use mineshaft_rules::{Position, Tile};
use mineshaft_solver::internal::effort;
use mineshaft_solver::{Budget, Hint, Language, Names, analyze};
use serde::{Deserialize, Serialize};

use crate::idea::Reason;

/// The range of ratings in which positions can be found.
pub const EASIEST: u32 = 400;
pub const HARDEST: u32 = 2_400;
/// The points for each doubling: of the proof's effort, and of the numbers to look through.
const FOR_EFFORT: f64 = 400.0;
const FOR_NUMBERS: f64 = 100.0;
const FEW_NUMBERS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    pub rating: u32,
    pub reason: Reason,
    /// Those that the proof reasons from, lowest first.
    numbers: Vec<u8>,
}

impl Difficulty {
    /// `None` if no cell is safe.
    pub fn of(position: &Position) -> Option<Self> {
        let analysis = analyze(position, Budget::default()).ok()?;
        analysis.safe().first()?;
        Some(Self::with_proof(position, &analysis.hint(None)?))
    }

    pub(super) fn with_proof(position: &Position, hint: &Hint) -> Self {
        let explanation = hint.explain(Language::English, Names::Coordinates);
        let steps = &explanation.steps[explanation.routine_steps..];
        let mut cells = Vec::from_iter(steps.iter().flat_map(|step| step.clues.iter().copied()));
        cells.sort_by_cached_key(|&cell| position.grid().index(cell) as u32);
        cells.dedup();
        let mut numbers = Vec::from_iter(cells.into_iter().filter_map(|cell| position.clue(cell)));
        numbers.sort_unstable();
        Self { rating: rating(position, hint), reason: Reason::of(hint), numbers }
    }

    /// Whether both take one pattern on the same numbers.
    pub fn has_proof_of(&self, other: &Self) -> bool {
        (self.reason, &self.numbers) == (other.reason, &other.numbers)
    }
}

pub(super) fn rating(position: &Position, hint: &Hint) -> u32 {
    let grid = position.grid();
    let is_unfinished = |&cell: &_| {
        position.clue(cell).is_some()
            && grid.neighbours(cell).any(|near| position.tile(near) == Tile::Covered)
    };
    let numbers = grid.cells().filter(is_unfinished).count().max(FEW_NUMBERS);
    let for_effort = FOR_EFFORT * f64::from(effort(hint)).log2();
    let for_numbers = FOR_NUMBERS * (numbers as f64 / FEW_NUMBERS as f64).log2();
    (for_effort + for_numbers).round() as u32
}
