//! A Minesweeper solver that shows its work: exact probabilities, proofs in plain words, strong
//! guesses, and boards that never need a guess.
//!
//! [`analyze`] takes a [`Position`](mineshaft_rules::Position), which cannot hold a hidden mine.
//!
//! ```
//! use mineshaft_rules::{Cell, Grid, Position, Tile};
//! use mineshaft_solver::{Budget, Language, Names, Pattern, analyze};
//!
//! // ###
//! // 121
//! let mut position = Position::covered(Grid::new(3, 2)?, 2);
//! for (x, number) in [(0, 1), (1, 2), (2, 1)] {
//!     position.set(Cell::new(x, 1), Tile::Open(number));
//! }
//! let analysis = analyze(&position, Budget::default())?;
//! assert_eq!(analysis.probability(Cell::new(0, 0)), Some(1.0));
//!
//! let hint = analysis.hint(None).unwrap();
//! assert_eq!((hint.pattern(), hint.safe()), (Pattern::OneTwoOne, &[Cell::new(1, 0)][..]));
//! for step in hint.explain(Language::English, Names::Coordinates).steps {
//!     println!("{}", step.text);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Player`] also guesses, for a whole game or [move by move](Player::moves).
//!
//! ```
//! use mineshaft_rules::{Rng, Spec};
//! use mineshaft_solver::{FirstClick, Player, Strength};
//!
//! let (mut player, mut rng, mut wins) = (Player::new(Strength::Fast), Rng::new(1), 0);
//! for _ in 0..100 {
//!     let (layout, start) = FirstClick::Safe.deal(Spec::EASY, &mut rng);
//!     wins += u32::from(player.play(&layout, start));
//! }
//! assert!(wins > 80);
//! ```
//!
//! [`deal`] makes a board that logic alone wins.
//!
//! ```
//! use mineshaft_rules::{Cell, Rng, Spec};
//! use mineshaft_solver::{Budget, Grade, deal, grade};
//!
//! let start = Cell::new(3, 3);
//! let board = deal(Spec::HARD, start, Some(Grade::Evil), &mut Rng::new(1), Budget::default())?;
//! assert_eq!(grade(&board.layout, start, Budget::default()), Some(Grade::Evil));
//! # Ok::<(), mineshaft_solver::DealError>(())
//! ```

#![cfg_attr(not(feature = "fitting"), warn(missing_docs))]

mod analysis;
mod budget;
mod count;
mod deal;
mod field;
mod frame;
mod guess;
mod impossible;
mod language;
mod messages;
mod player;
mod proof;
mod reasoner;
mod scan;

/// For Mineshaft's own crates. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::deal::{Depth, deal_among_walls, deal_to_depth};
    pub use crate::proof::{effort, letter, list, polished};
    pub use crate::reasoner::Reasoner;
}

pub use analysis::{ASSUMED_DENSITY, Analysis, analyze, analyze_excerpt};
pub use budget::Budget;
pub use deal::{
    Deal, DealError, Grade, clicks_to_reach, deal, deal_with_silent_cells, dealing_budget, grade,
    max_mines,
};

#[cfg(feature = "fitting")]
#[doc(hidden)]
pub use guess::fitting;
pub use impossible::Impossible;
pub use language::Language;
pub use player::{FirstClick, Player, Strength};
pub use proof::{Explanation, Hint, Names, Pattern, Step};
