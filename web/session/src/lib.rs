//! A game in a player's hands: input, the clock, saves and settings. Time and storage are passed
//! in, so all of it is tested natively. This crate is internal to Mineshaft.
//!
//! The log of a game that is under way holds its mines, so only its [`Authority`] is shown that.

mod authority;
pub mod clock;
pub mod custom;
pub mod hints;
mod live_game;
mod new_game;
mod path_recorder;
pub mod save;
mod session;
pub mod settings;
pub mod store;
pub mod transfer;

pub use self::authority::Authority;
pub use self::live_game::{LiveGame, PendingDeal};
pub use self::new_game::NewGame;
pub use self::session::{Session, Snapshot};
