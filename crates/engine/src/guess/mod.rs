//! The guess rules. A move is judged from what the player sees alone. If the mines disagree with the
//! verdict, they are laid afresh.

mod relay;
mod request;
pub mod unavoidable;
mod verdict;

use mineshaft_rules::{Cell, Game, Move, Tile};

pub use self::relay::relay;
pub use self::request::{GuessRequest, Relaid, Ruling};
pub(crate) use self::verdict::Referee;

/// Whether a move opens anything that one number does not show to be safe. This takes no solver, so
/// most moves need not wait for one.
pub(crate) fn may_be_guess(game: &Game, made: Move) -> bool {
    !game.status().is_over()
        && targets(game, made).into_iter().any(|cell| !is_plainly_safe(game, cell))
}

/// The cells that a move would open, before any flood.
pub(crate) fn targets(game: &Game, made: Move) -> Vec<Cell> {
    let grid = game.grid();
    let can_open = |&cell: &Cell| game.tile(cell).can_open();
    match made {
        Move::Open(cell) if grid.contains(cell) && can_open(&cell) => vec![cell],
        Move::Chord(cell)
            if grid.contains(cell) && is_number(game, cell, flags_around(game, cell).count()) =>
        {
            grid.neighbours(cell).filter(can_open).collect()
        }
        _ => Vec::new(),
    }
}

fn flags_around(game: &Game, cell: Cell) -> impl Iterator<Item = Cell> {
    game.grid().neighbours(cell).filter(|&near| game.tile(near) == Tile::Flag)
}

/// Whether it lies beside a number whose mines are all other cells that are plainly mines.
fn is_plainly_safe(game: &Game, cell: Cell) -> bool {
    let grid = game.grid();
    let covered_around = |cell| grid.neighbours(cell).filter(|&near| !game.tile(near).is_opened());
    let is_crowded = |number| is_number(game, number, covered_around(number).count());
    let is_plain_mine = |&near: &Cell| near != cell && grid.neighbours(near).any(is_crowded);
    let mut numbers = grid.neighbours(cell).filter(|&near| game.tile(near).is_opened());
    numbers
        .any(|number| is_number(game, number, covered_around(number).filter(is_plain_mine).count()))
}

fn is_number(game: &Game, cell: Cell, number: usize) -> bool {
    game.tile(cell) == Tile::Open(number as u8) && !game.is_silent(cell)
}
