//! A speed player's settings: their name, the small comforts, the counters and the keys.

mod keys;

use mineshaft_records::counters::Counter;
use mineshaft_shell::app::App;
use mineshaft_shell::widgets::{on_escape, switch, toggle};
use mineshaft_shell::words::Message;
use mineshaft_shell::{browser, navigation};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::common::speed_play::SpeedPlay;
use crate::common::{counters, name_field, widgets};
use crate::messages::*;

const RESTART_PERCENTS: [u8; 4] = [0, 10, 25, 50];

pub fn switch_competition(app: App) {
    let on = !app.stored::<SpeedPlay>().with_untracked(SpeedPlay::is_competition);
    let cell_size = if browser::matches("(pointer: coarse)") { 32 } else { 24 };
    // Each is changed with a copy of the other as it was.
    let speed = app.stored::<SpeedPlay>().get_clone_untracked();
    let settings = app.settings.get_clone_untracked();
    app.change(app.stored::<SpeedPlay>(), |speed| {
        speed.set_competition(on, &mut settings.clone(), cell_size)
    });
    app.change(app.settings, |settings| speed.clone().set_competition(on, settings, cell_size));
}

pub fn view(app: App) -> View {
    on_escape(move || navigation::back(app));
    let lang = app.lang();
    let option = |name: Message, note: Message, field: fn(&mut SpeedPlay) -> &mut bool| {
        let set = move |on| app.change(app.stored::<SpeedPlay>(), |speed| *field(speed) = on);
        switch(
            app,
            [name, note],
            Box::new(move || *field(&mut app.stored::<SpeedPlay>().get_clone())),
            Box::new(set),
        )
    };
    let comforts = vec![
        option(Lang::swap_buttons, Lang::swap_buttons_note, |speed| &mut speed.swap_buttons),
        option(Lang::without_flags, Lang::no_flags_note, |speed| &mut speed.no_flags),
        option(Lang::hide_clock, Lang::hide_clock_note, |speed| &mut speed.hide_clock),
    ];
    let panel = option(Lang::show_panel, Lang::show_panel_note, |speed| &mut speed.show_panel);
    let name = name_field::view(app);
    let restarts = restarts(app);
    let rows = rows(app);
    let keys = keys::view(app);
    let content = view! {
        div(class="pair speed") {
            div(class="column") {
                section { (name) p(class="note") { (lang.player_name_note()) } (comforts) }
                section { h3 { (lang.restart_early()) } div(class="choices") { (restarts) } p(class="note") { (lang.restart_early_note()) } }
                section { h3 { (lang.counters()) } (panel) div(class="choices") { (rows) } p(class="note") { (lang.counters_note()) } }
            }
            (keys)
        }
    };
    widgets::sheet(app, Lang::speed_settings, content)
}

fn restarts(app: App) -> Vec<View> {
    Vec::from(RESTART_PERCENTS.map(|percent| {
        let name =
            if percent == 0 { app.lang().restart_never().into() } else { format!("{percent}%") };
        let is_chosen =
            move || app.stored::<SpeedPlay>().with(|speed| speed.restart_below == percent);
        toggle("choice", name.into(), is_chosen, move || {
            app.change(app.stored::<SpeedPlay>(), |speed| speed.restart_below = percent)
        })
    }))
}

fn rows(app: App) -> Vec<View> {
    Vec::from(Counter::ALL.map(|(counter, _)| {
        let is_shown = move || app.stored::<SpeedPlay>().with(|speed| speed.shows(counter));
        toggle("choice", counters::words(app.lang(), counter)[0].into(), is_shown, move || {
            let on = !is_shown();
            app.change(app.stored::<SpeedPlay>(), |speed| speed.show_counter(counter, on));
        })
    }))
}
