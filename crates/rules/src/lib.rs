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
//!
//! A [`Grid`] may be of another [kind](GridKind) than squares, and a safe cell may be
//! [silent](Position::is_silent): it shows no number, and starts no flood.
//!
//! ```
//! use mineshaft_rules::{Cell, Grid, GridKind, Layout};
//!
//! let grid = Grid::new(3, 3)?.with_kind(GridKind::Hex)?;
//! let mut layout = Layout::new(grid, [Cell::new(0, 0)])?;
//! layout.silence(Cell::new(1, 0));
//! assert_eq!([0, 1].map(|x| layout.clue(Cell::new(x, 1))), [Some(1), Some(0)]);
//! assert_eq!(layout.clue(Cell::new(1, 0)), None);
//! # Ok::<(), mineshaft_rules::BoardError>(())
//! ```

#![warn(missing_docs)]

mod error;
mod excerpt;
mod game;
mod grid;
mod grid_kind;
mod layout;
mod mouse;
mod position;
mod replay;
mod rng;
mod spec;

pub use error::BoardError;
pub use excerpt::Excerpt;
pub use game::{Game, Move, Outcome, Status, Tile};
pub use grid::{Cell, Grid};
pub use grid_kind::GridKind;
pub use layout::{KeepClear, Layout};
pub use mouse::{Clicks, Mouse, MouseEvent, Pressed};
pub use position::Position;
pub use replay::{Action, Figures, Input, Playback, Recording, Turn, Zini};
pub use rng::Rng;
pub use spec::Spec;
