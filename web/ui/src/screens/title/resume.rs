//! The title's Continue buttons, one for each game that can be taken up.

use mineshaft_engine::Millis;
use mineshaft_engine::face::Faces;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::state::GameState;
use mineshaft_session::save::{self, Slot};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::app::App;
use crate::browser::{LocalStorage, now};
use crate::messages::*;
use crate::screen::Screen;
use crate::widgets::{button, live, say};
use crate::{navigation, words};

/// What the title says of a game.
#[derive(Clone, Copy)]
struct Offer {
    ruleset: Ruleset,
    floor: u32,
    time: Millis,
}

impl Offer {
    fn of(state: &GameState, time: Millis) -> Self {
        Self { ruleset: state.ruleset(), floor: state.floor(), time }
    }
}

pub fn buttons(app: App) -> Vec<View> {
    let unsaved = unsaved_game(app);
    let offer = |slot: Slot| {
        let in_memory = unsaved.filter(|game| Slot::of(game.ruleset) == slot);
        let stored =
            || save::load(&LocalStorage, slot).inspect_err(|&fault| app.warn(fault)).ok().flatten();
        let game =
            in_memory.or_else(|| stored().map(|loaded| Offer::of(loaded.state(), loaded.time)))?;
        let name = say(app, if slot.is_earlier { Lang::earlier_game } else { Lang::continue_game });
        let details =
            live(move || words::saved_game(app.lang(), game.ruleset, game.floor, game.time));
        Some(button("plank resume", view! { (name) " " small { (details) } }, move || {
            if in_memory.is_some() || app.resume(slot, None) {
                navigation::open(app, Screen::Game);
            } else {
                // Another tab has finished it, or it has been damaged. Look again.
                app.screen.set(Screen::Title);
            }
        }))
    };
    Slot::ALL.into_iter().filter_map(offer).collect()
}

/// The game in memory, if storage could not take it.
fn unsaved_game(app: App) -> Option<Offer> {
    let session = app.session.get_clone().filter(|_| app.unsaved.get())?;
    let session = session.borrow();
    session.is_under_way().then(|| Offer::of(session.state(), session.clock().elapsed(now())))
}
