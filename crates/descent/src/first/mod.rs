//! The first edition, in which stored runs and their links are still finished: oil for each floor,
//! one relic at each Landing, and two ways down.

mod clues;
mod descent;
pub mod figures;
mod floor;
mod haul;
mod landing;
mod layers;
mod plan;
mod relic;
mod route;
mod run;
mod veins;
mod way;

use mineshaft_rules::Rng;

pub use self::descent::{Descent, Visit};
pub(crate) use self::floor::deal;
pub use self::haul::Haul;
pub use self::landing::{Landing, Offer};
use self::plan::Plan;
pub use self::relic::{Relic, Relics};
pub(crate) use self::run::Run;
pub use self::way::{Danger, Reward, Way};

/// Each use of chance has its own stream, so that none tells of another or shifts it.
#[derive(Clone, Copy)]
enum Stream {
    Strata,
    Ways,
    Offers,
    Walls,
    Mines,
    Veins,
    Clues,
    Gem,
}

impl Stream {
    fn on_floor(self, seed: u64, floor: u32) -> Rng {
        Rng::new(Rng::new(seed).next_seed() ^ (u64::from(floor) << 8 | self as u64))
    }
}
