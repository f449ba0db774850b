//! Racing a bot, or the pace of the player's own best.

#[cfg(target_arch = "wasm32")]
mod page;
pub mod rivalry;

#[cfg(target_arch = "wasm32")]
pub use self::page::{Entrance, start};
