//! Who goes down, and with what.

use super::{Relic, Tool};
use crate::ground::named;

named! {
    Miner {
        Hewer = "hewer",
        Surveyor = "surveyor",
        /// A glint that opens pays her no ore of its own.
        Sapper = "sapper",
        /// He can hold no spare life.
        Lamplighter = "lamplighter",
    }
}

impl Miner {
    pub fn relics(self) -> &'static [Relic] {
        match self {
            Miner::Hewer => &[Relic::Hammer],
            Miner::Surveyor => &[Relic::Chalk],
            Miner::Sapper => &[Relic::Tongs, Relic::Pennant],
            Miner::Lamplighter => &[Relic::SafetyLamp, Relic::Tinderbox],
        }
    }

    pub fn tools(self) -> &'static [Tool] {
        match self {
            Miner::Hewer => &[Tool::Dynamite, Tool::Prop],
            Miner::Surveyor => &[Tool::Probe, Tool::Sounder],
            Miner::Sapper => &[Tool::Dynamite, Tool::Stake],
            Miner::Lamplighter => &[Tool::Flare],
        }
    }

    pub fn spare_oil(self) -> u32 {
        if self == Miner::Sapper { 25 } else { 15 }
    }
}
