//! The run's bar: the floor, the spare lives and the compass, and the parts that the editions share.

use mineshaft_descent::stairs::Bearing;
use mineshaft_descent::{Lives, RunState};
use mineshaft_engine::state::GameState;
use mineshaft_shell::widgets::{Icon, icon, icon_button, live, say};
use mineshaft_shell::words::{self, Message};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::{RunScreen, speech};
use crate::common::widgets::drawn;
use crate::endless::page::art::icons;
use crate::messages::*;

const RELICS_SHOWN: usize = 8;

pub(super) fn plain(screen: RunScreen) -> View {
    let floor = floor(screen);
    let figures = figures(screen);
    let lives = lives(screen);
    let compass = compass(screen);
    view! { div(class="run") { div(class="run-bar") { (floor) (figures) (lives) (compass) } } }
}

pub(super) fn floor(screen: RunScreen) -> View {
    let floor = screen.select(GameState::floor);
    let floor = live(move || screen.app.lang().floor_number(floor.get()));
    view! { strong(class="floor") { (floor) } }
}

pub(super) fn figures(screen: RunScreen) -> Vec<View> {
    let app = screen.app;
    let score = screen.select(GameState::score);
    let figure = |name: Message, value: View| {
        let name = say(app, name);
        view! { p { (name) " " strong { (value) } } }
    };
    vec![
        figure(Lang::best_depth, live(move || screen.best_depth.get().to_string())),
        figure(Lang::score, live(move || words::grouped(app.lang(), score.get()))),
    ]
}

pub(super) fn lives(screen: RunScreen) -> View {
    let lives = screen.select(GameState::lives);
    View::from_dynamic(move || {
        let Lives { spare: held, most } = lives.get().unwrap_or_default();
        let name = format!("{} {held}", screen.app.lang().spare_lives());
        let title = name.clone();
        let hearts = Vec::from_iter((0..most).map(|_| icon(Icon::Heart)));
        view! { div(class="lives", role="img", aria-label=name, title=title, data-lives=held.to_string()) { (hearts) } }
    })
}

pub(super) fn compass(screen: RunScreen) -> View {
    let bearing = create_selector(move || {
        let bearing = screen.read(GameState::bearing)?;
        Some(if screen.game.hud.is_turned.get() { bearing.turned() } else { bearing })
    });
    View::from_dynamic(move || needle(screen, bearing.get()))
}

fn needle(RunScreen { app, game, .. }: RunScreen, bearing: Option<Bearing>) -> View {
    let Some(bearing) = bearing else { return view! { div(class="compass") } };
    let (picture, toward, distance) = match bearing {
        Bearing::Found(_) => {
            let show =
                icon_button(app, Icon::Stairs, Lang::stairs_found, move || game.show_stairs());
            return view! { div(class="compass") { (show) } };
        }
        Bearing::Near => (Some(Icon::Target), None, None),
        Bearing::Toward(across, down) => (Some(Icon::Needle), Some((across, down)), None),
        Bearing::Away(distance, toward) => {
            (Some(toward.map_or(Icon::Stairs, |_| Icon::Needle)), toward, Some(distance))
        }
    };
    let heading = toward.map_or("", |(across, down)| words::direction(across, down)(Lang::En));
    let name = speech::bearing(app.lang(), bearing);
    let picture = picture.map(icon).unwrap_or_default();
    let title = name.clone();
    let distance = distance.map(|steps| view! { b { (steps) } }).unwrap_or_default();
    view! { div(class="compass", role="img", aria-label=name, title=title, data-heading=heading) { (picture) (distance) } }
}

pub(super) fn ore(screen: RunScreen, ore: ReadSignal<Option<u32>>) -> View {
    let name = screen.app.lang().ore();
    let nugget = drawn(icons::ORE);
    let ore = live(move || ore.get().unwrap_or(0).to_string());
    view! { div(class="ore", role="status", aria-live="off", aria-label=name, title=name) { (nugget) strong { (ore) } } }
}

/// The button that opens the sheet of what a run holds. A wide screen shows some of the `relics` in it.
pub(super) fn pack(screen: RunScreen, relics: ReadSignal<Option<Vec<&'static str>>>) -> View {
    let relics = View::from_dynamic(move || {
        let held = relics.get_clone().unwrap_or_default();
        Vec::from_iter(held.into_iter().take(RELICS_SHOWN).map(drawn))
    });
    let pack = drawn(icons::PACK);
    let name = screen.app.lang().pack();
    view! {
        button(r#type="button", class="round pack", aria-label=name, title=name, on:click=move |_| screen.shows_pack.set(true)) {
            (pack) (relics)
        }
    }
}
