//! The second edition: twelve floors in three acts, a map of each act, and oil that lasts the run.

mod acts;
mod arrival;
mod dealing;
mod feat;
pub mod figures;
mod floor;
mod landing;
mod lantern;
mod map;
mod miner;
mod pack;
mod pay;
mod plan;
mod puzzle_rule;
mod reasoning;
mod relic;
mod run;
mod terms;
mod tool;

use mineshaft_rules::Rng;

pub use self::acts::{choose, leave, restock, supplied_seed, supply_seed};
pub(crate) use self::dealing::deal;
pub use self::feat::{Feat, Glass, Unlock, Wins};
pub use self::landing::{Goods, Landing, Obstacle, Offer, Price};
pub use self::lantern::Lantern;
pub use self::map::{Kind, Map, Place};
pub use self::miner::Miner;
pub use self::pack::{Pack, Shield};
pub use self::pay::{Payment, Source, Tally, Unit};
use self::plan::Plan;
pub use self::plan::floor_seed;
pub use self::puzzle_rule::PuzzleRule;
pub use self::reasoning::Reasoning;
pub use self::relic::{Family, Relic, Relics};
pub use self::run::{Run, Visit};
pub use self::terms::{Burden, Terms, Tier};
pub use self::tool::Tool;

/// Each use of chance has its own stream, so that none tells of another or shifts it.
#[derive(Clone, Copy)]
enum Stream {
    Map,
    FloorSeed,
    Heading,
    Walls,
    Mines,
    Veins,
    HeadStart,
    Lies,
    Offers,
}

impl Stream {
    /// `number` tells its uses of one seed apart.
    fn of(self, seed: u64, number: u32) -> Rng {
        Rng::new(Rng::new(!seed).next_seed() ^ (u64::from(number) << 8 | self as u64))
    }
}
