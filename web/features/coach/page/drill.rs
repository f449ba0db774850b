//! Drills: one position after another, with the proof after each.

use std::cell::RefCell;
use std::rc::Rc;

use mineshaft_coach::advice::{Advice, Mark};
use mineshaft_coach::habits;
use mineshaft_coach::idea::Idea;
use mineshaft_coach::training::Exercise;
use mineshaft_engine::Millis;
use mineshaft_protocol::Answer;
use mineshaft_protocol::coaching::{PoseDrill, PosePuzzle, Problem};
use mineshaft_records::wording::decimal;
use mineshaft_rules::{Cell, Position, Rng, Tile};
use mineshaft_shell::app::App;
use mineshaft_shell::board::Board;
use mineshaft_shell::browser;
use mineshaft_shell::remembered::{recall_value, remember_value};
use mineshaft_shell::widgets::{button, live};
use mineshaft_shell::worker::Worker;
use mineshaft_text::Lang;
use mineshaft_view::aids::Aids;
use mineshaft_view::editor::Editor;
use serde::{Deserialize, Serialize};
use sycamore::prelude::*;

use super::recent_games::{self, RecentGames};
use super::{Coach, DRILL_UNDER_WAY};
use crate::coach::training::KeptTraining;
use crate::common::steps::Steps;
use crate::common::{requests, widgets};
use crate::messages::*;

struct Posed {
    exercise: Exercise,
    problem: Problem,
    position: Position,
    since: Millis,
}

#[derive(Clone)]
struct Outcome {
    remark: String,
    /// The index of a cell that was not safe.
    missed_at: Option<u32>,
}

/// What a reload keeps.
#[derive(Default, Serialize, Deserialize)]
struct UnderWay {
    /// With the seed of its position.
    unanswered: Option<(Exercise, u64)>,
    score: [u32; 2],
}

#[derive(Clone, Copy)]
struct Drill {
    app: App,
    pattern: Option<Idea>,
    training: Signal<KeptTraining>,
    steps: Steps,
    worker: Signal<Worker>,
    recent: Signal<RecentGames>,
    last: Signal<Option<Exercise>>,
    /// `None` while the next is on its way.
    posed: Signal<Option<Rc<Posed>>>,
    outcome: Signal<Option<Outcome>>,
    /// Right, and tried.
    score: Signal<[u32; 2]>,
}

/// With no pattern, the coach chooses.
pub(super) fn view(coach: Coach) -> View {
    let Coach { app, training, .. } = coach;
    let pattern = coach.drilled.get();
    let lang = app.lang();
    let is_mixed = pattern.is_none();
    let under_way: UnderWay = recall_value(DRILL_UNDER_WAY).unwrap_or_default();
    let drill = Drill {
        app,
        pattern,
        training,
        steps: Steps::new(),
        worker: create_signal(Worker::default()),
        recent: if is_mixed {
            recent_games::follow(app)
        } else {
            create_signal(RecentGames::default())
        },
        last: create_signal(None),
        posed: create_signal(None),
        outcome: create_signal(None),
        score: create_signal(under_way.score),
    };
    let is_ready = create_selector(move || !is_mixed || drill.recent.with(RecentGames::is_whole));
    create_effect(move || {
        if is_ready.get() {
            untrack(|| match under_way.unanswered.clone() {
                Some((exercise, seed)) => drill.pose(exercise, seed),
                None => drill.next(),
            });
        }
    });
    let board = View::from_dynamic(move || {
        drill.posed.get_clone().map_or_else(View::new, |posed| untrack(|| board(drill, posed)))
    });
    let panel = View::from_dynamic(move || panel(drill));
    let details = live(move || match drill.score.get() {
        [_, 0] => String::new(),
        [right, tried] => lang.drill_score(right, tried),
    });
    let action = live(move || {
        if drill.outcome.with(Option::is_some) { lang.next() } else { lang.show_me() }.into()
    });
    let go = button("plank go", action, move || {
        if drill.outcome.with(Option::is_some) { drill.next() } else { drill.answer(None) }
    });
    let top = widgets::top(app, lang.drills().into(), details, Vec::new());
    view! {
        div(class="game board-screen school") {
            (top)
            div(class="field") { (board) }
            section(class="side", tabindex="0", aria-label=lang.coach()) { div(class="proof", aria-live="polite") { (panel) } }
            div(class="onward") { (go) }
        }
    }
}

fn board(drill: Drill, posed: Rc<Posed>) -> View {
    let stage = create_node_ref();
    on_mount(move || {
        let on_tap = move |cell, is_second: bool| {
            if !is_second {
                drill.answer(Some(cell));
            }
        };
        let content = Rc::new(RefCell::new(Editor::new(posed.position.clone())));
        let board = Board::mount_for_taps(drill.app, stage, content, on_tap);
        board.view().focus_if_by_keys();
        drill.steps.connect(board.clone());
        create_effect(move || {
            let Problem { advice, lost_at, .. } = &posed.problem;
            let grid = posed.position.grid();
            let (mut advice, marked) = match drill.outcome.get_clone() {
                Some(Outcome { missed_at, .. }) => (advice.clone(), missed_at),
                None => (Advice::default(), *lost_at),
            };
            advice.glance.marks.extend(marked.map(|index| (index, Mark::Tried)));
            board.view().show_with(Aids::for_explanation(None, advice, grid));
        });
    });
    view! { div(r#ref=stage, class="stage") }
}

fn panel(drill: Drill) -> View {
    let lang = drill.app.lang();
    let posed = drill.posed.get_clone();
    match (drill.outcome.get_clone(), posed) {
        (Some(Outcome { remark, missed_at }), posed) => {
            let advice = posed.map(|posed| posed.problem.advice.clone()).unwrap_or_default();
            let summary = if advice.pages.is_empty() {
                String::new()
            } else {
                lang.name_and_value(&advice.title, &advice.conclusion)
            };
            let class = if missed_at.is_some() { "fault-text" } else { "" };
            let steps = drill.steps.list(advice);
            view! { h3(class=class) { (remark) } p { (summary) } (steps) }
        }
        (None, Some(posed)) => {
            let (name, task) = match &posed.exercise {
                Exercise::Pattern(reason) => (reason.name(lang), lang.drill_task()),
                Exercise::Puzzle(_) => (lang.drill_puzzle().into(), lang.drill_puzzle_task()),
            };
            let position = &posed.position;
            let found = position
                .grid()
                .cells()
                .filter(|&cell| matches!(position.tile(cell), Tile::Flag | Tile::Exploded))
                .count();
            let left = lang.mines_remaining(position.mines() - found as u32);
            view! { h3 { (name) } p { (task) } p { (left) } }
        }
        (None, None) => view! { p(class="waiting") { (lang.hint_thinking()) } },
    }
}

impl Drill {
    fn next(self) {
        let mut rng = Rng::new(browser::random_seed());
        let training = self.training.get_clone().0;
        let RecentGames { digests, puzzles, .. } = self.recent.get_clone();
        let exercise = match self.pattern {
            Some(idea) => training.form_of(idea, &mut rng),
            None => training.next(
                &habits::weak(&digests),
                &puzzles,
                self.last.get_clone().as_ref(),
                &mut rng,
            ),
        };
        self.pose(exercise, rng.next_seed());
    }

    fn pose(self, exercise: Exercise, seed: u64) {
        self.remember(Some((exercise.clone(), seed)));
        self.last.set(Some(exercise.clone()));
        self.posed.set(None);
        self.outcome.set(None);
        let asked = exercise.clone();
        let worker = self.worker.get_clone();
        let on_answer = move |answer: Answer<Problem>| {
            let found = answer.and_then(|problem| {
                Ok((problem.view.unpack().ok_or(self.app.lang().drill_not_found())?, problem))
            });
            match found {
                Ok((position, problem)) => self.posed.set(Some(Rc::new(Posed {
                    exercise,
                    problem,
                    position,
                    since: browser::now(),
                }))),
                Err(cause) => self.outcome.set(Some(Outcome { remark: cause, missed_at: None })),
            }
        };
        match asked {
            Exercise::Pattern(reason) => {
                requests::ask_own(self.app, &worker, &PoseDrill { reason, seed }, on_answer)
            }
            Exercise::Puzzle(id) => {
                let id = id.try_into().expect("it was written from an id");
                requests::ask_own(self.app, &worker, &PosePuzzle(id), on_answer);
            }
        }
    }

    fn remember(self, unanswered: Option<(Exercise, u64)>) {
        let score = self.score.get_untracked();
        remember_value(DRILL_UNDER_WAY, &UnderWay { unanswered, score });
    }

    /// A cell that merely happens to be safe is a miss. So is giving up, with `None`.
    fn answer(self, cell: Option<Cell>) {
        let (Some(posed), true) = (self.posed.get_clone(), self.outcome.with(Option::is_none))
        else {
            return;
        };
        let lang: Lang = self.app.lang();
        let position = &posed.position;
        if cell.is_some_and(|cell| !position.tile(cell).can_open()) {
            return;
        }
        let risk = cell.map(|cell| posed.problem.odds.percents[position.grid().index(cell)]);
        let remark = match risk {
            Some(0) => lang.drill_right(
                lang.seconds(decimal(Some((browser::now() - posed.since) as f64 / 1000.0))),
            ),
            Some(100) => lang.drill_mine().into(),
            Some(percent) => lang.drill_risky(percent),
            None => lang.drill_given_up().into(),
        };
        let right = risk == Some(0);
        self.app.change(self.training, |training| training.0.answer(&posed.exercise, right));
        self.score.update(|[good, tried]| (*good, *tried) = (*good + u32::from(right), *tried + 1));
        self.remember(None);
        let missed_at =
            if right { None } else { cell.map(|cell| position.grid().index(cell) as u32) };
        self.outcome.set(Some(Outcome { remark, missed_at }));
        browser::focus(".onward .go");
    }
}
