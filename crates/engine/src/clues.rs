//! What a board tells beside its plain numbers. Cells are indices, so that it can cross to a worker.

use mineshaft_rules::{Cell, Grid, Position, Tile};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clues {
    pub rule: Option<MineRule>,
    pub list: Vec<Clue>,
    /// The cells that were opened for the player, by no move of theirs.
    pub given: Vec<u32>,
}

/// It holds for all of a board's mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MineRule {
    Pairs,
    NoThree,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub subject: Subject,
    pub kind: ClueKind,
    pub value: u32,
    /// It shows once this many safe cells are open.
    pub since: u32,
}

/// The cells that a clue is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    /// The neighbours of the cell on which it stands.
    Around(u32),
    /// A cell and its neighbours.
    Block(u32),
    Row(u32),
    Column(u32),
    Patch(Vec<u32>),
}

/// Each means what it does in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClueKind {
    Count,
    Together,
    Apart,
    Liar,
    Double,
}

impl Clues {
    pub const NONE: &Self = &Self { rule: None, list: Vec::new(), given: Vec::new() };

    pub fn is_empty(&self) -> bool {
        self.rule.is_none() && self.list.is_empty()
    }

    /// Those that show by the time that the board stands at `position`.
    pub fn shown_in(&self, position: &Position) -> impl Iterator<Item = &Clue> {
        let is_open = |&cell: &Cell| matches!(position.tile(cell), Tile::Open(_));
        let opened = position.grid().cells().filter(is_open).count() as u32;
        self.list.iter().filter(move |clue| clue.since <= opened)
    }
}

impl Subject {
    pub fn cells(&self, grid: Grid) -> Vec<Cell> {
        let cell = |&index: &u32| grid.cell(index as usize);
        match self {
            Subject::Around(middle) => grid.neighbours(cell(middle)).collect(),
            Subject::Block(middle) => grid.neighbours(cell(middle)).chain([cell(middle)]).collect(),
            &Subject::Row(y) => (0..grid.width()).map(|x| Cell::new(x, y)).collect(),
            &Subject::Column(x) => (0..grid.height()).map(|y| Cell::new(x, y)).collect(),
            Subject::Patch(indices) => indices.iter().map(cell).collect(),
        }
    }
}
