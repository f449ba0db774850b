//! The boards of each UTC date. They are the same for everyone, in every release, so nothing here
//! may change.

use mineshaft_rules::{Cell, Rng, Spec};

use crate::progress::Mode;
use crate::settings::Grade;

pub const DAY: u64 = 86_400_000;

/// Days since 1970 began.
pub type Day = u32;

/// From Monday: the board, the Endless run's first floor, and their grade.
const WEEK: [(Spec, Spec, Grade); 7] = [
    (Spec::EASY, Spec::EASY, Grade::Gentle),
    (Spec::EASY, Spec::EASY, Grade::Standard),
    (Spec::NORMAL, Spec::EASY, Grade::Standard),
    (Spec::NORMAL, Spec::NORMAL, Grade::Hard),
    (Spec::HARD, Spec::NORMAL, Grade::Standard),
    (Spec::HARD, Spec::NORMAL, Grade::Hard),
    (Spec::HARD, Spec::HARD, Grade::Evil),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: Day,
    pub endless: bool,
}

/// Monday is 0.
pub fn weekday(day: Day) -> usize {
    (day as usize % 7 + 3) % 7
}

impl Daily {
    pub fn spec(self) -> Spec {
        let (board, first_floor, _) = WEEK[weekday(self.day)];
        if self.endless { first_floor } else { board }
    }

    pub fn grade(self) -> Grade {
        WEEK[weekday(self.day)].2
    }

    pub fn mode(self) -> Mode {
        if self.endless { Mode::Endless(self.spec()) } else { Mode::Classic(self.spec()) }
    }

    /// Where the first opening is dug, away from the edge.
    pub fn start(self) -> Cell {
        let (grid, mut rng) = (self.spec().grid(), Rng::new(self.seed(0)));
        let [x, y] = [grid.width(), grid.height()].map(|side| 2 + rng.below(side - 4));
        Cell::new(x, y)
    }

    pub fn seed(self, floor: u32) -> u64 {
        u64::from(self.endless) << 63 | u64::from(floor) << 32 | u64::from(self.day)
    }
}
