//! A playable lesson, a step at a time.

use std::cell::RefCell;
use std::rc::Rc;

use mineshaft_coach::lesson::{Attempt, Remark};
use mineshaft_coach::syllabus::{BASICS, CLASSIC, LESSONS};
use mineshaft_engine::face::Faces;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::variant::Rubble;
use mineshaft_rules::Spec;
use mineshaft_shell::app::App;
use mineshaft_shell::board::{Board, Content};
use mineshaft_shell::remembered::remember_value;
use mineshaft_shell::widgets::{Icon, button, labelled, live, say, toggle};
use mineshaft_shell::words::Message;
use mineshaft_shell::{browser, navigation};
use mineshaft_text::Lang;
use mineshaft_view::aids::Aids;
use sycamore::prelude::*;

use super::{Coach, LESSON_STEP};
use crate::common::steps::Steps;
use crate::common::widgets;
use crate::messages::*;

struct Shown(Attempt);

impl Content for Shown {
    fn faces(&self) -> &dyn Faces {
        &self.0
    }
}

pub(super) fn view(coach: Coach) -> View {
    let Coach { app, training, .. } = coach;
    let lang = app.lang();
    let steps = Steps::new();
    let unfinished = || {
        LESSONS[..CLASSIC]
            .iter()
            .position(|lesson| !training.with(|training| training.0.has_finished(lesson.key)))
    };
    let (number, step) = coach.lesson.get().unwrap_or_else(|| (unfinished().unwrap_or(0), 0));
    remember_value(LESSON_STEP, &(number, step));
    let lesson = &LESSONS[number];
    let stage = create_node_ref();
    let board = create_signal(None::<Board>);
    let attempt = Attempt::new(&lesson.steps[step]);
    let is_last_step = step + 1 == lesson.steps.len();
    let next = if is_last_step { (number + 1, 0) } else { (number, step + 1) };
    let remark = create_signal(Rc::new(Remark::default()));
    let to_do = create_signal(String::new());
    let mines_left = create_signal(attempt.mines_left());
    let attempt = create_signal(Rc::new(RefCell::new(Shown(attempt))));
    let done = create_signal(false);
    let flagging = create_signal(false);

    let act = move |action: &dyn Fn(&mut Attempt) -> Remark| {
        let Some(board) = board.get_clone() else { return };
        if done.get() {
            return;
        }
        let attempt = attempt.get_clone();
        let said = action(&mut attempt.borrow_mut().0);
        let attempt = &attempt.borrow().0;
        let advice = attempt.with_rings(said.advice.clone());
        board.view().show_with(Aids::for_explanation(said.odds.clone(), advice, attempt.grid()));
        let left = attempt.mines_left();
        let is_done = attempt.is_done();
        let has_remark = is_done || !said.text.is_empty();
        remark.set(Rc::new(said));
        to_do.set(attempt.to_do(lang));
        mines_left.set(left);
        if is_done {
            if is_last_step {
                app.change(training, |training| training.0.finish(lesson.key));
            }
            remember_value(LESSON_STEP, &next);
            done.set(true);
            browser::focus(".onward .primary");
        }
        scroll_panel(has_remark);
    };
    on_mount(move || {
        let on_tap = move |cell, is_second: bool| {
            act(&|attempt| attempt.tap(cell, is_second != flagging.get(), lang))
        };
        let mounted = Board::mount_for_taps(app, stage, attempt.get_clone(), on_tap);
        mounted.view().focus_if_by_keys();
        steps.connect(mounted.clone());
        board.set(Some(mounted));
        act(&|_| Remark::default());
    });

    let is_ready = is_last_step && number + 1 >= BASICS;
    let feedback = View::from_dynamic(move || {
        let remark = remark.get_clone();
        let text = remark.text.clone();
        let steps = steps.list(remark.advice.clone());
        let praise = if done.get() { lang.lesson_step_done() } else { "" };
        let advice =
            if done.get() && is_ready && number + 1 == BASICS { lang.lesson_ready() } else { "" };
        view! { strong { (praise) " " (text) } " " (advice) (steps) }
    });
    let buttons = View::from_dynamic(move || {
        if done.get() {
            return onward(app, coach, next, is_ready.then(|| easy_game(app, number)));
        }
        let tools =
            [(false, Icon::Pick, Lang::tool_dig as Message), (true, Icon::Flag, Lang::tool_flag)]
                .map(|(flags, picture, name)| {
                    let tool = toggle(
                        "",
                        labelled(app, picture, name),
                        move || flagging.get() == flags,
                        move || flagging.set(flags),
                    );
                    view! { div { (tool) } }
                });
        let help = button("pill", labelled(app, Icon::Bulb, Lang::show_me), move || {
            act(&|attempt| attempt.help(lang))
        });
        let tools = Vec::from(tools);
        view! { (help) div(class="tool") { (tools) } }
    });
    let place = lang.lesson_place(number + 1, LESSONS.len(), step + 1, lesson.steps.len());
    let top = widgets::top(app, (lesson.name)(lang), place.into(), Vec::new());
    let text = (lesson.steps[step].text)(lang);
    let left = live(move || lang.mines_remaining(mines_left.get()));
    view! {
        div(class="game board-screen school") {
            (top)
            div(class="field") { div(r#ref=stage, class="stage", aria-describedby="task") }
            section(class="side", tabindex="0", aria-label=lang.coach()) {
                p(id="task", role="status") { (text) " " small { strong { (to_do.get_clone()) } " " (left) } }
                div(class="proof remark", aria-live="polite") { (feedback) }
            }
            div(class="onward") { (buttons) }
        }
    }
}

/// A small screen's panel cannot show both the task and a remark, so it shows whichever is newer.
fn scroll_panel(to_remark: bool) {
    if let Some((panel, task)) = browser::find(".side").zip(browser::find("#task")) {
        let below_task = task.offset_height();
        panel.set_scroll_top(if to_remark { below_task } else { 0 });
    }
}

/// An Easy board on which to try what a lesson taught.
fn easy_game(app: App, number: usize) -> Ruleset {
    let lesson = &LESSONS[number];
    let settings = app.settings.get_clone_untracked();
    let board = Spec::levels(lesson.steps[0].grid)[0];
    match Rubble::new(settings.rubble.percent().max(20)) {
        Some(rubble) if lesson.key == "rubble" => {
            Ruleset::no_guess(board, settings.grade).with_rubble(rubble)
        }
        _ => settings.classic(board),
    }
}

/// After a variant's lesson, its game comes before the lesson on another variant.
fn onward(app: App, coach: Coach, next: (usize, usize), game: Option<Ruleset>) -> View {
    let plays_first = game.is_some() && next.0 >= CLASSIC;
    let class = |is_first| if is_first { "plank primary" } else { "plank" };
    let go_on = (next.0 < LESSONS.len()).then(|| {
        button(
            class(!plays_first),
            say(app, if next.1 == 0 { Lang::next_lesson } else { Lang::next }),
            move || coach.open_lesson(Some(next)),
        )
    });
    let play = game.map(|ruleset| {
        button(class(plays_first), say(app, Lang::play_easy), move || {
            navigation::play(app, ruleset.into())
        })
    });
    go_on.into_iter().chain(play).collect::<Vec<_>>().into()
}
