//! The one line over the board. It says what matters most now, and leads to the pack for the rest.

use mineshaft_descent::RunState;
use mineshaft_descent::ground::Light;
use mineshaft_descent::second::Run;
use mineshaft_engine::state::GameState;
use mineshaft_shell::widgets::{Icon, button, icon_button, live};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::{RunScreen, start};
use crate::common::widgets::when;
use crate::endless::page::words;
use crate::messages::*;

#[derive(Clone, Default, PartialEq)]
struct Advice {
    text: String,
    is_warning: bool,
}

pub(super) fn view(screen: RunScreen) -> View {
    let app = screen.app;
    let advice = create_selector(move || {
        screen.read(|state| most_urgent(screen, state)).unwrap_or_default()
    });
    let text = live(move || advice.with(|advice| advice.text.clone()));
    let class = move || {
        if advice.with(|advice| advice.is_warning) { "run-advice is-warning" } else { "run-advice" }
    };
    let line = button("", view! { span(aria-live="polite") { (text) } }, move || {
        screen.shows_pack.set(true)
    });
    let cancel = when(
        move || screen.in_hand.get().is_some(),
        move || icon_button(app, Icon::Close, Lang::put_tool_away, move || screen.put_tool_away()),
    );
    let is_unbegun = screen.select(|state| is_unbegun(state) && !state.ruleset().has_known_mines());
    let change = when(move || is_unbegun.get(), move || start::change_button(screen));
    view! { div(class=class) { (line) (cancel) (change) } }
}

fn is_unbegun(state: &GameState) -> bool {
    state.floor() == 1 && !state.is_dealt() && !state.is_between_floors()
}

fn most_urgent(screen: RunScreen, state: &GameState) -> Option<Advice> {
    let lang = screen.app.lang();
    let run = state.second_edition()?;
    let plain = |text| Advice { text, is_warning: false };
    let of_tool = screen.in_hand.get().map(|tool| {
        let rule = words::tool(lang, tool).text;
        if tool.is_aimed() { rule } else { lang.advice_confirm(rule) }
    });
    // The shell's tips on panning must not take the place of a floor's rule.
    let hud = screen.game.hud;
    let tip = if state.floor() == 1 || hud.odds.get() { hud.tip.get() } else { None };
    let news = screen.news.get().or(tip).map(|news| news(lang).into());
    if state.report().is_some() {
        return Some(plain(words::advice_on_arrival(lang, run.place())));
    }
    let warning = warning(lang, state, run).map(|text| Advice { text, is_warning: true });
    Some(
        (of_tool.map(plain).or(warning).or(news.map(plain)))
            .unwrap_or_else(|| plain(standing(lang, state, run))),
    )
}

fn warning(lang: Lang, state: &GameState, run: &Run) -> Option<String> {
    let pack = run.pack();
    match pack.lantern.light() {
        _ if !state.is_dealt() || state.is_board_over() || pack.lantern.is_held() => None,
        Light::Out if pack.lives.spare == 0 => Some(lang.advice_empty_fatal().into()),
        Light::Out => Some(lang.advice_empty().into()),
        Light::Guttering => Some(lang.advice_last_oil(pack.lantern.oil())),
        Light::Bright | Light::Low => None,
    }
}

fn standing(lang: Lang, state: &GameState, run: &Run) -> String {
    let place = run.place();
    let lantern = run.pack().lantern;
    let has_stairs = state.found_stairs().is_some();
    if run.awaited().is_some() {
        lang.advice_awaiting().into()
    } else if is_unbegun(state) {
        format!(
            "{} · {}",
            words::start(lang, run.terms()),
            words::guardian_notice(lang, &run.map(0))
        )
    } else if has_stairs && state.is_board_over() {
        lang.advice_cleared().into()
    } else if lantern.is_held() {
        lang.advice_held().into()
    } else if has_stairs && place.kind.rule().is_none() {
        lang.advice_stairs().into()
    } else if lantern.spare == 0 && !has_stairs && place.kind.rule().is_none() {
        lang.advice_no_spare().into()
    } else {
        words::advice_on_arrival(lang, place)
    }
}
