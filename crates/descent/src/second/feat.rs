//! Feats, and the variety that each unlocks.

use mineshaft_engine::state::GameState;

use super::figures::FLOORS_PER_ACT;
use super::{Family, Kind, Miner, Relic, Tally, Tier, Visit};
use crate::RunState;
use crate::ground::named;

named! {
    /// Roughly from the easiest.
    Feat {
        FirstGuardian = "first_guardian",
        Vault = "vault",
        Kin = "kin",
        SecondGuardian = "second_guardian",
        Relit = "relit",
        Drop = "drop",
        Veins = "veins",
        Flags = "flags",
        Sweep = "sweep",
        Hoard = "hoard",
        Straight = "straight",
        Bonanza = "bonanza",
        Bottom = "bottom",
        WholeFamily = "whole_family",
        Deep = "deep",
        Unhurt = "unhurt",
        ThirdTier = "third_tier",
        EveryMiner = "every_miner",
        FifthTier = "fifth_tier",
        LastTier = "last_tier",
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
    /// The player's own runs may offer it.
    Relic(Relic),
    Glass(Glass),
}

/// For each miner, the highest tier that the player has won.
pub type Wins = [Option<Tier>; Miner::ALL.len()];

impl Feat {
    /// The figure in its condition, which its description names too.
    pub fn figure(self) -> u32 {
        match self {
            Feat::Drop => 1,
            Feat::Kin | Feat::ThirdTier => 3,
            Feat::Veins | Feat::FifthTier => 5,
            Feat::Flags => 8,
            Feat::Deep => 20,
            Feat::Bonanza => 120,
            Feat::Hoard => 150,
            Feat::LastTier => Tier::LAST.number(),
            _ => 0,
        }
    }

    pub fn unlocks(self) -> Unlock {
        match self {
            Feat::FirstGuardian => Unlock::Relic(Relic::Rod),
            Feat::Vault => Unlock::Relic(Relic::Key),
            Feat::Kin => Unlock::Relic(Relic::Cart),
            Feat::SecondGuardian => Unlock::Relic(Relic::Dice),
            Feat::Relit => Unlock::Relic(Relic::Tinderbox),
            Feat::Drop => Unlock::Relic(Relic::Ember),
            Feat::Veins => Unlock::Relic(Relic::Drill),
            Feat::Flags => Unlock::Relic(Relic::Pennant),
            Feat::Sweep => Unlock::Relic(Relic::Broom),
            Feat::Hoard => Unlock::Relic(Relic::SafetyLamp),
            Feat::Straight => Unlock::Relic(Relic::Rope),
            Feat::Bonanza => Unlock::Relic(Relic::Scales),
            Feat::Bottom => Unlock::Glass(Glass::Frost),
            Feat::WholeFamily => Unlock::Glass(Glass::Rose),
            Feat::Deep => Unlock::Glass(Glass::Violet),
            Feat::Unhurt => Unlock::Glass(Glass::Moon),
            Feat::ThirdTier => Unlock::Glass(Glass::Moss),
            Feat::EveryMiner => Unlock::Glass(Glass::Ruby),
            Feat::FifthTier => Unlock::Glass(Glass::Sea),
            Feat::LastTier => Unlock::Glass(Glass::Gold),
        }
    }

    /// Whether a run meets it now, or the player's `wins` do.
    pub fn is_met_by(self, state: &GameState, wins: Wins) -> bool {
        let Some(run) = state.second_edition() else { return false };
        let visits = run.visits();
        let figure = self.figure();
        // The first floor may be of any size.
        let left = |test: &dyn Fn(&Visit, Tally) -> bool| {
            visits[1..].iter().any(|visit| visit.tally.is_some_and(|tally| test(visit, tally)))
        };
        let is_vault = |visit: &Visit| matches!(visit.place.kind, Kind::Vault(_));
        let largest_family = Family::ALL.map(|it| run.pack().relics.count_in(it)).into_iter().max();
        match self {
            Feat::FirstGuardian => left(&|visit, _| visit.place.floor == FLOORS_PER_ACT),
            Feat::SecondGuardian => left(&|visit, _| visit.place.floor == 2 * FLOORS_PER_ACT),
            Feat::Vault => left(&|visit, tally| is_vault(visit) && tally.is_cleared),
            Feat::Sweep => left(&|visit, tally| !is_vault(visit) && tally.is_cleared),
            Feat::Kin => largest_family >= Some(figure),
            Feat::WholeFamily => largest_family == Some(Family::SIZE as u32),
            Feat::Relit => left(&|visit, _| visit.times_dry > 0),
            Feat::Drop => left(&|_, tally| tally.oil_left <= figure),
            Feat::Hoard => left(&|_, tally| tally.oil_left >= figure),
            Feat::Veins => left(&|_, tally| tally.whole_veins >= figure),
            Feat::Flags => left(&|_, tally| tally.right_glints >= figure && tally.wrong_flags == 0),
            Feat::Bonanza => left(&|visit, _| visit.ore >= figure),
            Feat::Straight => visits.chunks_exact(FLOORS_PER_ACT as usize).any(|act| {
                act.iter().all(|visit| visit.tally.is_some_and(|it| it.digs_after_stairs == 0))
            }),
            Feat::Bottom => run.has_reached_bottom(),
            Feat::Deep => run.place().floor >= figure,
            Feat::Unhurt => {
                let is_unhurt = visits.iter().all(|visit| visit.mines_hit + visit.times_dry == 0);
                run.has_reached_bottom() && is_unhurt && !state.is_assisted()
            }
            Feat::ThirdTier | Feat::FifthTier | Feat::LastTier => {
                wins.iter().flatten().any(|tier| tier.number() >= figure)
            }
            Feat::EveryMiner => wins.iter().all(Option::is_some),
        }
    }
}
