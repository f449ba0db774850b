//! Endless through the strata: ore, oil, relics, and a choice of ways down.
//!
//! A run follows from its seed and the player's choices, and stored runs are dealt again to verify
//! them. So a figure or an order that is to differ must first move to the run's [edition](crate::edition).

mod cave;
mod clues;
mod descent;
mod feat;
mod floor;
mod haul;
mod landing;
mod plan;
mod relic;
mod route;
mod scenery;
mod stratum;
mod veins;
mod way;

use mineshaft_rules::Rng;

pub use self::descent::{Descent, Visit};
pub use self::feat::{Feat, Glass, Unlock};
pub use self::haul::Haul;
pub use self::landing::{Landing, Offer};
pub(crate) use self::plan::Plan;
pub use self::relic::{Relic, Relics};
pub use self::route::Search;
pub use self::scenery::{Glint, Scenery};
pub use self::stratum::{Layer, Stratum};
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

fn shuffled<T>(mut items: Vec<T>, rng: &mut Rng) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, rng.below(last as u32 + 1) as usize);
    }
    items
}

/// An enum whose variants are stored by these names.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident { $($variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $type {
            $($variant),*
        }

        impl $type {
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}
use named;
