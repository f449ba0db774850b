//! Boards and seeds as arguments.

use std::hash::{BuildHasher, RandomState};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use mineshaft_rules::{GridKind, Spec};
use mineshaft_toolkit::names::Board;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// easy, normal, hard (or beginner, intermediate, expert), or a size such as 30x16x99
    #[arg(value_parser = Board::parse)]
    board: Board,
    /// Which cells are neighbours. Each grid has its own easy, normal and hard
    #[arg(long, value_name = "G", default_value = "square", ignore_case = true, value_parser = grid_parser())]
    grid: GridKind,
}

impl Args {
    /// Ends the program if the size does not suit the grid.
    pub fn spec(&self) -> Spec {
        self.board.on(self.grid).unwrap_or_else(|cause| {
            clap::Error::raw(ErrorKind::ValueValidation, format!("{cause}\n")).exit()
        })
    }
}

pub fn grid_parser() -> impl TypedValueParser<Value = GridKind> {
    PossibleValuesParser::new(GridKind::ALL.iter().map(|kind| kind.name()))
        .map(|name| GridKind::named(&name).unwrap_or_default())
}

/// Short enough to type again.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}
