//! What a cell shows. Both the painter and the screen reader get this and nothing more, so the
//! page cannot leak a mine.

use std::any::Any;
use std::fmt::Debug;

use mineshaft_rules::{Cell, Game, Grid, Position, Status, Tile};

use crate::clues::Clues;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Covered,
    Flag,
    Question,
    Open(u8),
    Stairs(u8),
    /// Open and silent.
    Rubble,
    /// Silent from the start.
    Wall,
    /// A mine that was in sight from the start. It counts as a flag.
    BareMine,
    /// An unflagged mine, shown after a loss.
    Mine,
    Exploded,
    /// A flag on a safe cell, shown after a loss.
    WrongFlag,
    /// A wrong flag that the losing chord relied on.
    FatalFlag,
}

/// A board that can be painted: a game, a replay or a position.
pub trait Faces {
    fn grid(&self) -> Grid;
    fn face(&self, cell: Cell) -> Face;

    /// The cell to bring into view.
    fn focus(&self) -> Cell {
        Cell::new(self.grid().width() / 2, self.grid().height() / 2)
    }

    /// The board's number in its game, from 1.
    fn floor(&self) -> u32 {
        1
    }

    fn scenery(&self) -> Option<&dyn Scenery> {
        None
    }

    fn clues(&self) -> &Clues {
        self.scenery().map_or(Clues::NONE, Scenery::clues)
    }
}

/// What a mode shows on a board beyond its numbers. It holds nothing that the player cannot see.
pub trait Scenery: Any + Debug + Send + Sync {
    /// What a cell shows in place of the classic game's `face`.
    fn face(&self, cell: Cell, face: Face) -> Face;

    /// A number that changes whenever anything else that it shows on the cell does.
    fn decoration(&self, cell: Cell, face: Face) -> u32;

    fn clues(&self) -> &Clues {
        Clues::NONE
    }
}

impl Face {
    pub fn of(game: &Game, cell: Cell, stairs: Option<Cell>) -> Self {
        match game.tile(cell) {
            Tile::Open(0) if game.is_silent(cell) => Face::Rubble,
            Tile::Open(number) if stairs == Some(cell) => Face::Stairs(number),
            tile => Self::of_tile(tile, game.status(), game.layout().is_mine(cell)),
        }
    }

    pub fn in_position(position: &Position, cell: Cell) -> Self {
        if position.is_silent(cell) {
            Face::Rubble
        } else {
            Self::of_tile(position.tile(cell), Status::Playing, false)
        }
    }

    /// `mine` matters only once the game is lost.
    pub fn of_tile(tile: Tile, status: Status, mine: bool) -> Self {
        match (tile, status) {
            (Tile::Open(number), _) => Face::Open(number),
            (Tile::Exploded, _) => Face::Exploded,
            (Tile::Flag, Status::Lost) if !mine => Face::WrongFlag,
            (Tile::Flag, _) | (_, Status::Won) => Face::Flag,
            (_, Status::Lost) if mine => Face::Mine,
            (Tile::Question, _) => Face::Question,
            (Tile::Covered, _) => Face::Covered,
        }
    }

    pub fn is_opened(self) -> bool {
        use Face::*;
        matches!(self, Open(_) | Stairs(_) | Rubble | Wall | BareMine | Exploded)
    }
}
