//! The title's Continue buttons, one for each game that can be taken up.

use mineshaft_session::save::{self, Slot};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::app::{self, App};
use crate::browser::LocalStorage;
use crate::messages::*;
use crate::widgets::{button, live, say};
use crate::{navigation, words};

pub fn buttons(app: App) -> Vec<View> {
    let unsaved = app.unsaved_game();
    let offer = |(index, slot): (usize, Slot)| {
        let stored = || {
            save::outline(&LocalStorage, slot).inspect_err(|&fault| app.warn(fault)).ok().flatten()
        };
        let game = unsaved.filter(|game| Slot::of(game.ruleset) == slot).or_else(stored)?;
        let name = say(app, if slot.is_earlier { Lang::earlier_game } else { Lang::continue_game });
        let details =
            live(move || words::saved_game(app.lang(), game.ruleset, game.floor, game.time));
        Some(button("plank resume", view! { (name) " " small { (details) } }, move || {
            if game.ruleset.is_endless() || game.ruleset.is_challenge() {
                app.request(format!("{}{index}", app::RESUME).into());
            } else {
                navigation::resume(app, slot);
            }
        }))
    };
    Slot::ALL.into_iter().enumerate().filter_map(offer).collect()
}
