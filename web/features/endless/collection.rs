//! What the player has found and won in Endless, over all their runs, and how they start the next.

use std::collections::{BTreeMap, BTreeSet};

use mineshaft_descent::RunState;
use mineshaft_descent::ground::Stratum;
use mineshaft_descent::second::{
    Feat, Glass, Kind, Miner, PuzzleRule, Relic, Relics, Run, Terms, Tier, Unlock, Wins,
};
use mineshaft_engine::state::GameState;
use mineshaft_records::messages::Messages;
use mineshaft_session::store::Stored;
use mineshaft_session::transfer::Exported;
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

use super::depths::Depths;

/// The first edition's feats, and what each still unlocks. A relic that is gone has an heir.
const EARLIER_FEATS: [(&str, Unlock); 20] = [
    ("floor_3", Unlock::Relic(Relic::Rod)),
    ("floor_5", Unlock::Relic(Relic::Key)),
    ("cleared", Unlock::Relic(Relic::Tinderbox)),
    ("whole_veins", Unlock::Relic(Relic::Drill)),
    ("rich_floor", Unlock::Relic(Relic::Scales)),
    ("savings", Unlock::Relic(Relic::Cart)),
    ("mine_ore", Unlock::Relic(Relic::Pennant)),
    ("last_drop", Unlock::Relic(Relic::SafetyLamp)),
    ("half_full", Unlock::Relic(Relic::Rope)),
    ("dark", Unlock::Relic(Relic::Ember)),
    ("no_flags", Unlock::Relic(Relic::Broom)),
    ("dangers", Unlock::Relic(Relic::Dice)),
    ("floor_8", Unlock::Glass(Glass::Frost)),
    ("floor_14", Unlock::Glass(Glass::Violet)),
    ("floor_20", Unlock::Glass(Glass::Ruby)),
    ("pair", Unlock::Glass(Glass::Rose)),
    ("strongroom", Unlock::Glass(Glass::Sea)),
    ("gauntlet", Unlock::Glass(Glass::Moss)),
    ("mother_lode", Unlock::Glass(Glass::Gold)),
    ("faultless", Unlock::Glass(Glass::Moon)),
];

/// Field names are the stored format. It holds names, so those of other releases are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Collection {
    strata: BTreeSet<String>,
    guardians: BTreeSet<String>,
    relics: BTreeSet<String>,
    feats: BTreeSet<String>,
    /// For each miner, the highest tier won.
    wins: BTreeMap<String, u32>,
    glass: String,
    miner: String,
    tier: u32,
    /// Plain runs keep theirs apart.
    pub depths: Depths,
}

impl Stored for Collection {
    const KEY: &str = "mineshaft.collection";
    const VERSION: u32 = 2;
}

impl Exported for Collection {
    const FIELD: &str = "collection";

    fn take_in(&mut self, exported: Self) {
        self.merge(&exported);
    }

    fn fault(lang: Lang) -> &'static str {
        lang.import_bad_collection()
    }
}

impl Collection {
    pub fn has_visited(&self, stratum: Stratum) -> bool {
        self.strata.contains(stratum.name())
    }

    pub fn has_met(&self, guardian: PuzzleRule) -> bool {
        self.guardians.contains(guardian.name())
    }

    pub fn has_held(&self, relic: Relic) -> bool {
        self.relics.contains(relic.name())
    }

    pub fn has_done(&self, feat: Feat) -> bool {
        self.feats.contains(feat.name())
    }

    pub fn wins(&self) -> Wins {
        Miner::ALL.map(|miner| Tier::new(*self.wins.get(miner.name())?))
    }

    /// The highest that may be chosen.
    pub fn open_tier(&self) -> Tier {
        let won = self.wins().into_iter().flatten().max().map_or(0, Tier::number);
        Tier::new(won + 1).unwrap_or(Tier::LAST)
    }

    /// The feat that must still be done for it, if any.
    pub fn lock_on(&self, unlock: Unlock) -> Option<Feat> {
        let mut earlier = EARLIER_FEATS.into_iter();
        if earlier.any(|(name, earned)| earned == unlock && self.feats.contains(name)) {
            return None;
        }
        Feat::ALL.into_iter().find(|&feat| feat.unlocks() == unlock && !self.has_done(feat))
    }

    /// Those of the player's next run.
    pub fn terms(&self) -> Terms {
        let is_open = |&relic: &Relic| self.lock_on(Unlock::Relic(relic)).is_none();
        let miner = Miner::ALL.into_iter().find(|miner| miner.name() == self.miner);
        Terms {
            miner: miner.unwrap_or(Miner::Hewer),
            tier: Tier::new(self.tier).unwrap_or(Tier::FIRST).min(self.open_tier()),
            pool: Relics::ALL.iter().filter(is_open).collect(),
            awaits_seeds: false,
        }
    }

    pub fn choose_start(&mut self, miner: Miner, tier: Tier) {
        self.miner = miner.name().into();
        self.tier = tier.number();
    }

    pub fn glass(&self) -> Glass {
        let chosen = Glass::ALL.into_iter().find(|glass| glass.name() == self.glass);
        chosen.filter(|&glass| self.lock_on(Unlock::Glass(glass)).is_none()).unwrap_or(Glass::Amber)
    }

    pub fn choose_glass(&mut self, glass: Glass) {
        self.glass = glass.name().into();
    }

    /// Adds all that a run has found so far. A daily or a shared run can be played again with its floors
    /// known, so it sets no best depth and wins no tier.
    pub fn note(&mut self, state: &GameState) {
        let is_own = !state.ruleset().has_known_mines();
        if is_own {
            self.depths.reach(state.ruleset().board(), state.floor());
        }
        let Some(run) = state.second_edition() else { return };
        if is_own && run.has_reached_bottom() {
            self.win(run.terms().miner.name(), run.terms().tier.number());
        }
        self.note_finds(run);
        let wins = self.wins();
        let met = Feat::ALL.into_iter().filter(|feat| feat.is_met_by(state, wins));
        self.feats.extend(met.map(|feat| feat.name().into()));
    }

    pub fn merge(&mut self, other: &Self) {
        self.strata.extend(other.strata.iter().cloned());
        self.guardians.extend(other.guardians.iter().cloned());
        self.relics.extend(other.relics.iter().cloned());
        self.feats.extend(other.feats.iter().cloned());
        other.wins.iter().for_each(|(miner, &tier)| self.win(miner, tier));
        if !other.glass.is_empty() {
            self.glass.clone_from(&other.glass);
        }
        if !other.miner.is_empty() {
            self.miner.clone_from(&other.miner);
            self.tier = other.tier;
        }
        other.depths.all().for_each(|(first_floor, floor)| self.depths.reach(first_floor, floor));
    }

    fn win(&mut self, miner: &str, tier: u32) {
        let best = self.wins.entry(miner.into()).or_default();
        *best = tier.max(*best);
    }

    fn note_finds(&mut self, run: &Run) {
        for place in run.visits().iter().map(|visit| visit.place) {
            self.strata.extend(place.layer.rules().map(|stratum| stratum.name().into()));
            if let Kind::Guardian(rule) = place.kind {
                self.guardians.insert(rule.name().into());
            }
        }
        self.relics.extend(run.pack().relics.iter().map(|relic| relic.name().into()));
    }
}
