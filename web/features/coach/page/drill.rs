//! Drills: an endless stream of rated positions, with the proof after each.

use std::rc::Rc;

use mineshaft_coach::habits;
use mineshaft_coach::training::{Exercise, Last};
use mineshaft_protocol::Answer;
use mineshaft_protocol::coaching::{PoseDrill, PosePuzzle};
use mineshaft_rules::Rng;
use mineshaft_shell::browser;
use mineshaft_shell::remembered::{recall_value, remember_value};
use mineshaft_shell::widgets::{button, live};
use mineshaft_shell::worker::Worker;
use serde::{Deserialize, Serialize};
use sycamore::prelude::*;

use super::posed::{self, Posed, Reply, Shown};
use super::recent_games::{self, RecentGames};
use super::{Coach, DRILL_UNDER_WAY, rating};
use crate::common::steps::Steps;
use crate::common::{requests, widgets};
use crate::messages::*;

/// What a reload keeps.
#[derive(Clone, Default, Serialize, Deserialize)]
struct UnderWay {
    /// With the seed of its position.
    unanswered: Option<(Exercise, u64)>,
    right: u32,
    tried: u32,
}

#[derive(Clone, Copy)]
struct Drill {
    coach: Coach,
    steps: Steps,
    worker: Signal<Worker>,
    recent: Signal<RecentGames>,
    under_way: Signal<UnderWay>,
    /// `None` while the player waits for the next.
    shown: Signal<Option<Shown>>,
    /// It is found while the player reads the proof of the last.
    next: Signal<Option<Answer<Rc<Posed>>>>,
    /// Why there is no position.
    fault: Signal<Option<String>>,
    /// What the last answer did to the rating.
    change: Signal<i64>,
}

/// With no pattern, the coach chooses.
pub(super) fn view(coach: Coach) -> View {
    let app = coach.app;
    let lang = app.lang();
    let pattern = coach.drilled.get();
    let drill = Drill {
        coach,
        steps: Steps::new(),
        worker: create_signal(Worker::default()),
        recent: recent_games::follow(app),
        under_way: create_signal(recall_value(DRILL_UNDER_WAY).unwrap_or_default()),
        shown: create_signal(None),
        next: create_signal(None),
        fault: create_signal(None),
        change: create_signal(0),
    };
    create_effect(move || {
        drill.under_way.with(|under_way| remember_value(DRILL_UNDER_WAY, under_way))
    });
    match drill.under_way.get_clone().unanswered {
        Some((exercise, seed)) => drill.ask_for(exercise, seed),
        None => drill.choose_next(None),
    }
    let board = posed::board(app, *drill.shown, drill.steps, move |reply| drill.answer(reply));
    let panel = View::from_dynamic(move || drill.panel());
    let details = live(move || drill.standing());
    let action = live(move || if drill.is_over() { lang.next() } else { lang.show_me() }.into());
    let go = button("plank go", action, move || {
        if drill.is_over() { drill.go_on() } else { drill.answer(Reply::GaveUp) }
    });
    let title = pattern.map_or(lang.drills().into(), |idea| lang.drills_of(idea.name(lang)));
    let top = widgets::top(app, title, details, Vec::new());
    view! {
        div(class="game board-screen school") {
            (top)
            div(class="field") { (board) }
            section(class="side", tabindex="0", aria-label=lang.coach()) { div(class="proof", aria-live="polite") { (panel) } }
            div(class="onward") { (go) }
        }
    }
}

impl Drill {
    fn is_over(self) -> bool {
        self.fault.with(Option::is_some)
            || self.shown.with(|shown| shown.as_ref().is_some_and(|shown| shown.reply.is_some()))
    }

    fn standing(self) -> String {
        let lang = self.coach.app.lang();
        let rating = rating::figure(self.coach.training.with(|training| training.0.rating()));
        let rating = lang.name_and_value(lang.rating(), rating);
        match self.under_way.with(|under_way| (under_way.right, under_way.tried)) {
            (_, 0) => rating,
            (right, tried) => format!("{rating} · {}", lang.drill_score(right, tried)),
        }
    }

    fn panel(self) -> View {
        let lang = self.coach.app.lang();
        if let Some(cause) = self.fault.get_clone() {
            return view! { h3(class="fault-text") { (cause) } };
        }
        let Some(Shown { posed, reply }) = self.shown.get_clone() else {
            return view! { p(class="waiting") { (lang.hint_thinking()) } };
        };
        let Some(reply) = reply else {
            let (heading, task) = match posed.problem.lost_at {
                Some(_) => (lang.drill_puzzle(), lang.drill_puzzle_task()),
                None => (lang.drill_heading(), lang.drill_task()),
            };
            let left = lang.mines_remaining(posed.mines_left());
            return view! { h3 { (heading) } p { (task) } p { (left) } };
        };
        let (class, change) = match self.change.get() {
            0 => ("rating-change", String::new()),
            points @ 1.. => ("rating-change gained", format!("+{points}")),
            points => ("rating-change", format!("−{}", -points)),
        };
        let explanation = untrack(|| posed.explanation(lang, reply, self.steps));
        let rated = lang.drill_rated(posed.problem.difficulty.rating);
        view! { b(class=class) { (change) } (explanation) small { (rated) } }
    }

    /// The player's own games join in once they have been looked through.
    fn choose_next(self, last: Option<Last>) {
        let mut rng = Rng::new(browser::random_seed());
        let training = self.coach.training.get_clone_untracked().0;
        let RecentGames { digests, puzzles, .. } = self.recent.get_clone_untracked();
        let exercise = match self.coach.drilled.get_untracked() {
            Some(idea) => training.position(Some(idea), last.as_ref(), &mut rng),
            None => training.next(&habits::weak(&digests), &puzzles, last.as_ref(), &mut rng),
        };
        self.ask_for(exercise, rng.next_seed());
    }

    fn ask_for(self, exercise: Exercise, seed: u64) {
        let app = self.coach.app;
        self.under_way.update(|under_way| under_way.unanswered = Some((exercise.clone(), seed)));
        let worker = self.worker.get_clone_untracked();
        let on_answer = move |answer| {
            self.next.set(Some(Posed::of(answer, app.lang())));
            if self.shown.with(Option::is_none) {
                self.go_on();
            }
        };
        match exercise {
            Exercise::Position(wanted) => {
                requests::ask_own(app, &worker, &PoseDrill { wanted, seed }, on_answer)
            }
            Exercise::Puzzle(id) => {
                let id = id.try_into().expect("it was written from an id");
                requests::ask_own(app, &worker, &PosePuzzle(id), on_answer);
            }
        }
    }

    fn go_on(self) {
        if self.fault.take().is_some() {
            return self.choose_next(None);
        }
        let next = self.next.take().transpose();
        self.shown.set(next.clone().ok().flatten().map(|posed| Shown { posed, reply: None }));
        self.fault.set(next.err());
    }

    fn answer(self, reply: Reply) {
        let Coach { app, training, .. } = self.coach;
        let Some(Shown { posed, reply: None }) = self.shown.get_clone() else { return };
        let Some((exercise, _)) = self.under_way.get_clone().unanswered else { return };
        let difficulty = posed.problem.difficulty.clone();
        let is_right = posed.is_right(reply);
        let points = || i64::from(training.with_untracked(|training| training.0.rating().points));
        let before = points();
        let date = browser::date();
        app.change(training, |training| training.0.answer(&exercise, &difficulty, is_right, date));
        self.change.set(points() - before);
        self.under_way.update(|under_way| {
            under_way.right += u32::from(is_right);
            under_way.tried += 1;
        });
        self.shown.set(Some(Shown { posed, reply: Some(reply) }));
        self.choose_next(Some(Last { exercise, difficulty }));
        browser::focus(".onward .go");
    }
}
