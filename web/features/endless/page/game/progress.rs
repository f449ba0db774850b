//! What a run adds to the player's best depths and collection.

use mineshaft_descent::RunRuleset;
use mineshaft_descent::strata::Feat;
use mineshaft_engine::state::GameState;
use mineshaft_shell::remembered;

use super::RunScreen;
use crate::endless::collection::Collection;
use crate::endless::depths::Depths;

/// Session storage keeps a run's new feats under this key.
const NEW_FEATS: &str = "mineshaft.feats";

impl RunScreen {
    pub(super) fn recall_new_feats(self) {
        self.new_feats.set(remembered::recall_for(NEW_FEATS, self.game_id()).unwrap_or(0));
    }

    pub(super) fn keep_new_feats(self, feats: u32) {
        remembered::remember_for(NEW_FEATS, self.game_id(), feats);
        self.new_feats.set(feats);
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
        let new =
            Feat::ALL.into_iter().filter(|&feat| after.has_done(feat) && !before.has_done(feat));
        self.keep_new_feats(
            new.fold(self.new_feats.get_untracked(), |bits, feat| bits | 1 << feat as u32),
        );
        self.best_depth.set(after.depths.best(state.ruleset().board()));
    }
}
