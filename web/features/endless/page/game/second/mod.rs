//! The screens of a second-edition run.

mod advice;
mod belt;
mod landing;
mod map;
mod pack;
mod start;

use mineshaft_descent::second::figures::BOTTOM;
use mineshaft_descent::second::{Kind, Lantern, Run, Shield, Tool};
use mineshaft_descent::{RunEvent, RunState};
use mineshaft_engine::act::Event;
use mineshaft_engine::state::GameState;
use mineshaft_shell::widgets::{Icon, icon, live};
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;

pub(super) use self::belt::{TOOL_KEYS, view as belt};
use super::{RunScreen, bar, falling};
use crate::common::widgets::drawn;
use crate::endless::page::art::icons;
use crate::endless::page::words;
use crate::messages::*;

/// The gauge is full with this much oil, or with all that there is.
const FULL_GAUGE: u32 = 80;

pub(super) fn above_field(screen: RunScreen) -> View {
    let relics = select(screen, |run| Vec::from_iter(run.pack().relics.iter().map(icons::relic)));
    let mut parts = vec![floor(screen)];
    parts.extend(bar::figures(screen));
    parts.extend([
        oil(screen),
        bar::ore(screen, select(screen, |run| run.pack().ore)),
        lives(screen),
        bar::compass(screen),
        bar::pack(screen, relics),
    ]);
    let advice = advice::view(screen);
    view! { div(class="run acts") { div(class="run-bar strata") { (parts) } (advice) } }
}

pub(super) fn in_field(screen: RunScreen) -> View {
    vec![falling::view(screen, describe_arrival), pack::view(screen), landing::view(screen)].into()
}

/// Keeps the news and the tool in hand in step with the game.
pub(super) fn follow(screen: RunScreen, events: &[Event]) {
    for event in events {
        let own = event.downcast::<RunEvent>();
        if matches!(own, Some(RunEvent::ToolUsed(_))) {
            screen.in_hand.set(None);
        }
        if matches!(event, Event::FloorCleared { .. } | Event::LeftFloor | Event::Lost { .. }) {
            screen.put_tool_away();
        }
        let is_in_vault =
            || peek(screen, |run| matches!(run.place().kind, Kind::Vault(_))) == Some(true);
        let news = match event {
            Event::StairsFound(_) if is_in_vault() => Some(Lang::place_vault_note as Message),
            _ => own.and_then(|&own| news_of(own)),
        };
        if news.is_some() || matches!(event, Event::Opened { .. }) {
            screen.news.set(news);
        }
    }
}

fn news_of(event: RunEvent) -> Option<Message> {
    Some(match event {
        RunEvent::LifeSpent => Lang::tip_life_spent,
        RunEvent::RanDry => Lang::advice_ran_dry,
        RunEvent::Saved(Shield::Prop) => Lang::advice_prop,
        RunEvent::Saved(Shield::Helmet) => Lang::advice_helmet,
        RunEvent::Saved(Shield::SafetyLamp) => Lang::advice_safety_lamp,
        RunEvent::Saved(Shield::Charm) => Lang::tip_charm_paid,
        RunEvent::ToolUsed(Tool::Prop) => Lang::advice_prop_set,
        _ => return None,
    })
}

/// A value that changes only when what it is read from does.
fn select<T: PartialEq>(
    screen: RunScreen,
    read: impl Fn(&Run) -> T + 'static,
) -> ReadSignal<Option<T>> {
    screen.select(move |state| state.second_edition().map(&read))
}

/// Reads the run once.
fn peek<T>(screen: RunScreen, read: impl FnOnce(&Run) -> T) -> Option<T> {
    screen.game.read(|session| session.state().second_edition().map(read))
}

fn describe_arrival(lang: Lang, state: &GameState) -> Vec<String> {
    let Some(run) = state.second_edition() else { return Vec::new() };
    let place = run.place();
    let mut lines = vec![words::place(lang, place)];
    if place.kind == Kind::Entrance {
        lines.push(words::guardian_notice(lang, &run.map(place.act())));
    }
    lines
}

fn floor(screen: RunScreen) -> View {
    let floor = screen.select(GameState::floor);
    View::from_dynamic(move || {
        let lang = screen.app.lang();
        let floor = floor.get();
        let is_above = floor <= BOTTOM;
        let name = if is_above { lang.floor_of(floor, BOTTOM) } else { lang.floor_number(floor) };
        let bottom = if is_above { format!("/{BOTTOM}") } else { String::new() };
        let title = name.clone();
        let stairs = icon(Icon::Stairs);
        view! { strong(class="floor", role="img", aria-label=name, title=title) { (stairs) (floor) small { (bottom) } } }
    })
}

/// The oil for the way lies left of the spare, and burns first.
fn oil(screen: RunScreen) -> View {
    let lang = screen.app.lang();
    let lantern = select(screen, |run| run.pack().lantern);
    let lantern = move || lantern.get().unwrap_or_default();
    let class = move || ["oil", "oil failing", "oil low", "oil out"][lantern().light() as usize];
    let width = move |part: fn(Lantern) -> u32| {
        move || (100 * part(lantern()) / lantern().oil().max(FULL_GAUGE)).to_string()
    };
    let all = width(Lantern::oil);
    let for_way = width(|lantern| lantern.for_way);
    let figure = live(move || lantern().oil().to_string());
    let spare = live(move || lang.oil_spare(lantern().spare));
    let picture = drawn(icons::LANTERN);
    view! {
        div(class=class, title=lang.run_oil_note()) {
            svg(class="level", viewBox="0 0 100 1", preserveAspectRatio="none", aria-hidden="true") {
                rect(width=all, height="1", opacity="0.55")
                rect(width=for_way, height="1")
            }
            (picture)
            strong(role="status", aria-live="off", aria-label=lang.oil()) { (figure) }
            small(role="status", aria-live="off", aria-label=lang.spare_oil()) { (spare) }
        }
    }
}

/// One heart and a figure, which a phone has room for.
fn lives(screen: RunScreen) -> View {
    let lives = select(screen, |run| (run.pack().lives.spare, run.has_prop()));
    View::from_dynamic(move || {
        let lang = screen.app.lang();
        let (spare, has_prop) = lives.get().unwrap_or_default();
        let mut name = format!("{} {spare}", lang.spare_lives());
        if has_prop {
            name = lang.list_next(name, lang.tool_prop());
        }
        let title = name.clone();
        let picture = if has_prop { drawn(icons::tool(Tool::Prop)) } else { icon(Icon::Heart) };
        let held = spare.min(1).to_string();
        view! { div(class="lives", role="img", aria-label=name, title=title, data-lives=held) { (picture) strong { (spare) } } }
    })
}
