//! What a player measures their speed against: a board's medal times, a bot, or the pace of another
//! game. This crate is internal to Mineshaft.

pub mod bot;
pub mod medal;
mod pace;
mod reasoning;

pub use self::pace::Pace;
pub use self::reasoning::Stop;

/// A board of more cells has no medals and no bots.
pub const MOST_CELLS: u32 = 2_500;
