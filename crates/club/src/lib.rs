//! The rules that the club's server and its page share. This crate is internal to Mineshaft.

mod known_cells;
pub mod race;
mod racer_board;
mod room_move;
pub mod shared_board;

pub use self::known_cells::KnownCells;
pub use self::racer_board::RacerBoard;
pub use self::room_move::{RoomBoard, RoomMove, RoomPosition};
