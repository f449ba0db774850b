//! Guessing, from the player's view alone. `docs/strategy.md` explains the strategy.

mod candidates;
mod effort;
mod endgame;
mod estimate;
mod features;
mod first;
#[cfg(feature = "fitting")]
pub mod fitting;
mod forced;
mod lanes;
mod layouts;
mod lookahead;
mod memory;
mod outcomes;
mod prepared;
mod round;
mod search;
#[cfg(test)]
mod tests;

pub use self::candidates::safest;
pub use self::effort::Effort;
pub use self::estimate::FITTED;
pub use self::first::exact_start;
pub use self::forced::is_coin_flip;
pub use self::memory::{Key, Memory};
pub use self::prepared::PreparedPosition;
pub use self::round::{Round, Stop};
pub use self::search::Search;
