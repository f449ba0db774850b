//! The result card, and the strip that is left of it while it is put aside.

use mineshaft_engine::state::{Ending, Report};
use mineshaft_records::medals::MedalWords;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use web_sys::MouseEvent;

use super::controller::Controller;
use super::hud::{Card, Hud};
use super::{GameScreen, ResultCard};
use crate::feature::{Area, Finished, ResultArea};
use crate::messages::*;
use crate::widgets::{button, focus_on_mount, live, on_escape, say};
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
    let GameScreen { app, hud, .. } = game;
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
        (Lang::board_score, words::grouped(lang, report.board_score)),
        (Lang::total_score, words::grouped(lang, report.total_score)),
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
    let (in_sight, folded) = actions(game, report, leave);
    let more = more(game, folded);
    let cause = live(move || {
        let turned = usize::from(hud.is_turned.get());
        let found = hud.recorded.get_clone().map(|recorded| recorded.why_lost[turned].clone());
        found.filter(|found| !found.is_empty()).unwrap_or_else(|| cause.into())
    });
    let medal = medal(hud);
    let proof = proof(hud);
    let standing = standing(hud);
    // A click on the board means to look closer.
    let on_backdrop = move |event: MouseEvent| {
        if is_on_board(&event) { put_aside() } else { leave() }
    };
    // A click needs its press and its release on one element, so a button that was already down
    // when the card came up cannot dismiss it.
    view! {
        div(class="backdrop", on:click=on_backdrop)
        dialog(class=class, "open"="", aria-labelledby="result-heading") {
            header { (picture) h2(id="result-heading") { (heading) } }
            div(class="told", tabindex="0") {
                p(class="cause", aria-live="polite") { (cause) }
                (medal)
                (standing)
                (verdict)
                (proof)
            }
            dl { (figures) }
            div(class="actions") { (in_sight) }
            (more)
        }
    }
}

/// The three buttons at most that stand in sight, and those that go under More.
fn actions(game: GameScreen, report: Report, leave: impl Fn() + 'static) -> (Vec<View>, Vec<View>) {
    let GameScreen { app, handle, .. } = game;
    let mut in_sight = of_features(game, ResultArea::Main);
    let mut folded = of_features(game, ResultArea::Second);
    let second = if folded.is_empty() { suggestion(game, report) } else { Some(folded.remove(0)) };
    if game.can_restart() {
        let (class, list) = if in_sight.is_empty() {
            ("plank primary", &mut in_sight)
        } else {
            ("pill", &mut folded)
        };
        list.push(button(class, say(app, Lang::play_again), handle.to(Controller::restart)));
    }
    let way_back = game.host().map_or(Lang::menu as Message, |host| host.way_back());
    let class = if in_sight.is_empty() { "plank primary" } else { "plank" };
    in_sight.push(button(class, say(app, way_back), leave));
    in_sight.extend(second);
    (in_sight, folded)
}

/// The game's time picks it, so that it varies and yet stays with its card.
fn suggestion(game: GameScreen, report: Report) -> Option<View> {
    if report.ending != Ending::Won || game.host().is_some() {
        return None;
    }
    let suggestions = of_features(game, ResultArea::Suggestion);
    let index = report.time.checked_rem(suggestions.len() as u64)?;
    suggestions.into_iter().nth(index as usize)
}

fn more(game: GameScreen, mut buttons: Vec<View>) -> View {
    let GameScreen { app, hud, .. } = game;
    buttons.push(button("pill", say(app, Lang::view_board), move || hud.card.set(Card::Aside)));
    buttons.extend(of_features(game, ResultArea::More));
    buttons.extend(sequels(game));
    let name = say(app, Lang::more);
    let speed = speed_figures(hud);
    let details = hud.facts.get().describe(app);
    let medal_times = live(move || {
        let medal = hud.recorded.get_clone().and_then(|recorded| recorded.details.medal);
        medal.map(|medal| medal.times).unwrap_or_default()
    });
    let reveal = |_| _ = browser::find(".result details").map(|more| more.scroll_into_view());
    view! {
        details(on:toggle=reveal) {
            summary { (name) }
            div(class="further") { (buttons) }
            (speed)
            small { (medal_times) }
            small { (details) }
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
        let Some(MedalWords { key, name, gap, .. }) = medal else { return View::new() };
        view! { i(class=format!("medal {key}")) p { strong { (name) } " " (gap) } }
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

/// How the game compares with the player's best. It comes from the worker.
fn standing(hud: Hud) -> View {
    let details = move || hud.recorded.get_clone().unwrap_or_default().details;
    let class = move || {
        if details().is_best { "comparison-with-best best" } else { "comparison-with-best" }
    };
    let text = live(move || details().standing);
    view! { p(class=class, aria-live="polite") { (text) } }
}

fn speed_figures(hud: Hud) -> View {
    let figures = View::from_dynamic(move || {
        let figures = hud.recorded.get_clone().unwrap_or_default().details.figures.into_iter();
        Vec::from_iter(figures.map(|[name, value]| view! { li { (name) " " strong { (value) } } }))
    });
    view! { ul(class="speed-figures") { (figures) } }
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
    let standing = standing(hud);
    let sequels = sequels(game);
    view! { div(class="strip") { strong { (outcome) } (speed) (standing) (sequels) (buttons) } }
}
