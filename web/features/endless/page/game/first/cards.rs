//! The card that explains a stratum, and the sheet of what a run holds.

use mineshaft_descent::RunState;
use mineshaft_descent::first::{Danger, Descent, Relic, Way};
use mineshaft_descent::ground::Light;
use mineshaft_shell::remembered;
use mineshaft_shell::widgets::{Icon, button, icon_button, say};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::{RunScreen, follow};
use crate::common::widgets::{self, drawn};
use crate::endless::page::art::icons;
use crate::endless::page::words;
use crate::messages::*;

/// Session storage keeps the floor whose card was closed under this key.
const CLOSED: &str = "mineshaft.card";

/// It stands above the board for the whole floor, so that no cell is hidden, or moves under a finger.
pub(super) fn stratum(screen: RunScreen) -> View {
    let app = screen.app;
    let shown = follow(screen, move |descent| {
        let visits = descent.visits();
        let way = descent.way();
        let is_new = visits.iter().nth_back(1).is_none_or(|above| above.way.layer != way.layer);
        let floor = visits.len() as u32;
        let is_wanted = (is_new || way.danger.is_set_piece())
            && remembered::recall_for(CLOSED, screen.game_id()) != Some(floor);
        is_wanted.then_some((floor, way))
    });
    View::from_dynamic(move || {
        let Some((floor, way)) = shown.get().flatten() else { return View::new() };
        let lang = app.lang();
        let (name, text) = match words::first::danger(lang, way.danger) {
            (Some(piece), text) => {
                (piece.into(), lang.sentences(text, words::rules(lang, way.layer)))
            }
            _ => (words::layer(lang, way.layer), words::rules(lang, way.layer)),
        };
        let close = icon_button(app, Icon::Close, Lang::close, move || {
            remembered::remember_for(CLOSED, screen.game_id(), floor);
            screen.game.hud.changed.set(());
        });
        let class = format!("stratum-card in-{}", way.layer.stratum.name());
        let roundel = roundel(way);
        view! { div(class=class, role="note") { (roundel) p { strong { (name) } " " (text) } (close) } }
    })
}

pub(super) fn pack(screen: RunScreen) -> View {
    let RunScreen { app, shows_pack, best_depth, .. } = screen;
    widgets::when(
        move || shows_pack.get(),
        move || {
            let lang = app.lang();
            let close = move || shows_pack.set(false);
            let Some((heading, content)) =
                screen.read(|state| Some(pack_content(lang, state.first_edition()?)))
            else {
                return View::new();
            };
            let figures = [
                (
                    lang.score(),
                    mineshaft_shell::words::grouped(lang, screen.read(|state| state.score())),
                ),
                (lang.best_depth(), best_depth.get().to_string()),
            ];
            let figures = figures.map(|(name, value)| lang.name_and_value(name, value)).join(" · ");
            let done = button("plank primary", say(app, Lang::close), close);
            widgets::modal(
                heading.into(),
                view! { (content) small { (figures) } div(class="answers") { (done) } },
                close,
            )
        },
    )
}

pub(super) fn roundel(way: Way) -> View {
    let picture = drawn(icons::stratum(way.layer.stratum));
    view! { span(class="roundel") { (picture) } }
}

/// A way's rule, its danger and its reward.
pub(super) fn terms(lang: Lang, way: Way, reward: String) -> Vec<View> {
    let danger = if way.danger == Danger::None { "term" } else { "term danger" };
    let terms = [
        ("term", lang.way_rule(), words::rules(lang, way.layer)),
        (danger, lang.way_danger(), words::first::danger(lang, way.danger).1.into()),
        ("term reward", lang.way_reward(), reward),
    ];
    Vec::from(terms.map(
        |(class, name, text)| view! { span(class=class) { b { (name) } " " span { (text) } " " } },
    ))
}

fn pack_content(lang: Lang, descent: &Descent) -> (String, View) {
    let way = descent.way();
    let visits = descent.visits();
    let mut reward = words::first::reward(lang, way.reward);
    if descent.scenery().light == Light::Out && way.reward.is_paid_at_stairs() {
        reward = format!("{reward} · {}", lang.reward_lost());
    }
    let relics = visits.iter().filter_map(|visit| visit.bought).map(|relic| {
        let icon = drawn(icons::first_edition_relic(relic));
        let (name, rule) = words::first::relic(lang, relic);
        let progress = match relic {
            Relic::Rope => lang.found_of(descent.oil_carried(), relic.figure()),
            Relic::Charm => lang.price_in_ore(descent.charm_price()),
            _ => String::new(),
        };
        view! { li(class="found") { span(class="roundel") { (icon) } div { strong { (name) " " small { (progress) } } small { (rule) } } } }
    });
    let relics = Vec::from_iter(relics);
    let relics = if relics.is_empty() {
        view! { small { (lang.no_relics()) } }
    } else {
        view! { ul(class="finds") { (relics) } }
    };
    let terms = terms(lang, way, reward);
    let heading =
        format!("{} · {}", lang.floor_number(visits.len()), words::layer(lang, way.layer));
    (
        heading,
        view! { div(class="terms", tabindex="0") { (terms) } small { (lang.oil_note()) } small { (lang.ore_note()) } (relics) },
    )
}
