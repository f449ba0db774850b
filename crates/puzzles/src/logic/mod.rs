//! What follows from the clues that show. Nothing here sees a hidden mine.

mod certain;
mod connected;
mod constraint;
mod diagram;
mod encoding;
mod position;
mod search;

pub use self::certain::Certain;
pub(crate) use self::connected::Graph;
pub(crate) use self::constraint::{Constraint, Counts, Share, Source, Test};
pub use self::position::Position;
pub(crate) use self::search::{Answer, Search};
use crate::Place;

/// For each place, whether it is a mine, if that is known. A gap is safe.
pub type Known = [Option<bool>];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    pub place: Place,
    pub is_mine: bool,
}

/// The work that may still be done, in steps of very roughly a microsecond.
#[derive(Clone, Copy, Debug)]
pub struct Budget(pub u64);

impl Finding {
    pub fn opposite(self) -> Self {
        Self { is_mine: !self.is_mine, ..self }
    }
}

impl Budget {
    pub const MOVE: Self = Self(200_000);
    pub const HINT: Self = Self(1_000_000);
    /// For playing a puzzle through.
    pub const WHOLE_PUZZLE: Self = Self(30_000_000);

    /// Returns whether any is left.
    pub(crate) fn spend(&mut self, steps: usize) -> bool {
        self.0 = self.0.saturating_sub(steps as u64);
        self.0 > 0
    }
}
