//! The replay viewer.

mod figures;
mod player;
mod pointer;
mod sharing;

use std::rc::Rc;

use js_sys::Array;
use mineshaft_play::practice::Practice;
use mineshaft_records::errand::{Errand, Intake};
use mineshaft_records::record::Record;
use mineshaft_text::Lang;
use mineshaft_web::app::App;
use mineshaft_web::navigation::{self, Screen};
use mineshaft_web::screens::widgets::{
    Icon, button, focus_on_mount, icon, icon_button, labelled, live, toggle,
};
use mineshaft_web::{browser, words};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use self::player::{Player, SPEEDS};
use crate::state::{Shelf, Watched};
use crate::{analysis, errands, files, intake, widgets};

pub fn open(app: App, record: Record, is_kept: bool) {
    if record.floors.iter().any(|floor| floor.recording().is_none()) {
        return errands::tell(app, app.lang().record_cannot_open(app.lang().record_damaged()));
    }
    Shelf::get().watched.set(Some(Watched {
        record: Rc::new(record),
        is_kept,
        floor: 0,
        time: None,
    }));
    navigation::open(app, Screen::Viewer);
}

pub fn screen(app: App) -> Option<View> {
    let (watched, stage) = (Shelf::get().watched.get_clone()?, create_node_ref());
    let player = Player::new(app, &watched, stage)?;
    browser::listen_in_scope(&browser::window(), "keydown", move |event: &KeyboardEvent| {
        if player.key(event) {
            event.prevent_default();
        }
    });
    focus_on_mount(".transport .play");

    let lang = app.lang();
    let back = icon_button(app, Icon::Back, Lang::back, move || navigation::back(app));
    let ((title, details), sharing) =
        (heading(lang, &watched), sharing::buttons(app, player, &watched));
    let (actions, figures, transport) =
        (actions(app, player, &watched), figures::view(app, player), transport(app, player));
    let side = lang.figures();
    Some(view! {
        div(class="game bench") {
            div(class="top") { (back) h2 { bdi { (title) } " " small { (details) } } (sharing) }
            div(class="field") { div(r#ref=stage, class="stage") }
            section(class="side", tabindex="0", aria-label=side) { div(class="deeds") { (actions) } (figures) }
            (transport)
        }
    })
}

fn heading(lang: Lang, watched: &Watched) -> (String, String) {
    let (record, spec) = (&watched.record, watched.record.floors[watched.floor].board.0);
    let origin = record.imported.as_ref();
    let name =
        origin.map(|origin| if origin.player.is_empty() { &origin.file } else { &origin.player });
    let mut details = vec![words::board(lang, spec), files::day_and_time(record.date).join(" ")];
    details.extend(record.no_guess.then(|| lang.dealing_no_guess().into()));
    details.extend(record.assisted.then(|| lang.assisted().into()));
    details
        .extend(origin.map(|origin| origin.program.clone()).filter(|program| !program.is_empty()));
    (
        name.cloned().unwrap_or_else(|| words::mode(record.mode, spec)(lang).into()),
        details.join(" · "),
    )
}

fn actions(app: App, player: Player, watched: &Watched) -> Vec<View> {
    let (lang, shelf) = (app.lang(), Shelf::get());
    let practise = move || {
        let practice = player.read(|timeline| {
            Practice::from_position(
                timeline.recording().layout.clone(),
                &timeline.playable_position(),
            )
        });
        practice.flatten().into_iter().for_each(|practice| intake::practise(app, practice));
    };
    let analyse = move || {
        player
            .read(|timeline| timeline.playable_position())
            .into_iter()
            .for_each(|position| analysis::open(app, position))
    };
    let mut actions = vec![
        button("pill", labelled(app, Icon::Pick, Lang::play_from_here), practise),
        button("pill", labelled(app, widgets::LENS, Lang::analyse), analyse),
    ];
    let is_loose = move || {
        shelf.watched.with(|watched| watched.as_ref().is_some_and(|watched| !watched.is_kept))
    };
    actions.push(widgets::when(is_loose, move || {
        button("pill", labelled(app, widgets::PLUS, Lang::keep_replay), move || {
            wasm_bindgen_futures::spawn_local(keep(app))
        })
    }));
    let floors = watched.record.floors.len();
    actions.extend((floors > 1).then(|| {
        let names = (0..floors).map(|floor| (floor, lang.floor_number(floor + 1))).collect();
        widgets::select(lang.floor(), names, watched.floor, move |floor| {
            shelf.watched.update(|watched| {
                watched.iter_mut().for_each(|watched| (watched.floor, watched.time) = (floor, None))
            });
            app.screen.set(Screen::Viewer);
        })
    }));
    actions
}

async fn keep(app: App) {
    let watched = Shelf::get().watched;
    let Some(Watched { record, .. }) = watched.get_clone_untracked() else { return };
    match errands::ask::<Intake>(app, &Errand::Keep(record.to_line()), &Array::new()).await {
        Ok(_) => watched
            .update(|now| now.iter_mut().for_each(|now| now.is_kept |= now.record.id == record.id)),
        Err(cause) => errands::tell(app, cause),
    }
}

fn transport(app: App, player: Player) -> View {
    let lang = app.lang();
    let picture = View::from_dynamic(move || {
        icon(if player.playing.get() { widgets::PAUSE } else { Icon::Play })
    });
    let name = live(move || if player.playing.get() { lang.pause() } else { lang.play() }.into());
    let buttons = vec![
        icon_button(app, widgets::PREVIOUS, Lang::step_back, move || player.step(false)),
        button("round play", view! { (picture) span(class="unseen") { (name) } }, move || {
            player.toggle()
        }),
        icon_button(app, widgets::NEXT, Lang::step_forward, move || player.step(true)),
    ];
    let speeds = SPEEDS.map(|(speed, name)| (speed, name.into())).into();
    let switch = |picture, name, on: Signal<bool>| {
        toggle("pill", labelled(app, picture, name), move || on.get(), move || player.switch(on))
    };
    let options = vec![
        widgets::select(lang.speed(), speeds, 1.0, move |speed| player.speed.set(speed)),
        switch(Icon::Percent, Lang::odds, player.odds),
        switch(widgets::PATH, Lang::whole_path, player.whole_path),
    ];
    let seek = move |event: Event| {
        let time = event
            .target()
            .map(|slider| slider.unchecked_into::<HtmlInputElement>().value_as_number() as i64);
        time.into_iter().for_each(|time| player.seek(time));
    };
    let ([first, last], name) = (player.span.map(|time| time.to_string()), lang.seek());
    let clock = move || words::exact_time(lang, player.figures.get().time.into());
    view! {
        div(class="transport") {
            input(r#type="range", min=first, max=last, prop:value=move || player.time.get() as f64, aria-label=name, aria-valuetext=clock, on:input=seek)
            div(class="keys") { (buttons) }
            div(class="options") { (options) }
        }
    }
}
