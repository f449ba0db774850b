//! The viewer's live figures.

use mineshaft_records::counters::Counter;
use mineshaft_records::wording::{NONE, decimal, percent, seconds};
use mineshaft_rules::Figures;
use mineshaft_shell::app::App;
use mineshaft_shell::widgets::live;
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::player::Player;
use crate::common::counters;
use crate::common::speed_play::SpeedPlay;
use crate::messages::*;

/// A name, what it means, and its value.
type Row = (Message, Message, fn(&Figures) -> String);

const ROWS: [Row; 16] = [
    (Lang::time, Lang::time_note, |now| seconds(now.time)),
    (Lang::bbbv, Lang::bbbv_note, |now| format!("{}/{}", now.solved_bbbv, now.bbbv)),
    (Lang::bbbv_per_second, Lang::bbbv_per_second_note, |now| decimal(now.bbbv_per_second())),
    (Lang::ioe, Lang::ioe_note, |now| decimal(now.efficiency())),
    (Lang::clicks, Lang::clicks_note, |now| now.clicks.total().to_string()),
    (Lang::click_kinds, Lang::click_kinds_note, |now| {
        format!("{} + {} + {}", now.clicks.left, now.clicks.right, now.clicks.double)
    }),
    (Lang::effective_clicks, Lang::effective_clicks_note, |now| now.effective_clicks.to_string()),
    (Lang::correctness, Lang::correctness_note, |now| percent(now.correctness())),
    (Lang::throughput, Lang::throughput_note, |now| decimal(now.throughput())),
    (Lang::estimated_time, Lang::estimated_time_note, |now| decimal(now.estimated_seconds())),
    (Lang::rqp, Lang::rqp_note, |now| decimal(now.rqp())),
    (Lang::qg, Lang::qg_note, |now| decimal(now.qg())),
    (Lang::stnb, Lang::stnb_note, |now| decimal(now.stnb())),
    (Lang::path, Lang::path_note, |now| (now.path.round() as u64).to_string()),
    (Lang::openings, Lang::openings_note, |now| now.openings.to_string()),
    (Lang::islands, Lang::islands_note, |now| now.islands.to_string()),
];

const ZINI: [(Message, Message); 3] = [
    (Lang::zini, Lang::zini_note),
    (Lang::human_zini, Lang::human_zini_note),
    (Lang::random_zini, Lang::random_zini_note),
];

/// The clock, and the rest of the counters that stand beside a game.
pub fn counters(app: App, player: Player) -> View {
    let value = move |counter: Counter| counter.value(&player.figures.get().into());
    let has_time = app.stored::<SpeedPlay>().with(|speed| speed.shows(Counter::Time));
    let mut rows = counters::rows(app, value);
    if !has_time {
        rows.insert(
            0,
            counters::named_row(app.lang().time().into(), "", move || value(Counter::Time)),
        );
    }
    view! { section(class="counters along", aria-label=app.lang().counters(), tabindex="0") { dl { (rows) } } }
}

pub fn view(app: App, player: Player) -> View {
    let row = |name: Message, note: Message, value: ReadSignal<String>| {
        let name = name(app.lang());
        let note = note(app.lang());
        let value = live(move || value.get_clone());
        view! { div(title=note) { dt { (name) } " " dd { (value) } " " } }
    };
    let live_rows = ROWS.map(|(name, note, value)| {
        row(name, note, create_selector(move || player.figures.with(value)))
    });
    let zini_rows = ZINI.into_iter().enumerate().map(|(index, (name, note))| {
        row(
            name,
            note,
            create_selector(move || {
                player.zini.get().map_or(NONE.into(), |zini| zini[index].to_string())
            }),
        )
    });
    let rows: Vec<View> = live_rows.into_iter().chain(zini_rows).collect();
    view! { dl(class="figures") { (rows) } }
}
