//! The counters beside the board, and how the evening has gone.

use mineshaft_records::counters::Counter;
use mineshaft_records::evening::{Evening, MEANS};
use mineshaft_records::wording::{NONE, seconds};
use sycamore::prelude::*;

use crate::app::App;
use crate::browser;
use crate::full::counters;
use crate::messages::*;
use crate::screens::game::hud::Hud;

pub fn view(app: App, hud: Hud, beat: ReadSignal<()>) -> View {
    let (lang, hides_clock) = (app.lang(), app.speed().with(|speed| speed.hide_clock));
    let reading = create_memo(move || {
        beat.track();
        super::read(app, |session| {
            (session.reading(browser::now()), session.state().report().is_some())
        })
    });
    let rows = counters::rows(app, move |counter: Counter| {
        let (reading, is_over) = reading.get();
        if hides_clock && !is_over && counter.tells_time() {
            NONE.into()
        } else {
            counter.value(&reading)
        }
    });
    let evening = hud.speed().evening;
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
