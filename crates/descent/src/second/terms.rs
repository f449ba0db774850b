//! What is settled before a run begins.

use mineshaft_engine::daily::Day;

use super::{Miner, Relics};
use crate::ground::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub miner: Miner,
    pub tier: Tier,
    /// The relics that may be offered.
    pub pool: Relics,
    /// Each floor's seed comes as an act, on arrival. Otherwise it follows from the map's.
    pub awaits_seeds: bool,
}

/// From 1. Each has the burdens of those before it, and one more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tier(u32);

named! {
    /// From the second tier on.
    Burden {
        HighPrices = "high_prices",
        LongFloors = "long_floors",
        ColdCamps = "cold_camps",
        Rubble = "rubble",
        DeepLairs = "deep_lairs",
        HardRock = "hard_rock",
        NoLives = "no_lives",
    }
}

impl Terms {
    /// The miners take turns.
    pub fn of_daily(day: Day) -> Self {
        let miner = Miner::ALL[day as usize % Miner::ALL.len()];
        Self { miner, tier: Tier::FIRST, pool: Relics::ALL, awaits_seeds: false }
    }

    /// As a ruleset stores it: the pool, and above its 32 bits four each for the miner, the tier and
    /// whether seeds are awaited.
    pub(crate) fn pack(self) -> u64 {
        let above =
            self.miner as u64 | u64::from(self.tier.0) << 4 | u64::from(self.awaits_seeds) << 8;
        above << 32 | u64::from(self.pool.bits())
    }

    pub(crate) fn unpack(options: u64) -> Option<Self> {
        let terms = Self {
            miner: *Miner::ALL.get((options >> 32) as usize & 15)?,
            tier: Tier::new((options >> 36) as u32 & 15)?,
            pool: Relics::from_bits(options as u32),
            awaits_seeds: options >> 40 & 1 == 1,
        };
        (terms.pack() == options).then_some(terms)
    }
}

impl Tier {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(1 + Burden::ALL.len() as u32);

    pub fn new(number: u32) -> Option<Self> {
        (Self::FIRST.0..=Self::LAST.0).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn number(self) -> u32 {
        self.0
    }

    pub fn burdens(self) -> &'static [Burden] {
        &Burden::ALL[..self.0 as usize - 1]
    }

    pub fn has(self, burden: Burden) -> bool {
        self.burdens().contains(&burden)
    }

    /// A burden's figure if this tier has it, and else 0.
    pub(super) fn figure(self, burden: Burden) -> u32 {
        if self.has(burden) { burden.figure() } else { 0 }
    }
}

impl Burden {
    /// The figure in its rule, which its description names too.
    pub fn figure(self) -> u32 {
        match self {
            Burden::HighPrices => 20,
            Burden::LongFloors => 14,
            Burden::ColdCamps => 30,
            Burden::Rubble => 20,
            Burden::DeepLairs => 12,
            Burden::HardRock => 5,
            Burden::NoLives => 0,
        }
    }
}
