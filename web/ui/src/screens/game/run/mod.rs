//! What the game screen adds for Endless. Only the full module holds it.

mod bar;
mod cards;
pub mod ending;
mod landing;
pub mod sound;
pub mod speech;
pub mod tips;

use mineshaft_engine::state::GameState;
use mineshaft_engine::strata::{Descent, Feat};
use sycamore::prelude::*;

use super::controller::Handle;
use super::hud::Hud;
use crate::app::App;
use crate::art::icons;
use crate::full::strata_words;
use crate::full::widgets::drawn;
use crate::messages::*;

/// What the parts of a run's screen are given.
#[derive(Clone, Copy)]
struct Screen {
    app: App,
    hud: Hud,
    handle: Handle,
}

/// What goes above the board's field, and what goes in it.
pub fn views(app: App, hud: Hud, handle: Handle) -> [View; 2] {
    let screen = Screen { app, hud, handle };
    // Restart may go from a plain run to the strata, if the setting has changed since it began.
    let has_strata = create_selector(move || hud.facts.get().ruleset.has_strata());
    let bar = View::from_dynamic(move || {
        let build = if has_strata.get() { bar::among_strata } else { bar::plain };
        untrack(|| build(screen))
    });
    let card = cards::stratum(screen);
    let over_field = vec![cards::descent(screen), cards::pack(screen), landing::view(screen)];
    [view! { div(class="run") { (bar) (card) } }, over_field.into()]
}

impl Screen {
    /// Reads the game, and makes the caller follow it.
    fn read<T>(self, read: impl FnOnce(&GameState) -> T) -> T {
        self.hud.changed.track();
        let session = self.app.session.get_clone_untracked().expect("the game screen has a game");
        read(session.borrow().state())
    }

    /// A value that changes only when what it is read from does. It is `None` in a plain run.
    fn follow<T: PartialEq>(self, read: impl Fn(&Descent) -> T + 'static) -> ReadSignal<Option<T>> {
        create_selector(move || self.read(|state| state.descent().map(&read)))
    }
}

/// The feats that were done since the last Landing.
fn new_feats(app: App, hud: Hud) -> View {
    let lang = app.lang();
    let done =
        Feat::ALL.into_iter().filter(|&feat| hud.new_feats.get_untracked() >> feat as u32 & 1 == 1);
    let lines = done.map(|feat| {
        let (star, unlocks) = (drawn(icons::STAR), strata_words::unlocks(lang, feat));
        let name = lang.new_feat(strata_words::feat(lang, feat).0);
        view! { p(class="feat") { (star) span { strong { (name) } " " (unlocks) } } }
    });
    Vec::from_iter(lines).into()
}
