//! The page without its features: the router, the board, the widgets, the title, the settings and the
//! game screen's frame. Screens forward input to `mineshaft-session` and draw what changed. They know
//! no rule, and cannot see a hidden mine.
//!
//! Everything else plugs in through the traits in [`feature`].

#![cfg(target_arch = "wasm32")]

pub mod address;
pub mod app;
pub mod art;
pub mod board;
pub mod browser;
pub mod feature;
pub mod game;
mod handover;
mod loader;
pub mod messages;
pub mod navigation;
pub mod persistence;
pub mod recording;
pub mod remembered;
mod router;
pub mod screen;
pub mod settings;
mod theme;
pub mod title;
pub mod tutorial;
pub mod widgets;
pub mod words;
pub mod worker;

pub use self::loader::Loader;
pub use self::router::{hand_over, show_first, show_full};
