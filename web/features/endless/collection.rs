//! What the player has found among the strata, over all their runs.

use std::collections::BTreeSet;

use mineshaft_descent::RunState;
use mineshaft_descent::edition::LATEST;
use mineshaft_descent::strata::{Feat, Glass, Relic, Relics, Stratum, Unlock};
use mineshaft_engine::state::GameState;
use mineshaft_records::messages::Messages;
use mineshaft_session::store::Stored;
use mineshaft_session::transfer::Exported;
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

use super::depths::Depths;

/// Field names are the stored format. It holds names, so those of a later release are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Collection {
    strata: BTreeSet<String>,
    relics: BTreeSet<String>,
    feats: BTreeSet<String>,
    glass: String,
    /// Plain runs keep theirs apart.
    pub depths: Depths,
}

impl Stored for Collection {
    const KEY: &str = "mineshaft.collection";
    const VERSION: u32 = 1;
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

    pub fn has_held(&self, relic: Relic) -> bool {
        self.relics.contains(relic.name())
    }

    pub fn has_done(&self, feat: Feat) -> bool {
        self.feats.contains(feat.name())
    }

    /// The feat that must still be done for it, if any.
    pub fn lock_on(&self, unlock: Unlock) -> Option<Feat> {
        Feat::ALL.into_iter().find(|&feat| feat.unlocks() == unlock && !self.has_done(feat))
    }

    /// The relics that the player's own runs may offer.
    pub fn pool(&self) -> Relics {
        let relics = LATEST.relics.iter().map(|rules| rules.relic);
        relics.filter(|&relic| self.lock_on(Unlock::Relic(relic)).is_none()).collect()
    }

    pub fn glass(&self) -> Glass {
        let chosen = Glass::ALL.into_iter().find(|glass| glass.name() == self.glass);
        chosen.filter(|&glass| self.lock_on(Unlock::Glass(glass)).is_none()).unwrap_or(Glass::Amber)
    }

    pub fn choose_glass(&mut self, glass: Glass) {
        self.glass = glass.name().into();
    }

    /// Adds all that a run has found so far. A daily or a shared run can be played again with its floors
    /// known, so it sets no best depth.
    pub fn note(&mut self, state: &GameState) {
        let Some(descent) = state.descent() else { return };
        let places = descent.visits().iter().flat_map(|visit| visit.way.layer.rules());
        self.strata.extend(places.map(|stratum| stratum.name().into()));
        let held = descent.visits().iter().filter_map(|visit| visit.bought);
        self.relics.extend(held.map(|relic| relic.name().into()));
        let met = Feat::ALL.into_iter().filter(|feat| feat.is_met_by(state));
        self.feats.extend(met.map(|feat| feat.name().into()));
        if !state.ruleset().has_known_mines() {
            self.depths.reach(state.ruleset().board(), descent.visits().len() as u32);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.strata.extend(other.strata.iter().cloned());
        self.relics.extend(other.relics.iter().cloned());
        self.feats.extend(other.feats.iter().cloned());
        if !other.glass.is_empty() {
            self.glass.clone_from(&other.glass);
        }
        other.depths.all().for_each(|(first_floor, floor)| self.depths.reach(first_floor, floor));
    }
}
