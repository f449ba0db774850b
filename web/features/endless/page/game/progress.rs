//! What a run adds to the player's best depths and collection.

use crate::common::widgets::drawn;
use crate::endless::page::art::icons;
use crate::endless::page::words;
use crate::messages::*;
use mineshaft_descent::RunRuleset;
use mineshaft_descent::second::Feat;
use mineshaft_engine::state::GameState;
use mineshaft_shell::remembered;
use sycamore::prelude::*;

use super::RunScreen;
use crate::endless::collection::Collection;
use crate::endless::depths::Depths;

/// Session storage keeps a run's unlocks under this key.
const UNLOCKS: &str = "mineshaft.unlocks";

/// What a run has newly earned. Each feat has a bit, and so has a new tier.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Unlocks(u32);

impl Unlocks {
    const TIER: u32 = 1 << Feat::ALL.len();

    fn feats(self) -> impl Iterator<Item = Feat> {
        Feat::ALL.into_iter().filter(move |&feat| self.0 >> feat as u32 & 1 == 1)
    }

    fn with_those_between(mut self, before: &Collection, after: &Collection) -> Self {
        let is_new = |&feat: &Feat| after.has_done(feat) && !before.has_done(feat);
        Feat::ALL.into_iter().filter(is_new).for_each(|feat| self.0 |= 1 << feat as u32);
        if after.open_tier() > before.open_tier() {
            self.0 |= Self::TIER;
        }
        self
    }
}

impl RunScreen {
    pub(super) fn recall_unlocks(self) {
        self.unlocks.set(Unlocks(remembered::recall_for(UNLOCKS, self.game_id()).unwrap_or(0)));
    }

    pub(super) fn keep_unlocks(self, unlocks: Unlocks) {
        remembered::remember_for(UNLOCKS, self.game_id(), unlocks.0);
        self.unlocks.set(unlocks);
    }

    /// A card for each.
    pub(super) fn unlock_cards(self) -> View {
        let lang = self.app.lang();
        let unlocks = self.unlocks.get_untracked();
        let tier = self.app.stored().with_untracked(Collection::open_tier);
        let burden = if unlocks.0 & Unlocks::TIER == 0 { None } else { tier.burdens().last() };
        let tier =
            burden.map(|&it| (icons::LOCK, lang.new_tier(tier.number()), words::burden(lang, it)));
        let feats = unlocks.feats().map(|feat| {
            (icons::STAR, lang.new_feat(words::feat(lang, feat).name), words::unlock(lang, feat))
        });
        let cards = Vec::from_iter(tier.into_iter().chain(feats).map(|(outline, name, text)| {
            let picture = drawn(outline);
            view! { li { (picture) span { strong { (name) } " " (text) } } }
        }));
        if cards.is_empty() {
            View::new()
        } else {
            view! { ul(class="unlocks") { (cards) } }
        }
    }

    pub(super) fn note_progress(self) {
        self.game.read(|session| match session.state() {
            state if state.ruleset().has_strata() => self.note_finds(state),
            state => self.note_plain_depth(state),
        });
    }

    fn note_plain_depth(self, state: &GameState) {
        let depths = self.app.stored::<Depths>();
        let ruleset = state.ruleset();
        let best = || depths.with_untracked(|depths| depths.best(ruleset.board()));
        // A daily run can be played again, with its floors known.
        if state.floor() > best() && !ruleset.has_known_mines() {
            self.app.change(depths, |depths| depths.reach(ruleset.board(), state.floor()));
        }
        self.best_depth.set(best());
    }

    fn note_finds(self, state: &GameState) {
        let collection = self.app.stored::<Collection>();
        let before = collection.get_clone_untracked();
        let mut after = before.clone();
        after.note(state);
        if after != before {
            self.app.change(collection, |kept| kept.note(state));
        }
        self.keep_unlocks(self.unlocks.get_untracked().with_those_between(&before, &after));
        self.best_depth.set(after.depths.best(state.ruleset().board()));
    }
}
