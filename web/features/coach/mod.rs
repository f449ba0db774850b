//! Lessons, rated drills, Rush and habits.

#[cfg(target_arch = "wasm32")]
mod page;
pub mod training;

#[cfg(target_arch = "wasm32")]
pub use self::page::{Entrance, start};
