//! What a cell shows. Both the painter and the screen reader get this and nothing more, so the
//! page cannot leak a mine.

use mineshaft_rules::{Cell, Game, Status, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Covered,
    Flag,
    Question,
    Open(u8),
    Stairs(u8),
    /// An unflagged mine, shown after a loss.
    Mine,
    Exploded,
    /// A flag on a safe cell, shown after a loss.
    WrongFlag,
    /// A wrong flag that the losing chord relied on.
    FatalFlag,
}

impl Face {
    pub(crate) fn of(game: &Game, cell: Cell, stairs: Option<Cell>) -> Self {
        let mine = game.layout().is_mine(cell);
        match (game.tile(cell), game.status()) {
            (Tile::Open(number), _) if stairs == Some(cell) => Face::Stairs(number),
            (Tile::Open(number), _) => Face::Open(number),
            (Tile::Exploded, _) => Face::Exploded,
            (Tile::Flag, Status::Lost) if !mine => Face::WrongFlag,
            (Tile::Flag, _) | (_, Status::Won) => Face::Flag,
            (_, Status::Lost) if mine => Face::Mine,
            (Tile::Question, _) => Face::Question,
            (Tile::Covered, _) => Face::Covered,
        }
    }
}
