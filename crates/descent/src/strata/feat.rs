//! Feats, and the variety that each unlocks.

use mineshaft_engine::state::GameState;

use super::{Danger, Haul, Relic, Visit, named};
use crate::RunState;

named! {
    Feat {
        Floor3 = "floor_3",
        Floor5 = "floor_5",
        Floor8 = "floor_8",
        Floor14 = "floor_14",
        Floor20 = "floor_20",
        Cleared = "cleared",
        WholeVeins = "whole_veins",
        RichFloor = "rich_floor",
        Savings = "savings",
        MineOre = "mine_ore",
        LastDrop = "last_drop",
        HalfFull = "half_full",
        Dark = "dark",
        NoFlags = "no_flags",
        Pair = "pair",
        Dangers = "dangers",
        Strongroom = "strongroom",
        Gauntlet = "gauntlet",
        MotherLode = "mother_lode",
        Faultless = "faultless",
    }
}

named! {
    /// The colour of the lantern's light.
    Glass {
        Amber = "amber",
        Rose = "rose",
        Moss = "moss",
        Frost = "frost",
        Violet = "violet",
        Moon = "moon",
        Ruby = "ruby",
        Sea = "sea",
        Gold = "gold",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlock {
    /// Landings may offer it.
    Relic(Relic),
    Glass(Glass),
}

impl Feat {
    /// The figure in its condition, which its description names too.
    pub fn figure(self) -> u32 {
        match self {
            Feat::Floor3 => 3,
            Feat::Floor5 | Feat::WholeVeins => 5,
            Feat::Floor8 | Feat::MineOre | Feat::Dangers => 8,
            Feat::Floor14 => 14,
            Feat::Floor20 | Feat::NoFlags => 20,
            Feat::LastDrop | Feat::Pair => 2,
            Feat::Faultless => 10,
            Feat::HalfFull | Feat::RichFloor => 45,
            Feat::Savings => 80,
            Feat::Strongroom | Feat::Gauntlet | Feat::MotherLode => 25,
            Feat::Cleared | Feat::Dark => 0,
        }
    }

    pub fn unlocks(self) -> Unlock {
        match self {
            Feat::Floor3 => Unlock::Relic(Relic::Rod),
            Feat::Floor5 => Unlock::Relic(Relic::Map),
            Feat::Floor8 => Unlock::Glass(Glass::Frost),
            Feat::Floor14 => Unlock::Glass(Glass::Violet),
            Feat::Floor20 => Unlock::Glass(Glass::Ruby),
            Feat::Cleared => Unlock::Relic(Relic::Tinderbox),
            Feat::WholeVeins => Unlock::Relic(Relic::Drill),
            Feat::RichFloor => Unlock::Relic(Relic::Scales),
            Feat::Savings => Unlock::Relic(Relic::Strongbox),
            Feat::MineOre => Unlock::Relic(Relic::Pennant),
            Feat::LastDrop => Unlock::Relic(Relic::Tank),
            Feat::HalfFull => Unlock::Relic(Relic::Rope),
            Feat::Dark => Unlock::Relic(Relic::Ember),
            Feat::NoFlags => Unlock::Relic(Relic::Gloves),
            Feat::Pair => Unlock::Glass(Glass::Rose),
            Feat::Dangers => Unlock::Relic(Relic::Dice),
            Feat::Strongroom => Unlock::Glass(Glass::Sea),
            Feat::Gauntlet => Unlock::Glass(Glass::Moss),
            Feat::MotherLode => Unlock::Glass(Glass::Gold),
            Feat::Faultless => Unlock::Glass(Glass::Moon),
        }
    }

    /// Whether a run meets it now.
    pub fn is_met_by(self, state: &GameState) -> bool {
        let Some(descent) = state.descent() else { return false };
        let visits = descent.visits();
        let figure = self.figure();
        // The first floor is too small to count for most.
        let left = |test: &dyn Fn(&Visit, Haul) -> bool| {
            visits[1..].iter().any(|visit| visit.haul.is_some_and(|haul| test(visit, haul)))
        };
        let passed = |piece| {
            left(&|visit, haul| {
                visit.way.danger == piece && visit.mines_hit == 0 && haul.total() >= figure
            })
        };
        match self {
            Feat::Floor3 | Feat::Floor5 | Feat::Floor8 | Feat::Floor14 | Feat::Floor20 => {
                visits.len() as u32 >= figure
            }
            Feat::Cleared => left(&|_, haul| haul.is_cleared),
            Feat::WholeVeins => left(&|_, haul| haul.whole_veins >= figure),
            Feat::RichFloor => left(&|_, haul| haul.total() >= figure),
            Feat::Savings => descent.ore() >= figure,
            Feat::MineOre => left(&|_, haul| haul.mines >= figure && haul.fine == 0),
            Feat::LastDrop => left(&|_, haul| (1..=figure).contains(&haul.oil_left)),
            Feat::HalfFull => left(&|_, haul| haul.oil_left >= figure),
            Feat::Dark => left(&|_, haul| !haul.is_lit),
            Feat::NoFlags => left(&|_, haul| !haul.has_flags && haul.total() >= figure),
            Feat::Pair => {
                let held = descent.relics();
                let is_paired = |relic: &&Relic| held.has(**relic) && held.has(relic.partner());
                Relic::ALL.iter().filter(is_paired).count() as u32 >= 2 * figure
            }
            Feat::Dangers => (visits.windows(figure as usize))
                .any(|row| row.iter().all(|visit| visit.way.danger != Danger::None)),
            Feat::Strongroom => passed(Danger::Strongroom),
            Feat::Gauntlet => passed(Danger::Gauntlet),
            Feat::MotherLode => passed(Danger::MotherLode),
            Feat::Faultless => {
                visits.len() as u32 >= figure
                    && visits.iter().all(|visit| visit.mines_hit == 0)
                    && !state.is_assisted()
            }
        }
    }
}
