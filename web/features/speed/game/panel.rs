//! The counters beside the board, and how the evening has gone.

use mineshaft_records::counters::Counter;
use mineshaft_records::evening::{Evening, MEANS};
use mineshaft_records::wording::{NONE, seconds};
use mineshaft_shell::browser;
use mineshaft_shell::game::GameScreen;
use sycamore::prelude::*;

use super::Comforts;
use crate::common::speed_play::SpeedPlay;
use crate::common::{beat, counters};
use crate::messages::*;

pub fn view(Comforts { game, evening, .. }: Comforts) -> View {
    let GameScreen { app, hud, .. } = game;
    let beat = beat::follow(game);
    let lang = app.lang();
    let hides_clock = app.stored::<SpeedPlay>().with(|speed| speed.hide_clock);
    let reading = create_memo(move || {
        beat.track();
        game.read(|session| (session.reading(browser::now()), session.state().report().is_some()))
    });
    let rows = counters::rows(app, move |counter: Counter| {
        let (reading, is_over) = reading.get();
        if hides_clock && !is_over && counter.tells_time() {
            NONE.into()
        } else {
            counter.value(&reading)
        }
    });
    let row = |name: View, value: fn(Evening) -> Option<String>| {
        counters::named_row(name, "", move || evening.get().and_then(value).unwrap_or(NONE.into()))
    };
    let tonight = vec![
        row(lang.games_played().into(), |evening| Some(evening.games.to_string())),
        row(lang.tonight_wins().into(), |evening| Some(evening.wins.to_string())),
        row(lang.tonight_best().into(), |evening| evening.best.map(seconds)),
        row(lang.tonight_mean(MEANS[0]).into(), |evening| evening.means[0].map(seconds)),
        row(lang.tonight_mean(MEANS[1]).into(), |evening| evening.means[1].map(seconds)),
    ];
    let is_hidden = create_selector(move || !hud.facts.get().ruleset.is_competitive());
    view! {
        section(class="counters", aria-label=lang.counters(), tabindex="0") {
            dl { (rows) }
            h2(hidden=is_hidden.get()) { (lang.tonight()) }
            dl(hidden=is_hidden.get()) { (tonight) }
        }
    }
}
