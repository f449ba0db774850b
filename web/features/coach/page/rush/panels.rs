//! What Rush shows: its rules, the clock and the score, the result, and the misses.

use mineshaft_coach::rush::{Answer, BONUS, Invitation, PENALTY, Rush, STREAK};
use mineshaft_shell::widgets::{button, focus_on_mount, live, say};
use mineshaft_shell::words::Message;
use mineshaft_shell::{address, browser};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{Attempt, Phase, RushScreen};
use crate::coach::page::RUSH_KEY;
use crate::coach::page::posed::{self, Reply};
use crate::common::sharing::Shared;
use crate::common::widgets;
use crate::messages::*;

/// The clock turns red this many seconds before the end.
const LAST_SECONDS: u64 = 15;

pub fn view(screen: RushScreen) -> View {
    let phase = create_selector(move || screen.phase.get());
    let is_on_board =
        create_selector(move || matches!(phase.get(), Phase::Playing | Phase::Studying(_)));
    View::from_dynamic(move || {
        let app = screen.coach.app;
        if is_on_board.get() {
            return untrack(|| on_board(screen, phase));
        }
        let content = if phase.get() == Phase::Over { result } else { rules };
        untrack(|| {
            let sheet = widgets::sheet(app, Lang::rush, content(screen));
            if app.by_keys.get() {
                focus_on_mount(".rush-card .primary");
            }
            sheet
        })
    })
}

fn rules(screen: RushScreen) -> View {
    let app = screen.coach.app;
    let lang = app.lang();
    let Attempt { rush, invitation, began, .. } = screen.attempt.get_clone();
    let goal = match (began, invitation) {
        (Some(_), _) => Some((lang.rush_paused(), clock_text(rush.time_left().div_ceil(1_000)))),
        (None, Some(Invitation { score, .. })) => Some((lang.rush_to_beat(), score.to_string())),
        (None, None) => None,
    };
    let goal = goal.map_or_else(View::new, |(name, figure)| {
        view! { p(class="goal") { (name) " " strong { (figure) } } }
    });
    let is_seen =
        began.is_none() && screen.coach.rush_scores.with(|scores| scores.0.has_tried(rush.seed));
    let seen = if is_seen { lang.rush_seen() } else { "" };
    let fault = live(move || screen.fault.get_clone().unwrap_or_default());
    let name = if began.is_some() { Lang::continue_game as Message } else { Lang::rush_start };
    let start = button("plank primary", say(app, name), move || screen.start());
    view! {
        div(class="rush-card") {
            (goal)
            p { (lang.rush_rules(STREAK, BONUS / 1_000, PENALTY / 1_000)) }
            small { (seen) }
            p(class="fault-text", role="alert") { (fault) }
            (start)
        }
    }
}

fn on_board(screen: RushScreen, phase: ReadSignal<Phase>) -> View {
    let app = screen.coach.app;
    let lang = app.lang();
    let place = create_selector(move || screen.place());
    let is_found =
        create_selector(move || place.get().and_then(|place| screen.shown(place)).is_some());
    let shown = create_memo(move || {
        is_found.track();
        place.get().and_then(|place| untrack(|| screen.shown(place)))
    });
    let board = posed::board(app, shown, screen.steps, move |reply| screen.answer(reply));
    let is_playing = phase.get() == Phase::Playing;
    let panel = if is_playing {
        standing(screen, move || shown.with(|shown| Some(shown.as_ref()?.posed.mines_left())))
    } else {
        let proof = View::from_dynamic(move || {
            let shown = shown.get_clone();
            untrack(|| {
                shown.and_then(|it| Some(it.posed.explanation(lang, it.reply?, screen.steps)))
            })
            .unwrap_or_default()
        });
        view! { div(class="proof", aria-live="polite") { (proof) } }
    };
    let misses = screen.rush(|rush| rush.misses().count());
    let details = live(move || match phase.get() {
        Phase::Studying(miss) => lang.rush_miss_number(miss + 1, misses),
        _ => lang.drill_task().into(),
    });
    // Its name changes with the position, so that a double tap acts once.
    let action = live(move || match phase.get() {
        Phase::Studying(miss) if miss + 1 < misses => lang.rush_next_miss(miss + 2),
        Phase::Studying(_) => lang.show_result().into(),
        _ => lang.rush_skip(place.get().map_or(0, |(index, _)| index + 1), PENALTY / 1_000),
    });
    let go = button("plank go", action, move || match phase.get() {
        Phase::Studying(miss) if miss + 1 < misses => screen.phase.set(Phase::Studying(miss + 1)),
        Phase::Studying(_) => screen.phase.set(Phase::Over),
        _ => screen.answer(Reply::GaveUp),
    });
    let top = widgets::top(app, lang.rush().into(), details, Vec::new());
    let class =
        if is_playing { "game board-screen school rush" } else { "game board-screen school" };
    view! {
        div(class=class) {
            (top)
            div(class="field") { (board) }
            section(class="side", tabindex="0", aria-label=lang.rush()) { (panel) }
            div(class="onward") { (go) }
        }
    }
}

fn standing(screen: RushScreen, mines_left: impl Fn() -> Option<u32> + 'static) -> View {
    let lang = screen.coach.app.lang();
    let seconds = create_selector(move || screen.rush(Rush::time_left).div_ceil(1_000));
    let answers = create_selector(move || screen.rush(|rush| rush.answers.len()));
    let rush = move || {
        answers.track();
        screen.attempt.get_clone_untracked().rush
    };
    let clock = live(move || clock_text(seconds.get()));
    let clock_class = move || if seconds.get() <= LAST_SECONDS { "fault-text" } else { "" };
    let score = live(move || rush().score().to_string());
    let mines = live(move || mines_left().map(|mines| mines.to_string()).unwrap_or_default());
    let streak = move || (rush().streak() % STREAK).to_string();
    // It is built anew for each answer, which starts its animation again.
    let news = View::from_dynamic(move || {
        let rush = rush();
        let (class, text) = match rush.answers.last() {
            None => return View::new(),
            Some(Answer::Right) if rush.streak() % STREAK == 0 => {
                ("gained", lang.rush_bonus(BONUS / 1_000))
            }
            Some(Answer::Right) => ("gained", lang.drill_right().into()),
            Some(Answer::Missed(_)) => ("fault-text", lang.rush_penalty(PENALTY / 1_000)),
        };
        view! { b(class=class) { (text) span(class="unseen") { " " (rush.score()) } } }
    });
    view! {
        dl {
            div { dt { (lang.time()) } " " dd(class=clock_class) { span(role="timer") { (clock) } } " " }
            div { dt { (lang.rush_score()) } " " dd { (score) } " " }
            div { dt { (lang.mines_left()) } " " dd { (mines) } " " }
        }
        progress(max=STREAK.to_string(), value=streak, aria-label=lang.rush_streak())
        p(class="rush-news", aria-live="assertive") { (news) }
    }
}

fn result(screen: RushScreen) -> View {
    let app = screen.coach.app;
    let lang = app.lang();
    let Attempt { rush, invitation, is_first_try, best_before, .. } = screen.attempt.get_clone();
    let score = rush.score();
    let scores = screen.coach.rush_scores.get_clone().0;
    let remarks = [
        (is_first_try && score > best_before).then(|| lang.rush_new_best().into()),
        (!is_first_try).then(|| lang.rush_seen().into()),
        invitation.map(|invitation| lang.rush_friend_scored(invitation.score)),
    ];
    let remarks = Vec::from_iter(remarks.into_iter().flatten()).join(" ");
    let bests = [
        (lang.rush_best_today(), scores.best_on(browser::today())),
        (lang.rush_best_ever(), scores.best()),
    ];
    let bests =
        Vec::from(bests.map(|(name, best)| view! { div { dt { (name) } " " dd { (best) } " " } }));
    let mut buttons =
        vec![button("plank primary", say(app, Lang::play_again), move || screen.start_afresh())];
    let misses = rush.misses().count();
    if misses > 0 {
        let study = move || screen.phase.set(Phase::Studying(0));
        buttons.push(button("plank", lang.rush_study(misses).into(), study));
    }
    buttons.push(button("plank", say(app, Lang::rush_send), move || {
        let link = Invitation { seed: rush.seed, score }.to_link();
        let text = format!(
            "{}\n{}",
            lang.rush_shared(score),
            address::with_query(&format!("{RUSH_KEY}={link}"))
        );
        spawn_local(screen.coach.sharing.send(Shared { text, picture: None }));
    }));
    view! {
        div(class="rush-card") {
            p(class="goal") { (lang.rush_score()) " " strong { (score) } }
            strong(class="outcome") { (remarks) }
            dl(class="totals two") { (bests) }
            (buttons)
        }
    }
}

fn clock_text(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
