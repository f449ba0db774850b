//! The rules that the club's server and its page share.

mod room_move;
mod stretch;

pub use self::room_move::{RoomBoard, RoomMove, RoomPosition};
pub use self::stretch::Stretch;
