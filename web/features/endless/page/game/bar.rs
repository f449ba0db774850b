//! The run's bar: the floor, the spare lives and the compass, and among the strata the oil and the ore.

use mineshaft_descent::stairs::Bearing;
use mineshaft_descent::strata::Descent;
use mineshaft_descent::{Run, RunState};
use mineshaft_engine::state::GameState;
use mineshaft_shell::widgets::{Icon, icon, icon_button, live, say};
use mineshaft_shell::words::{self, Message};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::{RunScreen, speech, tips};
use crate::common::widgets::drawn;
use crate::endless::page::art::icons;
use crate::messages::*;

pub(super) fn plain(screen: RunScreen) -> View {
    let floor = floor(screen);
    let figures = figures(screen);
    let lives = lives(screen);
    let compass = compass(screen);
    view! { div(class="run-bar") { (floor) (figures) (lives) (compass) } }
}

pub(super) fn among_strata(screen: RunScreen) -> View {
    let RunScreen { app, shows_pack, .. } = screen;
    let floor = floor(screen);
    let figures = figures(screen);
    let oil = oil(screen);
    let lives = lives(screen);
    let ore = screen.follow(Descent::ore);
    let name = app.lang().ore();
    let nugget = drawn(icons::ORE);
    let ore = live(move || ore.get().unwrap_or(0).to_string());
    let held = screen
        .follow(|descent| Vec::from_iter(descent.visits().iter().filter_map(|visit| visit.bought)));
    let relics = View::from_dynamic(move || {
        let held = held.get_clone().unwrap_or_default();
        let latest = &held[held.len().saturating_sub(8)..];
        Vec::from_iter(latest.iter().map(|&relic| drawn(icons::relic(relic))))
    });
    let pack = drawn(icons::PACK);
    let pack_name = app.lang().pack();
    let compass = compass(screen);
    view! {
        div(class="run-bar strata") {
            (floor)
            (figures)
            (oil)
            div(class="ore", role="status", aria-live="off", aria-label=name, title=name) { (nugget) strong { (ore) } }
            (lives)
            (compass)
            button(r#type="button", class="round pack", aria-label=pack_name, title=pack_name, on:click=move |_| shows_pack.set(true)) {
                (pack) (relics)
            }
        }
    }
}

fn floor(screen: RunScreen) -> View {
    let floor = screen.select(GameState::floor);
    let floor = live(move || screen.app.lang().floor_number(floor.get()));
    view! { strong(class="floor") { (floor) } }
}

fn figures(screen: RunScreen) -> Vec<View> {
    let app = screen.app;
    let score = screen.select(GameState::score);
    let figure = |name: Message, value: View| {
        let name = say(app, name);
        view! { p { (name) " " strong { (value) } } }
    };
    vec![
        figure(Lang::best_depth, live(move || screen.best_depth.get().to_string())),
        figure(Lang::score, live(move || words::grouped(score.get()))),
    ]
}

fn oil(screen: RunScreen) -> View {
    let oil = screen.follow(Descent::oil);
    let name = screen.app.lang().oil();
    let oil = move || oil.get().unwrap_or_default();
    let class = move || match oil() {
        [_, 0] => "oil",
        [0, _] => "oil out",
        [left, _] if left <= tips::LOW_OIL => "oil low",
        _ => "oil",
    };
    let figure = live(move || if oil()[1] == 0 { "–".into() } else { oil()[0].to_string() });
    let level = move || (100 * oil()[0]).checked_div(oil()[1]).unwrap_or(100).to_string();
    let lantern = drawn(icons::LANTERN);
    view! {
        div(class=class, role="status", aria-live="off", aria-label=name, title=name) {
            svg(class="level", viewBox="0 0 100 1", preserveAspectRatio="none", aria-hidden="true") { rect(width=level, height="1") }
            (lantern)
            strong { (figure) }
        }
    }
}

pub(super) fn lives(screen: RunScreen) -> View {
    let lives = create_selector(move || {
        screen.read(|state| {
            state.run().map(|run| [Run::lives, Run::max_lives].map(|count| count(run)))
        })
    });
    View::from_dynamic(move || {
        let [held, most] = lives.get().unwrap_or_default();
        let name = format!("{} {held}", screen.app.lang().spare_lives());
        let title = name.clone();
        let hearts = Vec::from_iter((0..most).map(|_| icon(Icon::Heart)));
        view! { div(class="lives", role="img", aria-label=name, title=title, data-lives=held.to_string()) { (hearts) } }
    })
}

fn compass(screen: RunScreen) -> View {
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
