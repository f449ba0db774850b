//! Endless: runs down through floors, and all that the player has found in them.

pub mod collection;
pub mod depths;
pub mod lighting;
pub mod new_run;
#[cfg(target_arch = "wasm32")]
mod page;

#[cfg(target_arch = "wasm32")]
pub use self::page::{Entrance, start};
