//! Screenshots of made-up Minesweeper games, for training and for tests.

mod canvas;
mod chrome;
pub mod dice;
mod marks;
pub mod screenshot;
pub mod skin;
mod symbols;
pub mod typeface;
