//! The page. Its screens forward input to `mineshaft-session` and draw what changed. They know no
//! rule, and cannot see a hidden mine.
//!
//! Both of the page's modules are built on this crate. The first calls [`show_first`], and the
//! linker leaves out all that only [`show_full`] reaches.

#![cfg(target_arch = "wasm32")]

mod address;
mod app;
mod art;
mod board;
mod browser;
mod full;
mod handover;
mod messages;
mod navigation;
mod persistence;
mod recording;
mod remembered;
mod router;
mod screen;
mod screens;
mod theme;
mod widgets;
mod words;
mod worker;

pub use self::router::{hand_over, show_first, show_full};
