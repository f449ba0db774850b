//! The title's Continue buttons, one for each game that can be taken up.

use mineshaft_play::progress::Mode;
use mineshaft_play::save::{self, Kind, Slot, Summary};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::widgets::{button, live, say};
use crate::app::App;
use crate::browser::{LocalStorage, now};
use crate::navigation::{self, Screen};
use crate::words;

pub fn buttons(app: App) -> Vec<View> {
    let unsaved = unsaved_game(app);
    let offer = |slot: Slot| {
        let in_memory = unsaved.filter(|game| game.slot == slot);
        let stored =
            || save::load(&LocalStorage, slot).inspect_err(|&fault| app.warn(fault)).ok().flatten();
        let game = in_memory
            .or_else(|| stored().map(|loaded| Summary::of(slot, &loaded.progress, loaded.time)))?;
        let name = say(app, if slot.earlier { Lang::earlier_game } else { Lang::continue_game });
        let details = live(move || details(app.lang(), game));
        Some(button("plank resume", view! { (name) " " small { (details) } }, move || {
            if in_memory.is_some() || app.resume(slot, |_| true) {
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
fn unsaved_game(app: App) -> Option<Summary> {
    let session = app.session.get_clone().filter(|_| app.unsaved.get())?;
    let session = session.borrow();
    let progress = session.progress();
    let slot =
        if matches!(progress.mode(), Mode::Endless(_)) { Slot::ENDLESS } else { Slot::CLASSIC };
    session.is_under_way().then(|| Summary::of(slot, progress, session.clock().elapsed(now())))
}

/// Not the mode's own name, so that no two buttons of the menu share one.
fn details(lang: Lang, game: Summary) -> String {
    let what = match game.kind {
        Kind::Endless => lang.floor_number(game.floor),
        kind => words::mode(kind, game.spec)(lang).into(),
    };
    format!("{what} · {}:{:02}", game.time / 60_000, game.time / 1000 % 60)
}
