//! The counters that the player has picked, for the game and the viewer.

use mineshaft_records::counters::Counter;
use mineshaft_shell::app::App;
use mineshaft_shell::widgets::live;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::common::speed_play::SpeedPlay;
use crate::messages::*;

/// Its name, and what it means.
pub fn words(lang: Lang, counter: Counter) -> [&'static str; 2] {
    match counter {
        Counter::Time => [lang.time(), lang.time_note()],
        Counter::EstimatedTime => [lang.estimated_time(), lang.estimated_time_note()],
        Counter::Bbbv => [lang.bbbv(), lang.bbbv_note()],
        Counter::BbbvPerSecond => [lang.bbbv_per_second(), lang.bbbv_per_second_note()],
        Counter::Clicks => [lang.clicks(), lang.click_kinds_note()],
        Counter::ClicksPerSecond => [lang.clicks_per_second(), lang.clicks_per_second_note()],
        Counter::Ioe => ["IOE", lang.ioe_note()],
        Counter::Correctness => [lang.correctness(), lang.correctness_note()],
        Counter::Throughput => [lang.throughput(), lang.throughput_note()],
        Counter::Openings => [lang.openings(), lang.openings_note()],
        Counter::Islands => [lang.islands(), lang.islands_note()],
        Counter::Path => [lang.path(), lang.path_note()],
        Counter::Rqp => [lang.rqp(), lang.rqp_note()],
        Counter::Stnb => [lang.stnb(), lang.stnb_note()],
    }
}

pub fn rows(app: App, value: impl Fn(Counter) -> String + Copy + 'static) -> Vec<View> {
    let picked = app.stored::<SpeedPlay>().with_untracked(|speed| Vec::from_iter(speed.counters()));
    Vec::from_iter(picked.into_iter().map(|counter| {
        let [name, note] = words(app.lang(), counter);
        named_row(name.into(), note, move || value(counter))
    }))
}

pub fn named_row(name: View, note: &'static str, value: impl Fn() -> String + 'static) -> View {
    let value = create_selector(value);
    let value = live(move || value.get_clone());
    view! { div(title=note) { dt { (name) } " " dd { (value) } " " } }
}
