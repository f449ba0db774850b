//! One game, from its ruleset to its result. This crate is internal to Mineshaft.
//!
//! A [`Ruleset`](ruleset::Ruleset) says what kind of game it is, a [`Log`](log::Log) holds all that
//! happened in it, and a [`GameState`](state::GameState) is where that has led.
//! [`verify`](verify::verify) replays a log and derives its result. The engine plays the classic game
//! by itself, and any other through the traits in [`mode`]. Nothing here knows a pixel, a storage key
//! or a message.

pub mod act;
pub mod bitmap;
pub mod board;
pub mod clues;
pub mod daily;
pub mod dealing;
pub mod face;
pub mod given;
pub mod guess;
pub mod hidden;
pub mod log;
pub mod misfit;
pub mod mode;
pub mod ruleset;
pub mod score;
pub mod state;
pub mod variant;
pub mod verify;
pub mod word;

/// A duration, or a reading of a monotonic clock, in milliseconds.
pub type Millis = u64;

/// Milliseconds since 1970 began, in UTC.
pub type Date = u64;

/// The start of the year 2200. A later date is taken to be damage.
pub const DATE_LIMIT: Date = 7_258_118_400_000;
/// A game's clock stops here, after nearly 25 days.
pub const TIME_LIMIT: Millis = i32::MAX as Millis;
