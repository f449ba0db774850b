//! What several features share. It is no feature itself, and imports none.

pub mod bindings;
#[cfg(target_arch = "wasm32")]
mod page;
pub mod speed_play;
pub mod streak;
pub mod title_figure;
pub mod tries;

#[cfg(target_arch = "wasm32")]
pub(crate) use self::page::*;
