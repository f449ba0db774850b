//! The Landing. A prize is only marked here, and taken on the way down, so a slip costs nothing.

mod offers;
mod trader;

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use mineshaft_descent::second::figures::BOTTOM;
use mineshaft_descent::second::{Kind, Landing, Place, Run, choose, leave};
use mineshaft_descent::{RunState, take_way};
use mineshaft_engine::act::Act;
use mineshaft_shell::navigation;
use mineshaft_shell::widgets::{Icon, button, focus_on_mount, icon_button, say};
use mineshaft_shell::words::grouped;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::{RunScreen, bar, lives, map, peek, select};
use crate::common::widgets::{self, drawn};
use crate::endless::page::art::{icons, scenes};
use crate::endless::page::game::progress::Unlocks;
use crate::endless::page::{cards, words};
use crate::messages::*;

pub(super) fn view(screen: RunScreen) -> View {
    let is_here = screen.select(|state| {
        state.report().is_none()
            && state.second_edition().is_some_and(|run| run.landing().is_some())
    });
    widgets::when(
        move || is_here.get(),
        move || {
            peek(screen, |run| Some(dialog(screen, run, run.landing()?)))
                .flatten()
                .unwrap_or_default()
        },
    )
}

fn dialog(screen: RunScreen, run: &Run, landing: &Landing) -> View {
    let app = screen.app;
    let lang = app.lang();
    let place = run.place();
    let marked = offers::marked_choice(screen, run, landing);
    let scene = scenes::landing(place, !landing.choices.is_empty());
    let menu = icon_button(app, Icon::Back, Lang::menu, move || navigation::to_title(app));
    let score = grouped(lang, screen.game.read(|session| session.state().score()));
    let standing = format!("{} · {} {score}", lang.landing_below(place.floor), lang.score());
    let purse = purse(screen, run);
    let victory = victory(screen, run);
    let payments = payments(lang, landing);
    let unlocks = screen.unlock_cards();
    let offers = match place.kind {
        Kind::Trader => trader::view(screen),
        Kind::Vault(_) if landing.choices.is_empty() => {
            view! { small { (lang.landing_vault_shut()) } }
        }
        _ => offers::choices(screen, run, landing, marked),
    };
    let ways = ways(screen, marked);
    let class = format!("landing-place in-{}", place.layer.stratum.name());
    let content = view! {
        div(class=class) { (scene) small(class="standing", tabindex="-1") { (standing) } (purse) }
        (victory)
        div(class="haul") { (payments) (unlocks) }
        div(class="landing-body") { div(class="landing-offers") { (offers) } div { (ways) } }
        (menu)
    };
    let class = if place.floor == BOTTOM {
        "panel modal landing of-acts at-bottom"
    } else {
        "panel modal landing of-acts"
    };
    let dialog = widgets::modal_of_class(class, lang.landing().into(), content, Rc::new(|| {}));
    // Not a button, which the key that took the stairs would go on to press.
    focus_on_mount(".landing .standing");
    dialog
}

fn purse(screen: RunScreen, run: &Run) -> View {
    let name = screen.app.lang().oil();
    let lantern = drawn(icons::LANTERN);
    let oil = run.pack().lantern.oil();
    let parts = vec![
        view! { div(class="oil", role="status", aria-label=name) { (lantern) strong { (oil) } } },
        bar::ore(screen, select(screen, |run| run.pack().ore)),
        lives(screen),
        bar::pack(screen, select(screen, |_| Vec::new())),
    ];
    view! { div(class="purse") { (parts) } }
}

fn victory(screen: RunScreen, run: &Run) -> View {
    let lang = screen.app.lang();
    if !run.has_reached_bottom() {
        return View::new();
    }
    let is_bottom = run.place().floor == BOTTOM;
    let class = if is_bottom { "plank primary" } else { "plank" };
    let ride_up =
        button(class, say(screen.app, Lang::ride_up), move || screen.game.act(&[leave()]));
    let text = if is_bottom {
        view! { h3 { (lang.bottom()) } p { strong { (lang.bottom_reached()) } " " (lang.bottom_note()) } }
    } else {
        View::new()
    };
    view! { div(class="victory") { (text) (ride_up) } }
}

fn payments(lang: Lang, landing: &Landing) -> View {
    let items = Vec::from_iter(landing.payments.iter().map(|&payment| {
        let words::Entry { name, text } = words::payment(lang, payment);
        view! { li(class=if payment.amount < 0 { "loss" } else { "" }) { (name) " " strong { (text) } } }
    }));
    view! { ul { (items) } }
}

/// A relic that is bought here may open more of them.
fn ways(screen: RunScreen, marked: Signal<Option<usize>>) -> View {
    let lang = screen.app.lang();
    let ways = select(screen, Run::ways_down);
    View::from_dynamic(move || {
        let ways = ways.get_clone().unwrap_or_default();
        let act = ways
            .first()
            .and_then(|way| peek(screen, |run| (run.map(way.act()), map::visited(run))));
        let Some((act, visited)) = act else { return View::new() };
        let picture = map::picture(lang, &act, &visited, &ways);
        let is_guardian_next = ways == [act.guardian()];
        let guardian = if is_guardian_next { View::new() } else { map::guardian(lang, &act) };
        let heading = if ways.len() > 1 { lang.landing_ways() } else { lang.landing_way() };
        let buttons = Vec::from_iter(ways.into_iter().map(|it| way(screen, it, marked)));
        view! { h3 { (heading) } div(class="routes") { (picture) div(class="ways") { (buttons) } } (guardian) }
    })
}

fn way(screen: RunScreen, place: Place, marked: Signal<Option<usize>>) -> View {
    let lang = screen.app.lang();
    let roundel = cards::roundel(icons::kind(place.kind));
    let name = lang.descend_to(words::kind(lang, place));
    let note = words::kind_note(lang, place.kind);
    let rock = if place.kind.rule().is_some() {
        String::new()
    } else {
        lang.say_sentence(words::layer(lang, place.layer))
    };
    let rule = words::place_rule(lang, place);
    let content = view! { (roundel) strong { (name) } " " small { em { (note) } " " b { (rock) } " " (rule) } };
    let is_risky = matches!(place.kind, Kind::Rich | Kind::Guardian(_));
    let descend = move || descend(screen, marked.get_untracked().map(choose), place);
    let button = button(if is_risky { "way risky" } else { "way" }, content, descend);
    view! { div(class=format!("in-{}", place.layer.stratum.name())) { (button) } }
}

fn descend(screen: RunScreen, choice: Option<Act>, place: Place) {
    let game = screen.game;
    screen.keep_unlocks(Unlocks::default());
    game.act(&Vec::from_iter(choice.into_iter().chain([take_way(place.lane)])));
    // The Landing takes the focus away with it, and the board is out of reach until it has gone.
    Timeout::new(0, move || game.focus_board()).forget();
}
