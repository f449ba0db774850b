//! The boards of each UTC date. They are the same for everyone, in every release, so nothing here
//! may change.

use mineshaft_rules::{Cell, Grid, Rng, Spec};

use crate::board::Grade;
use crate::ruleset::{Edition, Mode};
use crate::word::Word;

pub const DAY: u64 = 86_400_000;

/// Days since 1970 began.
pub type Day = u32;

/// 1 January 2026, whose daily is number 1.
pub const FIRST_DAY: Day = 20_454;

/// 1 February 2027. From then on, a daily board follows the edition [`DEEP`].
pub const FIRST_DEEP_DAY: Day = 20_850;
/// Its Hard and Evil boards need such reasoning throughout.
pub const DEEP: Edition = Edition { name: Word::new("deep"), options: 0 };

/// From Monday: the board and its grade.
const WEEK: [(Spec, Grade); 7] = [
    (Spec::EASY, Grade::Gentle),
    (Spec::EASY, Grade::Standard),
    (Spec::NORMAL, Grade::Standard),
    (Spec::NORMAL, Grade::Hard),
    (Spec::HARD, Grade::Standard),
    (Spec::HARD, Grade::Hard),
    (Spec::HARD, Grade::Evil),
];

pub fn number(day: Day) -> u32 {
    day.saturating_sub(FIRST_DAY) + 1
}

/// Monday is 0.
pub fn weekday(day: Day) -> usize {
    (day as usize % 7 + 3) % 7
}

pub(crate) fn board(day: Day) -> Spec {
    WEEK[weekday(day)].0
}

pub(crate) fn grade(day: Day) -> Grade {
    WEEK[weekday(day)].1
}

/// Where the first opening is dug, away from the edge.
pub(crate) fn start(day: Day, mode: Mode, grid: Grid) -> Cell {
    let mut rng = Rng::new(seed(day, mode, 0));
    let mut along = |side: u32| (2 + rng.below(side.saturating_sub(4).max(1))).min(side - 1);
    let x = along(grid.width());
    let y = along(grid.height());
    Cell::new(x, y)
}

/// The classic game has seeds of its own, so that no other mode's daily gives its board away.
pub fn seed(day: Day, mode: Mode, floor: u32) -> u64 {
    u64::from(mode != Mode::Classic) << 63 | u64::from(floor) << 32 | u64::from(day)
}
