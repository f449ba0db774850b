//! The club: ranked games, leaderboards, races and co-op.

pub mod authority;
pub mod device_name;
pub mod keeping;
pub mod match_csv;
pub mod membership;
#[cfg(target_arch = "wasm32")]
mod page;

#[cfg(target_arch = "wasm32")]
pub use self::page::{Entrance, start};
