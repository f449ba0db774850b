//! A position that has been posed: its board, the verdict on an answer, and its proof.

use std::cell::RefCell;
use std::rc::Rc;

use mineshaft_coach::advice::{Advice, Mark};
use mineshaft_protocol::Answer;
use mineshaft_protocol::coaching::Problem;
use mineshaft_rules::{Cell, Position, Tile};
use mineshaft_shell::app::App;
use mineshaft_shell::board::Board;
use mineshaft_shell::browser;
use mineshaft_text::Lang;
use mineshaft_view::aids::Aids;
use mineshaft_view::editor::Editor;
use sycamore::prelude::*;

use crate::common::steps::Steps;
use crate::common::widgets::when;
use crate::messages::*;

pub struct Posed {
    pub problem: Problem,
    pub position: Position,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    /// With the cell's index.
    Dug(u32),
    GaveUp,
}

/// What a board shows.
#[derive(Clone)]
pub struct Shown {
    pub posed: Rc<Posed>,
    /// Once there is one, the proof shows too.
    pub reply: Option<Reply>,
}

impl Posed {
    pub fn of(answer: Answer<Problem>, lang: Lang) -> Answer<Rc<Self>> {
        let problem = answer?;
        let position = problem.view.unpack().ok_or(lang.drill_not_found())?;
        Ok(Rc::new(Self { problem, position }))
    }

    /// A cell that merely happens to be safe is a miss.
    pub fn is_right(&self, reply: Reply) -> bool {
        matches!(reply, Reply::Dug(index) if self.problem.odds.percents[index as usize] == 0)
    }

    pub fn mines_left(&self) -> u32 {
        let position = &self.position;
        let is_found = |&cell: &Cell| matches!(position.tile(cell), Tile::Flag | Tile::Exploded);
        position.mines().saturating_sub(position.grid().cells().filter(is_found).count() as u32)
    }

    /// The verdict, and only now the pattern's name and its proof.
    pub fn explanation(&self, lang: Lang, reply: Reply, steps: Steps) -> View {
        let (class, remark) = match reply {
            Reply::GaveUp => ("", lang.drill_given_up().into()),
            Reply::Dug(index) => match self.problem.odds.percents[index as usize] {
                0 => ("", lang.drill_right().into()),
                100 => ("fault-text", lang.drill_mine().into()),
                percent => ("fault-text", lang.drill_risky(percent)),
            },
        };
        let advice = self.problem.advice.clone();
        let summary = lang.name_and_value(&advice.title, &advice.conclusion);
        let steps = steps.list(advice);
        view! { h3(class=class) { (remark) } p { (summary) } (steps) }
    }
}

impl Shown {
    fn aids(&self) -> Aids {
        let Problem { advice, lost_at, .. } = &self.posed.problem;
        let (mut advice, marked) = match self.reply {
            None => (Advice::default(), *lost_at),
            Some(reply @ Reply::Dug(index)) if !self.posed.is_right(reply) => {
                (advice.clone(), Some(index))
            }
            Some(_) => (advice.clone(), None),
        };
        advice.glance.marks.extend(marked.map(|index| (index, Mark::Tried)));
        Aids::for_explanation(None, advice, self.posed.position.grid())
    }
}

/// One board serves for position after position, so that the next is painted within the event that
/// asks for it. `on_reply` hears of a dig on a position that has had none.
pub fn board(
    app: App,
    shown: ReadSignal<Option<Shown>>,
    steps: Steps,
    on_reply: impl Fn(Reply) + Copy + 'static,
) -> View {
    let on_tap = move |cell, is_long_press: bool| {
        let Some(Shown { posed, reply: None }) = shown.get_clone_untracked() else { return };
        if !is_long_press && posed.position.tile(cell).can_open() {
            on_reply(Reply::Dug(posed.position.grid().index(cell) as u32));
        }
    };
    let mount = move |stage: NodeRef| {
        let Some(Shown { posed: mut loaded, .. }) = shown.get_clone_untracked() else { return };
        let content = Rc::new(RefCell::new(Editor::new(loaded.position.clone())));
        let board = Board::mount_for_taps(app, stage, content.clone(), on_tap);
        board.view().focus_if_by_keys();
        steps.connect(board.clone());
        create_effect(move || {
            let Some(shown) = shown.get_clone() else { return };
            untrack(|| {
                if !Rc::ptr_eq(&loaded, &shown.posed) {
                    loaded = shown.posed.clone();
                    content.replace(Editor::new(loaded.position.clone()));
                    board.view().aids = Aids::default();
                    browser::blur();
                    board.view().load();
                    board.view().focus_if_by_keys();
                }
                board.view().show_with(shown.aids());
            });
        });
    };
    when(
        move || shown.with(Option::is_some),
        move || {
            let stage = create_node_ref();
            on_mount(move || mount(stage));
            view! { div(r#ref=stage, class="stage") }
        },
    )
}
