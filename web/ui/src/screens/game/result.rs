//! The result card, and the strip that is left of it while it is put aside.

use mineshaft_engine::challenge::Challenge;
use mineshaft_engine::linking::{has_club, has_endless, has_speed_play};
use mineshaft_engine::state::{Ending, Report};
use mineshaft_records::result::ResultDetails;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use web_sys::MouseEvent;

use super::controller::{Controller, Handle};
use super::hud::{Card, Hud};
use super::run;
use crate::app::{self, App};
use crate::full::challenging;
use crate::full::club::remote;
use crate::messages::*;
use crate::screen::Screen;
use crate::widgets::{Icon, button, focus_on_mount, labelled, live, on_escape, say};
use crate::words::{self, Message};
use crate::{browser, navigation};

/// A tap that misses the board by no more than this, in CSS pixels, was meant for it.
const NEAR: f64 = 24.0;

pub fn view(app: App, hud: Hud, handle: Handle) -> View {
    if has_club() && app.screen.get_untracked() == Screen::Room {
        return View::new();
    }
    View::from_dynamic(move || match (hud.card.get(), hud.report.get_untracked()) {
        (Card::Up, Some(report)) => untrack(|| card(app, hud, report, handle)),
        (Card::Aside, _) => untrack(|| strip(app, hud, handle)),
        _ => View::new(),
    })
}

fn card(app: App, hud: Hud, report: Report, handle: Handle) -> View {
    let lang = app.lang();
    let (class, heading, cause) = match report.ending {
        Ending::Won => ("panel result won", lang.you_won(), lang.ending_won()),
        Ending::OpenedMine => ("panel result lost", lang.you_lost(), lang.ending_mine()),
        Ending::ChordOverWrongFlag => {
            ("panel result lost", lang.you_lost(), lang.ending_wrong_flag())
        }
    };
    let figure = |name: Message, value: String| {
        let name = name(lang);
        view! { div { dt { (name) } " " dd { (value) } " " } }
    };
    let mut figures = Vec::new();
    if let Some((floor, _)) = hud.facts.get().depth.filter(|_| has_endless()) {
        figures.push(figure(Lang::floor, floor.to_string()));
        let best = Some(hud.best_depth.get()).filter(|&best| best > 0);
        figures.extend(best.map(|best| figure(Lang::best_depth, best.to_string())));
    }
    let (class, picture) = match has_endless().then(|| run::ending::view(app, hud)).flatten() {
        Some((shaft, ore)) => {
            figures.push(figure(Lang::ore_found, ore.to_string()));
            ("panel result lost run-end", shaft)
        }
        None => (class, view! { div(class="emblem") }),
    };
    figures.extend([
        figure(Lang::time, words::exact_time(lang, report.time)),
        figure(Lang::board_score, words::grouped(report.board_score)),
        figure(Lang::total_score, words::grouped(report.total_score)),
    ]);

    let leave = move || {
        if remote::current().is_some() { navigation::back(app) } else { navigation::to_title(app) }
    };
    let put_aside = move || hud.card.set(Card::Aside);
    on_escape(put_aside);
    focus_on_mount(".result .primary");
    let details = hud.facts.get().describe(lang);
    let ruleset = hud.facts.get().ruleset;
    // A link would give the club's daily run away.
    let can_share =
        (ruleset.day().is_some() || ruleset.has_strata()) && remote::current().is_none();
    let actions = if can_share { "actions with-share" } else { "actions" };
    let mut buttons = vec![
        button("plank primary", say(app, Lang::play_again), handle.to(Controller::restart)),
        button(if can_share { "quiet" } else { "plank" }, say(app, Lang::menu), leave),
        button("quiet", labelled(app, Icon::Eye, Lang::view_board), put_aside),
        button("quiet", labelled(app, Icon::Play, Lang::watch_replay), app.requesting(app::REPLAY)),
    ];
    if let Some(owner) = remote::owner() {
        buttons[1] = button(
            if owner.can_restart() { "plank" } else { "plank primary" },
            say(app, Lang::club),
            leave,
        );
        buttons.drain(..usize::from(!owner.can_restart()));
    }
    if can_share {
        buttons.insert(1, button("plank", say(app, Lang::share), app.requesting(app::SHARE)));
    }
    let mut coaching = Vec::new();
    if report.ending != Ending::Won {
        coaching.push(button(
            "pill",
            labelled(app, Icon::Bulb, Lang::show_why),
            app.requesting(app::WHY),
        ));
        coaching.push(button("pill", say(app, Lang::retry), app.requesting(app::RETRY)));
    }
    if ruleset.day().is_some() {
        coaching.push(button("pill", say(app, Lang::daily), app.requesting(Screen::Daily.name())));
    }
    coaching.extend(sequels(app, hud, handle));
    let cause = live(move || {
        let turned = usize::from(hud.is_turned.get());
        let found = hud.recorded.get_clone().map(|recorded| recorded.why_lost[turned].clone());
        found.filter(|found| !found.is_empty()).unwrap_or_else(|| cause.into())
    });
    let (proof, speed, verdict) = (proof(hud), speed_figures(hud), verdict(app, hud));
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
fn sequels(app: App, hud: Hud, handle: Handle) -> Vec<View> {
    let ruleset = hud.facts.get().ruleset;
    let is_won = hud.report.get().is_some_and(|report| report.ending == Ending::Won);
    let mut buttons = Vec::new();
    if remote::current().is_some() {
        return buttons;
    }
    if ruleset.is_challenge() {
        buttons.push(button(
            "pill compare",
            say(app, Lang::side_by_side),
            app.requesting(app::COMPARE),
        ));
    } else if is_won && Challenge::is_allowed(ruleset, browser::today()) {
        buttons.push(button(
            "pill",
            say(app, Lang::challenge_friend),
            app.requesting(app::CHALLENGE),
        ));
    }
    if ruleset.is_competitive() {
        buttons.push(button("pill", say(app, Lang::same_board), handle.to(Controller::same_board)));
    }
    buttons
}

/// How a challenge or a ranked game went.
fn verdict(app: App, hud: Hud) -> View {
    if let Some(owner) = remote::owner() {
        return owner.standing();
    }
    let rival = || app.session.get_clone_untracked()?.borrow().rival();
    let Some((report, rival)) =
        hud.report.get().filter(|_| has_speed_play()).and_then(|report| Some((report, rival()?)))
    else {
        return View::new();
    };
    let text =
        challenging::verdict(app.lang(), report.ending == Ending::Won, report.time as u32, &rival);
    view! { strong(class="outcome") { (text) } }
}

/// After a loss under the Strict rule or among the strata, the proof that the board shows.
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
        let ResultDetails { figures, standing, is_best } =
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

fn strip(app: App, hud: Hud, handle: Handle) -> View {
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
    if remote::owner().is_some_and(|owner| !owner.can_restart()) {
        buttons.pop();
    }
    let (speed, sequels) = (speed_figures(hud), sequels(app, hud, handle));
    view! { div(class="strip") { strong { (outcome) } (speed) (sequels) (buttons) } }
}
