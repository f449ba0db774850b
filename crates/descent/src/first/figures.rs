//! The figures of the first edition.

use super::{Relic, Relics};

#[derive(Clone, Copy, Debug)]
pub(super) struct RelicRules {
    pub relic: Relic,
    /// In ore, for a player who holds no relic.
    pub price: u32,
    figure: u32,
    /// Whether every player had it, rather than unlocking it by a feat.
    pub is_common: bool,
}

/// In the order in which they are shuffled.
pub(super) const RELICS: [RelicRules; 24] = [
    common(Relic::Loupe, 6, 0),
    common(Relic::Chalk, 6, 0),
    common(Relic::Canary, 8, 4),
    common(Relic::Flask, 12, 12),
    common(Relic::Shovel, 16, 0),
    common(Relic::Shale, 12, 1),
    common(Relic::Tongs, 12, 0),
    common(Relic::Magnet, 12, 0),
    common(Relic::Hammer, 12, 3),
    common(Relic::Press, 8, 4),
    common(Relic::Helmet, 20, 0),
    common(Relic::Charm, 16, 40),
    rare(Relic::Drill, 8, 0),
    rare(Relic::Rod, 6, 0),
    rare(Relic::Map, 6, 0),
    rare(Relic::Tinderbox, 6, 3),
    rare(Relic::Tank, 8, 25),
    rare(Relic::Ember, 8, 20),
    rare(Relic::Scales, 12, 3),
    rare(Relic::Strongbox, 6, 4),
    rare(Relic::Pennant, 16, 4),
    rare(Relic::Gloves, 8, 0),
    rare(Relic::Dice, 12, 0),
    rare(Relic::Rope, 16, 150),
];

// Densities are in mines per thousand cells.
pub(super) const LEAST_DENSITY: u32 = 165;
pub(super) const DENSITY_STEP: u32 = 5;
pub(super) const DENSITY_CAP: u32 = 225;
/// From here on, floors need chains of numbers.
pub(super) const FIRST_HARD_FLOOR: u32 = 11;
pub(super) const RUBBLE_PERCENT: u32 = 20;

// What a way's reward adds.
pub const REWARD_OIL: u32 = 15;
pub const REWARD_VEINS: usize = 3;
pub const GEM_ORE: u32 = 8;

pub(super) const DUG_ORE: u32 = 1;
pub(super) const MINE_ORE: u32 = 2;
pub(super) const CLEARING_ORE: u32 = 6;
/// The most that the strongbox pays for one floor.
pub const MOST_INTEREST: u32 = 8;
pub(super) const POINTS_PER_ORE: u64 = 100;

pub(super) const OFFERS: usize = 3;
/// Relics that feats unlocked are offered from this floor's Landing on.
pub(super) const FIRST_RARE_FLOOR: u32 = 3;

impl Relic {
    /// The figure in its rule, which its description names too.
    pub fn figure(self) -> u32 {
        RELICS.iter().find(|rules| rules.relic == self).map_or(0, |rules| rules.figure)
    }
}

impl Relics {
    pub fn all() -> Self {
        Relic::ALL.into_iter().collect()
    }

    pub fn common() -> Self {
        RELICS.iter().filter(|rules| rules.is_common).map(|rules| rules.relic).collect()
    }

    /// A relic's figure if it is among these, and else 0.
    pub(super) fn figure(self, relic: Relic) -> u32 {
        if self.has(relic) { relic.figure() } else { 0 }
    }
}

const fn common(relic: Relic, price: u32, figure: u32) -> RelicRules {
    RelicRules { relic, price, figure, is_common: true }
}

const fn rare(relic: Relic, price: u32, figure: u32) -> RelicRules {
    RelicRules { relic, price, figure, is_common: false }
}
