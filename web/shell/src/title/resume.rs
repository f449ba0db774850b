//! The title's Continue buttons, one for each game that can be taken up.

use mineshaft_session::save::{self, Slot};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::app::{App, Resume};
use crate::browser::LocalStorage;
use crate::messages::*;
use crate::widgets::{button, live, say};
use crate::{navigation, words};

pub fn buttons(app: App) -> Vec<View> {
    let unsaved = app.unsaved_game();
    let offer = |slot: Slot| {
        let stored = || {
            save::outline(&LocalStorage, app.modes(), slot)
                .inspect_err(|&fault| app.warn(fault))
                .ok()
                .flatten()
        };
        let game = unsaved.filter(|game| Slot::of(game.ruleset) == slot).or_else(stored)?;
        let name = say(app, if slot.is_earlier { Lang::earlier_game } else { Lang::continue_game });
        let details = live(move || words::saved_game(app, game.ruleset, game.floor, game.time));
        Some(button("plank resume", view! { (name) " " small { (details) } }, move || {
            if app.can_play(game.ruleset) {
                navigation::resume(app, slot)
            } else {
                app.request(Resume(slot))
            }
        }))
    };
    app.slots().into_iter().filter_map(offer).collect()
}
