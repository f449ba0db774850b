//! The puzzle of each UTC date. It is the same for everyone in every release, so an edition never changes.

use crate::generate::{Difficulty, Extra, Recipe, Refusal};
use crate::{Board, Kind, Puzzle, Rule, Tiling};

/// A stored result names it.
pub const EDITION: u32 = 1;

/// Eleven, so that each idea comes round on every day of the week.
const IDEAS: [(&[Kind], &[Rule], &[Extra]); 11] = [
    (&[], &[], &[Extra::Lines]),
    (&[Kind::Liar], &[], &[]),
    (&[], &[Rule::EverySquare], &[]),
    (&[Kind::Together, Kind::Apart], &[], &[Extra::Lines]),
    (&[Kind::Double], &[], &[]),
    (&[], &[Rule::NoThree], &[Extra::Regions]),
    (&[Kind::Sight], &[], &[]),
    (&[], &[Rule::Pairs], &[]),
    (&[Kind::Runs], &[], &[]),
    (&[Kind::Difference, Kind::Count], &[], &[Extra::Regions]),
    (&[], &[Rule::Connected], &[]),
];

/// From Monday: the board's side, and the difficulty.
const WEEK: [(usize, Difficulty); 7] = [
    (5, Difficulty::Easy),
    (6, Difficulty::Easy),
    (5, Difficulty::Medium),
    (6, Difficulty::Medium),
    (7, Difficulty::Medium),
    (6, Difficulty::Hard),
    (7, Difficulty::Hard),
];

/// `day` counts from the start of 1970.
pub fn recipe(day: u32) -> Recipe {
    let (kinds, rules, extras) = IDEAS[day as usize % IDEAS.len()];
    let (side, difficulty) = WEEK[(day as usize + 3) % 7];
    let board = Board::full(Tiling::SQUARE, side, side).expect("it is a small square");
    Recipe {
        board,
        kinds: kinds.into(),
        rules: rules.into(),
        extras: [extras, &[Extra::Total]].concat(),
        difficulty,
    }
}

pub fn puzzle(day: u32) -> Result<Puzzle, Refusal> {
    recipe(day).generate(u64::from(EDITION) << 32 | u64::from(day))
}
