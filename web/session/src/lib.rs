//! A game in a player's hands: input, the clock, saves and settings. Time and storage are passed
//! in, so all of it is tested natively. This crate is internal to Mineshaft.
//!
//! Nothing here hands out the log of a game that is under way, since that holds the mines.

pub mod bindings;
pub mod clock;
pub mod collection;
pub mod custom;
pub mod depths;
pub mod hints;
pub mod match_csv;
pub mod membership;
mod path_recorder;
pub mod save;
mod session;
pub mod settings;
pub mod speed_play;
pub mod store;
pub mod streak;
pub mod transfer;

pub use self::session::{NewGame, OwnMoves, PendingDeal, Session, Snapshot};
