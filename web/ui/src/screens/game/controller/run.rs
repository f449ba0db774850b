//! A run's choices at a Landing, and what it adds to the player's best depths and collection.

use gloo_timers::callback::Timeout;
use mineshaft_engine::strata::Feat;

use super::Controller;
use crate::browser::{self, now};
use crate::remembered;

/// Session storage keeps a run's new feats under this key.
const NEW_FEATS: &str = "mineshaft.feats";

impl Controller {
    pub fn leave_landing(&mut self, offer: Option<usize>, way: usize) {
        let mut events =
            offer.map_or_else(Vec::new, |offer| self.session.borrow_mut().buy(offer, now()));
        events.extend(self.session.borrow_mut().take_way(way, now()));
        self.keep_new_feats(0);
        self.present(&events);
        // The Landing takes the focus away with it, and the board is out of reach until it has gone.
        let this = self.this.clone();
        let focus = move || {
            browser::focus(".stage");
            this.upgrade().inspect(|this| this.borrow().board.view().focus_if_by_keys());
        };
        Timeout::new(0, focus).forget();
    }

    pub(super) fn recall_new_feats(&self) {
        let feats = remembered::recall_for(NEW_FEATS, self.session.borrow().id().0);
        self.hud.new_feats.set(feats.unwrap_or(0));
    }

    fn keep_new_feats(&self, feats: u32) {
        remembered::remember_for(NEW_FEATS, self.session.borrow().id().0, feats);
        self.hud.new_feats.set(feats);
    }

    pub(super) fn note_progress(&self) {
        let (app, session) = (self.app, self.session.borrow());
        let (state, ruleset) = (session.state(), session.state().ruleset());
        let Some(run) = state.run() else { return };
        if !ruleset.has_strata() {
            let best = || app.depths.with_untracked(|depths| depths.best(ruleset.board()));
            // A daily run can be played again, with its floors known.
            if run.floor() > best() && !ruleset.has_known_mines() {
                app.change(app.depths, |depths| depths.reach(ruleset.board(), run.floor()));
            }
            return self.hud.best_depth.set(best());
        }
        let before = app.collection().get_clone_untracked();
        let mut after = before.clone();
        after.note(state);
        if after != before {
            app.change(app.collection(), |kept| kept.note(state));
        }
        let new =
            Feat::ALL.into_iter().filter(|&feat| after.has_done(feat) && !before.has_done(feat));
        self.keep_new_feats(
            new.fold(self.hud.new_feats.get_untracked(), |bits, feat| bits | 1 << feat as u32),
        );
        self.hud.best_depth.set(after.depths.best(ruleset.board()));
    }
}
