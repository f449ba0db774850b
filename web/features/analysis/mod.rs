//! Solve my board: a position from a picture, from text or drawn by hand, with its odds and a proof.

pub mod edited;
#[cfg(target_arch = "wasm32")]
mod page;

#[cfg(target_arch = "wasm32")]
pub use self::page::{Entrance, start};
