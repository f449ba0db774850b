//! The boards of each UTC date. They are the same for everyone, in every release, so nothing here
//! may change.

use mineshaft_rules::{Cell, Rng, Spec};

use crate::board::Grade;
use crate::ruleset::Mode;

pub const DAY: u64 = 86_400_000;

/// Days since 1970 began.
pub type Day = u32;

/// 1 January 2026, whose daily is number 1.
pub const FIRST_DAY: Day = 20_454;
/// 1 February 2027. The daily runs before it are plain ones.
pub const FIRST_DAY_OF_STRATA: Day = 20_850;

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

pub fn number(day: Day) -> u32 {
    day.saturating_sub(FIRST_DAY) + 1
}

/// Monday is 0.
pub fn weekday(day: Day) -> usize {
    (day as usize % 7 + 3) % 7
}

pub(crate) fn board(day: Day, mode: Mode) -> Spec {
    let (board, first_floor, _) = WEEK[weekday(day)];
    if mode == Mode::Endless { first_floor } else { board }
}

pub(crate) fn grade(day: Day) -> Grade {
    WEEK[weekday(day)].2
}

/// Where the first opening is dug, away from the edge.
pub(crate) fn start(day: Day, mode: Mode) -> Cell {
    let (grid, mut rng) = (board(day, mode).grid(), Rng::new(seed(day, mode, 0)));
    let [x, y] = [grid.width(), grid.height()].map(|side| 2 + rng.below(side - 4));
    Cell::new(x, y)
}

pub(crate) fn seed(day: Day, mode: Mode, floor: u32) -> u64 {
    u64::from(mode == Mode::Endless) << 63 | u64::from(floor) << 32 | u64::from(day)
}
