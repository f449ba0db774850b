//! The replay viewer.

mod figures;
mod moment;
mod player;
mod review;
mod sharing;

use mineshaft_engine::given::GivenBoard;
use mineshaft_protocol::records::AddGames;
use mineshaft_records::record::Record;
use mineshaft_session::NewGame;
use mineshaft_shell::app::App;
use mineshaft_shell::widgets::{
    Icon, button, focus_on_mount, icon, icon_button, labelled, live, toggle,
};
use mineshaft_shell::{browser, navigation, words};
use mineshaft_text::Lang;
use mineshaft_view::timeline::Timeline;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent};

use self::player::Player;
pub use self::player::SPEEDS;
use super::Viewer;
use super::watched::Watched;
use crate::common::destinations::Analyse;
use crate::common::{files, requests, widgets};
use crate::messages::*;

const PLAY: &str = ".transport .play";

/// Starts a practice game just before a game's last move.
pub fn retry(app: App, mut record: Record) {
    if let Some(floor) = record.game.floors.pop() {
        let mut timeline = Timeline::new(floor.recording, None, 1);
        timeline.seek(i64::MAX);
        practice(&timeline).into_iter().for_each(|game| navigation::play(app, game));
    }
}

fn practice(timeline: &Timeline) -> Option<NewGame> {
    let board = GivenBoard::from_position(
        timeline.recording().layout.clone(),
        &timeline.playable_position(),
    );
    board.as_ref().map(NewGame::practice)
}

pub(super) fn view(viewer: Viewer) -> Option<View> {
    let app = viewer.app;
    let watched = viewer.watched.get_clone()?;
    let stage = create_node_ref();
    if watched.shows_loss {
        viewer.shows_figures.set(false);
    }
    let player = Player::new(viewer, &watched, stage)?;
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
                browser::focus(PLAY);
            }
        });
    }

    let lang = app.lang();
    let shows_figures = viewer.shows_figures;
    let (title, details) = heading(app, &watched);
    let top = widgets::top(app, title, details.into(), sharing::buttons(app, player, &watched));
    let actions = actions(app, player, &watched);
    let transport = transport(app, player);
    let tabs = [(false, lang.review()), (true, lang.figures())];
    let tabs = Vec::from(tabs.map(|(figures, name)| {
        toggle(
            "choice",
            name.into(),
            move || shows_figures.get() == figures,
            move || shows_figures.set(figures),
        )
    }));
    let review = review::panel(app, player);
    let figures = figures::view(app, player);
    let counters = figures::counters(app, player);
    Some(view! {
        div(class="game board-screen") {
            (top)
            div(class="field") { (counters) div(r#ref=stage, class="stage") }
            section(class=if player.advice.with(|advice| advice.pages.is_empty()) { "side" } else { "side with-proof" }, tabindex="0", aria-label=lang.review()) {
                div(class="tabs") { (tabs) }
                div(class="pane", hidden=shows_figures.get()) { (review) }
                div(hidden=!shows_figures.get()) { (figures) }
            }
            div(class="buttons main") { (actions) }
            (transport)
        }
    })
}

fn heading(app: App, watched: &Watched) -> (String, String) {
    let lang = app.lang();
    let record = &watched.record;
    let spec = watched.record.game.floors[watched.floor].figures.spec;
    let origin = record.log.imported.as_ref();
    let name =
        origin.map(|origin| if origin.player.is_empty() { &origin.file } else { &origin.player });
    let mut details = words::differences(lang, record.log.ruleset.variant());
    let floor = &record.game.floors[watched.floor];
    details.extend(app.features().filter_map(|feature| feature.describe_floor(floor)));
    details.extend([words::board(lang, spec), files::day_and_time(record.game.date).join(" ")]);
    details.extend(record.game.grade.map(|_| lang.dealing_no_guess().into()));
    details.extend(record.game.assisted.then(|| lang.assisted().into()));
    details
        .extend(origin.map(|origin| origin.program.clone()).filter(|program| !program.is_empty()));
    (
        name.cloned().unwrap_or_else(|| words::game(app, record.log.ruleset)(lang).into()),
        details.join(" · "),
    )
}

fn actions(app: App, player: Player, watched: &Watched) -> Vec<View> {
    let lang = app.lang();
    let viewer = player.viewer;
    let is_no_guess = watched.record.game.grade.is_some();
    let safe_start =
        if is_no_guess { watched.record.game.floors[watched.floor].start } else { None };
    let practise = move || {
        player
            .read(practice)
            .into_iter()
            .for_each(|game| navigation::play(app, game.with_safe_start(safe_start)))
    };
    let analyse = move || app.send(Analyse(player.read(Timeline::playable_position).into()));
    let mut actions =
        vec![button("pill", labelled(app, Icon::Pick, Lang::play_from_here), practise)];
    if app.handles::<Analyse>() {
        actions.push(button("pill", labelled(app, widgets::LENS, Lang::analyse), analyse));
    }
    actions.extend(app.features().filter_map(|feature| feature.replay_action(&watched.record)));
    let is_loose = move || {
        viewer.watched.with(|watched| watched.as_ref().is_some_and(|watched| !watched.is_kept))
    };
    actions.push(widgets::when(is_loose, move || {
        button("pill", labelled(app, widgets::PLUS, Lang::keep_replay), move || {
            wasm_bindgen_futures::spawn_local(keep(app, viewer.watched))
        })
    }));
    let floors = watched.record.game.floors.len();
    actions.extend((floors > 1).then(|| {
        let names = (0..floors).map(|floor| (floor, lang.floor_number(floor + 1))).collect();
        widgets::select(lang.floor(), names, watched.floor, move |floor| player.go_to_floor(floor))
    }));
    actions
}

async fn keep(app: App, watched: Signal<Option<Watched>>) {
    let Some(Watched { record, .. }) = watched.get_clone_untracked() else { return };
    match requests::ask(app, &AddGames(vec![record.log.clone()])).await {
        Ok(_) => watched.update(|now| {
            now.iter_mut().for_each(|now| now.is_kept |= now.record.log.id == record.log.id)
        }),
        Err(cause) => requests::tell(app, cause),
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
        widgets::select(lang.speed(), speeds, player.viewer.speed.get(), move |speed| {
            player.viewer.speed.set(speed)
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
    let [first, last] = player.span.map(|time| time.to_string());
    let name = lang.seek();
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
