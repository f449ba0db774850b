//! The rules of a run through the strata, as one value. A run's ruleset names its edition, and stored
//! runs are dealt again to verify them. So an edition never changes: other rules are another edition.

use mineshaft_engine::word::Word;

use crate::strata::{Layer, Relic, Relics, Stratum, Way};

#[derive(Debug)]
pub struct Edition {
    /// As a ruleset stores it.
    pub name: Word,
    /// In the order in which they are shuffled.
    pub relics: &'static [RelicRules],
    /// Those below the topsoil, likewise.
    pub strata: &'static [Stratum],
    /// The two ways to a floor, from the run's seed, the floor's number and the layer above it.
    pub ways_down: fn(&Edition, u64, u32, Layer) -> [Way; 2],
    pub floors: FloorRules,
    pub ore: OreRules,
    pub trade: TradeRules,
}

#[derive(Clone, Copy, Debug)]
pub struct RelicRules {
    pub relic: Relic,
    /// In ore, for a player who holds no relic.
    pub price: u32,
    /// The figure in its rule, which its description names too.
    pub figure: u32,
    /// Whether every player has it, rather than unlocking it by a feat.
    pub is_common: bool,
}

/// Densities are in mines per thousand cells.
#[derive(Clone, Copy, Debug)]
pub struct FloorRules {
    pub least_density: u32,
    pub density_step: u32,
    pub density_cap: u32,
    /// From here on, floors need chains of numbers.
    pub first_hard_floor: u32,
    pub rubble_percent: u32,
    /// What a way's reward adds.
    pub reward_oil: u32,
    pub reward_veins: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct OreRules {
    /// What a glint pays if it is dug, and if it lies on a flagged mine.
    pub dug: u32,
    pub on_mine: u32,
    /// What a gem pays beyond any other glint.
    pub gem: u32,
    pub for_clearing: u32,
    /// The most that the strongbox pays for one floor.
    pub most_interest: u32,
    /// Each ore adds this to the score.
    pub points: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct TradeRules {
    pub offers: usize,
    /// Relics that feats unlock are offered from this floor's Landing on. Above it, a shared run offers
    /// just what it did to the player who shared it.
    pub first_rare_floor: u32,
    /// From a relic's own price and the number of relics held.
    pub price: fn(u32, u32) -> u32,
}

/// New runs follow this one.
pub const LATEST: &Edition = &FIRST;

pub const FIRST: Edition = Edition {
    name: Word::new("strata"),
    relics: &[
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
    ],
    strata: &[
        Stratum::Cave,
        Stratum::Crystal,
        Stratum::Rockfall,
        Stratum::Vault,
        Stratum::Fossils,
        Stratum::Lodestone,
        Stratum::Timbers,
        Stratum::Echoes,
    ],
    ways_down: Way::choice,
    floors: FloorRules {
        least_density: 165,
        density_step: 5,
        density_cap: 225,
        first_hard_floor: 11,
        rubble_percent: 20,
        reward_oil: 15,
        reward_veins: 3,
    },
    ore: OreRules { dug: 1, on_mine: 2, gem: 8, for_clearing: 6, most_interest: 8, points: 100 },
    trade: TradeRules {
        offers: 3,
        first_rare_floor: 3,
        // Relics multiply the ore, so prices must rise faster than their number.
        price: |own, held| own * (2 + held) / 2 + held.pow(2),
    },
};

impl Edition {
    pub fn all_relics(&self) -> Relics {
        self.relics.iter().map(|rules| rules.relic).collect()
    }

    pub fn common_relics(&self) -> Relics {
        self.relics.iter().filter(|rules| rules.is_common).map(|rules| rules.relic).collect()
    }

    /// It is 0 for a relic that this edition lacks.
    pub fn figure(&self, relic: Relic) -> u32 {
        self.relics.iter().find(|rules| rules.relic == relic).map_or(0, |rules| rules.figure)
    }

    /// A relic's figure if it is `held`, and else 0.
    pub(crate) fn figure_if_held(&self, held: Relics, relic: Relic) -> u32 {
        if held.has(relic) { self.figure(relic) } else { 0 }
    }

    /// Whether a player could have unlocked just these.
    pub(crate) fn allows_pool(&self, pool: Relics) -> bool {
        self.all_relics().contains(pool) && pool.contains(self.common_relics())
    }
}

const fn common(relic: Relic, price: u32, figure: u32) -> RelicRules {
    RelicRules { relic, price, figure, is_common: true }
}

const fn rare(relic: Relic, price: u32, figure: u32) -> RelicRules {
    RelicRules { relic, price, figure, is_common: false }
}
