//! The replay viewer.

mod figures;
mod moment;
mod player;
mod pointer;
mod review;
mod sharing;

use std::rc::Rc;

use js_sys::Array;
use mineshaft_play::practice::Practice;
use mineshaft_records::errand::{Errand, Intake};
use mineshaft_records::record::{Floor, Record};
use mineshaft_records::timeline::Timeline;
use mineshaft_text::Lang;
use mineshaft_web::app::App;
use mineshaft_web::navigation::{self, Screen};
use mineshaft_web::screens::widgets::{
    Icon, button, focus_on_mount, icon, icon_button, labelled, live, toggle,
};
use mineshaft_web::{browser, words};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent};

use self::player::{Player, SPEEDS};
use crate::state::{self, Shelf, Watched};
use crate::{analysis, errands, files, intake, widgets};

const PLAY: &str = ".transport .play";

#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    /// A file that is not in the records.
    File,
    Kept,
    LastFloor,
    /// Stopped at the move that lost, with its explanation.
    Loss,
}

pub fn open(app: App, record: Record, opening: Opening) {
    if record.floors.iter().any(|floor| floor.recording().is_none()) {
        return errands::tell(app, app.lang().record_cannot_open(app.lang().record_damaged()));
    }
    state::remember(state::WATCHED, &record.to_line());
    let (shelf, shows_loss) = (Shelf::get(), opening == Opening::Loss);
    let floor =
        if matches!(opening, Opening::File | Opening::Kept) { 0 } else { record.floors.len() - 1 };
    shelf.watched.set(Some(Watched {
        record: Rc::new(record),
        is_kept: opening != Opening::File,
        floor,
        time: None,
        shows_loss,
    }));
    shelf.shows_figures.set(shelf.shows_figures.get() && !shows_loss);
    navigation::open(app, Screen::Viewer);
}

/// Starts a practice game just before a game's last move.
pub fn retry(app: App, record: &Record) {
    if let Some(recording) = record.floors.last().and_then(Floor::recording) {
        let mut timeline = Timeline::new(recording, None, 1);
        timeline.seek(i64::MAX);
        practice(&timeline).into_iter().for_each(|practice| intake::practise(app, practice));
    }
}

fn practice(timeline: &Timeline) -> Option<Practice> {
    Practice::from_position(timeline.recording().layout.clone(), &timeline.playable_position())
}

/// Does nothing if there is no such floor.
fn go_to_floor(app: App, floor: usize) {
    let exists = Shelf::get().watched.update(|watched| {
        let watched = watched.as_mut().filter(|watched| floor < watched.record.floors.len())?;
        (watched.floor, watched.time) = (floor, None);
        Some(())
    });
    exists.inspect(|()| app.screen.set(Screen::Viewer));
}

pub fn screen(app: App) -> Option<View> {
    let (watched, stage) = (Shelf::get().watched.get_clone()?, create_node_ref());
    let player = Player::new(app, &watched, stage)?;
    browser::listen_in_scope(&browser::window(), "keydown", move |event: &KeyboardEvent| {
        if player.key(event) {
            event.prevent_default();
        }
    });
    focus_on_mount(PLAY);
    // After the mouse has used a control, Space and the arrows are still for playback.
    for name in ["click", "change"] {
        browser::listen_in_scope(&browser::window(), name, move |event: &Event| {
            let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
            let is_held = target
                .is_some_and(|target| matches!(target.closest("dialog, .select"), Ok(Some(_))));
            if !app.by_keys.get_untracked() && (name == "change" || !is_held) {
                widgets::focus(PLAY);
            }
        });
    }

    let (lang, shows_figures) = (app.lang(), Shelf::get().shows_figures);
    let (title, details) = heading(lang, &watched);
    let top = widgets::top(app, title, details.into(), sharing::buttons(app, player, &watched));
    let (actions, transport) = (actions(app, player, &watched), transport(app, player));
    let tabs = [(false, lang.review()), (true, lang.figures())];
    let tabs = Vec::from(tabs.map(|(figures, name)| {
        toggle(
            "choice",
            name.into(),
            move || shows_figures.get() == figures,
            move || shows_figures.set(figures),
        )
    }));
    let (review, figures) = (review::panel(app, player), figures::view(app, player));
    Some(view! {
        div(class="game bench") {
            (top)
            div(class="field") { div(r#ref=stage, class="stage") }
            section(class="side", tabindex="0", aria-label=lang.review()) {
                div(class="tabs") { (tabs) }
                div(class="pane", hidden=shows_figures.get()) { (review) }
                div(hidden=!shows_figures.get()) { (figures) }
            }
            div(class="deeds main") { (actions) }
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
        player
            .read(practice)
            .flatten()
            .into_iter()
            .for_each(|practice| intake::practise(app, practice))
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
        widgets::select(lang.floor(), names, watched.floor, move |floor| go_to_floor(app, floor))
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
        widgets::select(lang.speed(), speeds, Shelf::get().speed.get(), move |speed| {
            Shelf::get().speed.set(speed)
        }),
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
    let marks = review::marks(player);
    let clock = move || words::exact_time(lang, player.figures.get().time.into());
    view! {
        div(class="transport") {
            input(r#type="range", min=first, max=last, prop:value=move || player.time.get() as f64, aria-label=name, aria-valuetext=clock, on:input=seek)
            (marks)
            div(class="keys") { (buttons) }
            div(class="options") { (options) }
        }
    }
}
