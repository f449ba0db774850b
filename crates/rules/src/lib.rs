//! The rules of Minesweeper, with no I/O, clock or screen.
//!
//! A [`Spec`] is a size and a mine count, a [`Layout`] says where the mines lie, and a [`Game`]
//! applies [`Move`]s to one. [`Mouse`] turns button events into moves as tournament programs do.
//! A [`Position`] is the part of a game that a player, or a solver, may see. A [`Recording`]
//! is a whole game, and gives its [`Figures`].
//!
//! ```
//! use mineshaft_rules::{Cell, Game, KeepClear, Layout, Move, Rng, Spec, Status, Tile};
//!
//! let start = Cell::new(4, 4);
//! let layout = Layout::deal(Spec::EASY, KeepClear::Opening(start), &mut Rng::new(7));
//! let mut game = Game::new(layout);
//!
//! game.apply(Move::Open(start));
//! assert_eq!(game.tile(start), Tile::Open(0));
//!
//! let mine = game.layout().mines().next().unwrap();
//! game.apply(Move::Open(mine));
//! assert_eq!(game.status(), Status::Lost);
//! ```

#![warn(missing_docs)]

mod error;
mod game;
mod grid;
mod layout;
mod mouse;
mod position;
mod replay;
mod rng;
mod spec;

pub use error::BoardError;
pub use game::{Game, Move, Outcome, Status, Tile};
pub use grid::{Cell, Grid};
pub use layout::{KeepClear, Layout};
pub use mouse::{Clicks, Mouse, MouseEvent, Pressed};
pub use position::Position;
pub use replay::{Action, Figures, Input, Playback, Recording, Turn, Zini};
pub use rng::Rng;
pub use spec::Spec;
