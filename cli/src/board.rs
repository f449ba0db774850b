//! Boards, cells and seeds as arguments.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use mineshaft_engine::board::Level;
use mineshaft_rules::{Cell, GridKind, Spec};
use mineshaft_text::typed;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// easy, normal, hard (or beginner, intermediate, expert), or a size such as 30x16x99
    #[arg(value_parser = parse_board)]
    board: Board,
    /// Which cells are neighbours. Each grid has its own easy, normal and hard
    #[arg(long, value_name = "G", default_value = "square", ignore_case = true, value_parser = grid_parser())]
    grid: GridKind,
}

#[derive(Clone, Copy)]
enum Board {
    Named(Level),
    Sized(Spec),
}

impl Args {
    /// Ends the program if the size does not suit the grid.
    pub fn spec(&self) -> Spec {
        match self.board {
            Board::Named(level) => level.spec(self.grid).expect("no name is for a custom board"),
            Board::Sized(spec) => spec.with_kind(self.grid).unwrap_or_else(|cause| {
                clap::Error::raw(ErrorKind::ValueValidation, format!("{cause}\n")).exit()
            }),
        }
    }
}

pub fn grid_parser() -> impl TypedValueParser<Value = GridKind> {
    PossibleValuesParser::new(GridKind::ALL.iter().map(|kind| kind.name()))
        .map(|name| GridKind::named(&name).unwrap_or_default())
}

/// Writes `30x16x99`, and then the grid unless it is of squares.
pub fn name(spec: Spec) -> String {
    match spec.grid().kind() {
        GridKind::Square => spec.to_string(),
        kind => format!("{spec} {kind}"),
    }
}

fn parse_board(text: &str) -> Result<Board> {
    Ok(match text.trim().to_ascii_lowercase().as_str() {
        "easy" | "beginner" => Board::Named(Level::Easy),
        "normal" | "intermediate" => Board::Named(Level::Normal),
        "hard" | "expert" => Board::Named(Level::Hard),
        "tournament" => Board::Named(Level::Tournament),
        size => match numbers(size, &['x', '×', '*', '/', 'ｘ', 'Ｘ', '＊']).as_deref() {
            Some(&[width, height, mines]) => Board::Sized(Spec::new(width, height, mines)?),
            _ => bail!(
                "expected easy, normal, hard, or WIDTHxHEIGHTxMINES with sides from 1 to 1000"
            ),
        },
    })
}

pub fn parse_cell(text: &str) -> Result<Cell> {
    match numbers(text.trim_matches(['(', ')', '[', ']', '（', '）']), &[',', '，']).as_deref() {
        Some(&[x, y]) => Ok(Cell::new(x, y)),
        _ => bail!("expected a column and a row from 0, such as 3,4"),
    }
}

/// Short enough to type again.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}

fn numbers(text: &str, separators: &[char]) -> Option<Vec<u32>> {
    text.split(separators).map(typed::whole_number).collect()
}
