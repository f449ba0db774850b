//! Puzzles: the campaign, fresh and daily ones, and the editor.

#[cfg(target_arch = "wasm32")]
mod page;
pub mod plan;
pub mod progress;

#[cfg(target_arch = "wasm32")]
pub use self::page::{Entrance, start};
