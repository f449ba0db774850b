//! The result card, and the strip that is left of it while it is put aside.

use mineshaft_engine::state::{Ending, Report};
use mineshaft_records::medals::MedalWords;
use mineshaft_records::result::ResultDetails;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use web_sys::MouseEvent;

use super::controller::Controller;
use super::hud::{Card, Hud};
use super::{GameScreen, ResultCard};
use crate::feature::{Area, Finished, ResultArea};
use crate::messages::*;
use crate::widgets::{Icon, button, focus_on_mount, labelled, live, on_escape, say};
use crate::words::{self, Message};
use crate::{browser, navigation};

/// A tap that misses the board by no more than this, in CSS pixels, was meant for it.
const NEAR: f64 = 24.0;

pub fn view(game: GameScreen) -> View {
    let hud = game.hud;
    if game.host().is_some_and(|host| !host.shows_result()) {
        return View::new();
    }
    View::from_dynamic(move || match (hud.card.get(), hud.report.get_untracked()) {
        (Card::Up, Some(report)) => untrack(|| card(game, report)),
        (Card::Aside, _) => untrack(|| strip(game)),
        _ => View::new(),
    })
}

fn card(game: GameScreen, report: Report) -> View {
    let GameScreen { app, hud, handle, .. } = game;
    let lang = app.lang();
    let (class, heading, cause) = match report.ending {
        Ending::Won => ("panel result won", lang.you_won(), lang.ending_won()),
        Ending::OpenedMine => ("panel result lost", lang.you_lost(), lang.ending_mine()),
        Ending::OfMode => ("panel result lost", lang.you_lost(), ""),
        Ending::ChordOverWrongFlag => {
            ("panel result lost", lang.you_lost(), lang.ending_wrong_flag())
        }
    };
    let picture = view! { div(class="emblem") };
    let mut card =
        ResultCard { class, heading, cause, picture, verdict: View::new(), figures: Vec::new() };
    game.extensions().for_each(|extension| extension.fill_card(&mut card));
    let ResultCard { class, heading, cause, picture, verdict, mut figures } = card;
    figures.extend([
        (Lang::time as Message, words::exact_time(lang, report.time)),
        (Lang::board_score, words::grouped(report.board_score)),
        (Lang::total_score, words::grouped(report.total_score)),
    ]);
    let figures = Vec::from_iter(figures.into_iter().map(|(name, value)| {
        let name = name(lang);
        view! { div { dt { (name) } " " dd { (value) } " " } }
    }));

    let leave = move || {
        if game.host().is_some() { navigation::back(app) } else { navigation::to_title(app) }
    };
    let put_aside = move || hud.card.set(Card::Aside);
    on_escape(put_aside);
    focus_on_mount(".result .primary");
    let details = hud.facts.get().describe(app);
    let share = of_features(game, ResultArea::Share);
    let actions = if share.is_empty() { "actions" } else { "actions with-share" };
    let mut buttons = Vec::new();
    let mut leaving_class = "plank primary";
    if game.can_restart() {
        buttons.push(button(
            "plank primary",
            say(app, Lang::play_again),
            handle.to(Controller::restart),
        ));
        leaving_class = if share.is_empty() { "plank" } else { "quiet" };
    }
    buttons.extend(share);
    let way_back = game.host().map_or(Lang::menu as Message, |host| host.way_back());
    buttons.push(button(leaving_class, say(app, way_back), leave));
    buttons.push(button("quiet", labelled(app, Icon::Eye, Lang::view_board), put_aside));
    buttons.extend(of_features(game, ResultArea::Replay));
    let mut coaching = of_features(game, ResultArea::Coaching);
    coaching.extend(sequels(game));
    let cause = live(move || {
        let turned = usize::from(hud.is_turned.get());
        let found = hud.recorded.get_clone().map(|recorded| recorded.why_lost[turned].clone());
        found.filter(|found| !found.is_empty()).unwrap_or_else(|| cause.into())
    });
    let medal = medal(hud);
    let proof = proof(hud);
    let speed = speed_figures(hud);
    // A loss's card points at the board, so a click there means to look closer.
    let on_backdrop = move |event: MouseEvent| {
        if report.ending != Ending::Won && is_on_board(&event) { put_aside() } else { leave() }
    };
    // A click needs its press and its release on one element, so a button that was already down
    // when the card came up cannot dismiss it.
    view! {
        div(class="backdrop", on:click=on_backdrop)
        dialog(class=class, "open"="", aria-labelledby="result-heading") {
            (picture)
            h2(id="result-heading") { (heading) }
            p(class="cause", aria-live="polite") { (cause) }
            (medal)
            (verdict)
            (proof)
            div(class="coaching") { (coaching) }
            dl { (figures) }
            (speed)
            small { (details) }
            div(class=actions) { (buttons) }
        }
    }
}

fn is_on_board(event: &MouseEvent) -> bool {
    let Some(board) = browser::find(".stage [role=grid]") else { return false };
    let board = board.get_bounding_client_rect();
    let is_near = |place: i32, from: f64, to: f64| (from - NEAR..to + NEAR).contains(&place.into());
    is_near(event.client_x(), board.left(), board.right())
        && is_near(event.client_y(), board.top(), board.bottom())
}

/// The ways to go on with the same board.
fn sequels(game: GameScreen) -> Vec<View> {
    let GameScreen { app, hud, handle, .. } = game;
    if game.host().is_some() {
        return Vec::new();
    }
    let mut buttons = of_features(game, ResultArea::Sequels);
    if hud.facts.get().ruleset.is_competitive() {
        buttons.push(button("pill", say(app, Lang::same_board), handle.to(Controller::same_board)));
    }
    buttons
}

fn of_features(game: GameScreen, area: ResultArea) -> Vec<View> {
    let Some(Report { ending, .. }) = game.hud.report.get() else { return Vec::new() };
    let finished =
        Finished { ruleset: game.hud.facts.get().ruleset, ending, is_local: game.host().is_none() };
    game.app.views(Area::Result(area, finished))
}

/// It comes from the worker.
fn medal(hud: Hud) -> View {
    let content = View::from_dynamic(move || {
        let medal = hud.recorded.get_clone().and_then(|recorded| recorded.details.medal);
        let Some(MedalWords { key, name, gap, times }) = medal else { return View::new() };
        view! { i(class=format!("medal {key}")) p { strong { (name) } " " (gap) } small { (times) } }
    });
    view! { div(class="medal-won", aria-live="polite") { (content) } }
}

/// The proof that the board shows, after a loss that logic would have spared.
fn proof(hud: Hud) -> View {
    View::from_dynamic(move || {
        let Some(proof) = hud.recorded.get_clone().and_then(|recorded| recorded.proof) else {
            return View::new();
        };
        let steps = proof.pages.into_iter().map(|page| page.text).chain([proof.conclusion]);
        let steps = Vec::from_iter(steps.map(|text| view! { li { (text) } }));
        view! { ol(class="loss-proof", tabindex="0") { (steps) } }
    })
}

/// The speed player's figures. They come from the worker, and their place is kept for them.
fn speed_figures(hud: Hud) -> View {
    let content = View::from_dynamic(move || {
        let ResultDetails { figures, standing, is_best, .. } =
            hud.recorded.get_clone().unwrap_or_default().details;
        let figures: Vec<View> = figures
            .into_iter()
            .map(|[name, value]| view! { li { (name) " " strong { (value) } } })
            .collect();
        let class = if is_best { "best" } else { "" };
        view! { ul { (figures) } p(class=class) { (standing) } }
    });
    view! { div(class="speed-figures", aria-live="polite") { (content) } }
}

fn strip(game: GameScreen) -> View {
    let GameScreen { app, hud, handle, .. } = game;
    let lang = app.lang();
    let outcome = hud.report.get().map_or_else(String::new, |report| {
        let heading = if report.ending == Ending::Won { lang.you_won() } else { lang.you_lost() };
        format!("{heading} · {}", words::exact_time(lang, report.time))
    });
    let bring_back = move || hud.card.set(Card::Up);
    if app.by_keys.get() {
        focus_on_mount(".strip .primary");
    }
    let mut buttons = vec![
        button("plank", say(app, Lang::show_result), bring_back),
        button("plank primary", say(app, Lang::play_again), handle.to(Controller::restart)),
    ];
    if !game.can_restart() {
        buttons.pop();
    }
    let speed = speed_figures(hud);
    let sequels = sequels(game);
    view! { div(class="strip") { strong { (outcome) } (speed) (sequels) (buttons) } }
}
