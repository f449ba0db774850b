//! A playable lesson, a step at a time.

use std::rc::Rc;

use mineshaft_coach::lesson::{Attempt, Remark};
use mineshaft_coach::syllabus::{BASICS, LESSONS};
use mineshaft_play::aids::Aids;
use mineshaft_play::face::Faces;
use mineshaft_play::progress::Mode;
use mineshaft_rules::Spec;
use mineshaft_text::Lang;
use mineshaft_web::app::App;
use mineshaft_web::navigation::{self, Screen};
use mineshaft_web::screens::widgets::{Icon, button, labelled, live, say, toggle};
use mineshaft_web::words::Message;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;

use crate::board::{Shared, StudyBoard, Subject};
use crate::state::{self, Shelf};
use crate::widgets;

impl Subject for Attempt {
    fn faces(&self) -> &dyn Faces {
        self
    }
}

/// With no lesson, it opens the first that is unfinished.
pub fn open(app: App, lesson: Option<usize>) {
    Shelf::get().lesson.set(lesson.map(|lesson| (lesson, 0)));
    navigation::open(app, Screen::Lesson);
}

pub fn screen(app: App) -> View {
    let (lang, shelf) = (app.lang(), Shelf::get());
    let unfinished = || {
        LESSONS
            .iter()
            .position(|lesson| !shelf.training.with(|training| training.has_finished(lesson.key)))
    };
    let (number, step) = shelf.lesson.get().unwrap_or_else(|| (unfinished().unwrap_or(0), 0));
    state::remember(state::LESSON, &number.to_string());
    let (lesson, stage, board) =
        (&LESSONS[number], create_node_ref(), create_signal(None::<Shared<Attempt>>));
    let (attempt, is_last_step) =
        (Attempt::new(&lesson.steps[step]), step + 1 == lesson.steps.len());
    let (remark, mines_left) =
        (create_signal(Rc::new(Remark::default())), create_signal(attempt.mines_left()));
    let (done, flagging) = (create_signal(false), create_signal(false));

    let act = move |action: &dyn Fn(&mut Attempt) -> Remark| {
        let Some(board) = board.get_clone().filter(|_| !done.get()) else { return };
        let mut board = board.borrow_mut();
        let (said, grid) = (action(&mut board.subject), board.subject.grid());
        let advice = board.subject.with_rings(said.advice.clone());
        board.refresh(Aids::for_study(said.odds.clone(), advice, grid));
        let (left, is_done) = (board.subject.mines_left(), board.subject.is_done());
        drop(board);
        remark.set(Rc::new(said));
        mines_left.set(left);
        if is_done {
            if is_last_step {
                app.change(shelf.training, |training| training.finish(lesson.key));
            }
            state::remember(state::LESSON, &(number + usize::from(is_last_step)).to_string());
            done.set(true);
            widgets::focus(".onward .primary");
        }
    };
    on_mount(move || {
        let on_tap = move |cell, is_second: bool| {
            act(&|attempt| attempt.tap(cell, is_second != flagging.get(), lang))
        };
        board.set(Some(StudyBoard::mount_playable(
            app,
            stage.get().unchecked_ref(),
            attempt,
            Rc::new(on_tap),
        )));
        act(&|_| Remark::default());
    });

    let is_ready = is_last_step && number + 1 >= BASICS;
    let feedback = View::from_dynamic(move || {
        let remark = remark.get_clone();
        let (text, steps) = (remark.text.clone(), widgets::steps(remark.advice.clone()));
        let praise = if done.get() { lang.lesson_step_done() } else { "" };
        let advice =
            if done.get() && is_ready && number + 1 == BASICS { lang.lesson_ready() } else { "" };
        view! { strong { (praise) " " (text) } " " (advice) (steps) }
    });
    let buttons = View::from_dynamic(move || {
        if done.get() {
            return onward(
                app,
                if is_last_step { (number + 1, 0) } else { (number, step + 1) },
                is_ready,
            );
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
        let (help, tools) = (
            button("pill", labelled(app, Icon::Bulb, Lang::show_me), move || {
                act(&|attempt| attempt.help(lang))
            }),
            Vec::from(tools),
        );
        view! { (help) div(class="tool") { (tools) } }
    });
    let place = lang.lesson_place(number + 1, LESSONS.len(), step + 1, lesson.steps.len());
    let top = widgets::top(app, (lesson.name)(lang).into(), place.into(), Vec::new());
    let (text, left) =
        ((lesson.steps[step].text)(lang), live(move || lang.mines_remaining(mines_left.get())));
    view! {
        div(class="game bench school") {
            (top)
            div(class="field") { div(r#ref=stage, class="stage", aria-describedby="task") }
            section(class="side", tabindex="0", aria-label=lang.coach()) {
                p(id="task", role="status") { (text) " " small { (left) } }
                div(class="proof remark", aria-live="polite") { (feedback) }
            }
            div(class="onward") { (buttons) }
        }
    }
}

fn onward(app: App, next: (usize, usize), may_play: bool) -> View {
    let go_on = (next.0 < LESSONS.len()).then(|| {
        button(
            "plank primary",
            say(app, if next.1 == 0 { Lang::next_lesson } else { Lang::next }),
            move || {
                Shelf::get().lesson.set(Some(next));
                navigation::open(app, Screen::Lesson);
            },
        )
    });
    let play = may_play.then(|| {
        button(
            if go_on.is_some() { "plank" } else { "plank primary" },
            say(app, Lang::play_easy),
            move || {
                app.start(Mode::Classic(Spec::EASY));
                navigation::open(app, Screen::Game);
            },
        )
    });
    go_on.into_iter().chain(play).collect::<Vec<_>>().into()
}
