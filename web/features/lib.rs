//! The page's features, a folder each, with their own messages and styles. None imports another: what
//! they share, and the requests by which one leads to another, are in [`common`].
//!
//! Their logic builds natively and is tested so. Their screens build only for the browser. This crate is
//! internal to Mineshaft.

pub mod analysis;
pub mod club;
pub mod coach;
pub mod common;
pub mod endless;
pub mod puzzles;
pub mod rivals;

#[cfg(target_arch = "wasm32")]
pub mod challenge;
#[cfg(target_arch = "wasm32")]
pub mod daily;
#[cfg(target_arch = "wasm32")]
pub mod list;
#[cfg(target_arch = "wasm32")]
mod messages;
#[cfg(target_arch = "wasm32")]
pub mod records;
#[cfg(target_arch = "wasm32")]
pub mod speed;
#[cfg(target_arch = "wasm32")]
pub mod viewer;
