//! The board's stage: the position is edited, and the odds and the proof follow.

mod answer;
mod brushes;
mod facts;

use std::cell::RefCell;
use std::rc::Rc;

use mineshaft_coach::advice::{Advice, Odds};
use mineshaft_coach::examination::Examination;
use mineshaft_engine::face::Faces;
use mineshaft_formats::mine;
use mineshaft_protocol::solving::Examine;
use mineshaft_protocol::{Answer, PackedPosition};
use mineshaft_records::json_position;
use mineshaft_rules::{Cell, Excerpt, GridKind, Tile};
use mineshaft_shell::board::{Board, Controls, Input, Target};
use mineshaft_shell::widgets::{Icon, focus_on_mount, icon_button, on_escape};
use mineshaft_shell::worker::Worker;
use mineshaft_shell::{browser, remembered};
use mineshaft_text::Lang;
use mineshaft_view::aids::Aids;
use mineshaft_view::editor::{Brush, Editor};
use mineshaft_view::geometry::CellRange;
use sycamore::prelude::*;
use web_sys::KeyboardEvent;

use super::{Analysis, Stage, kept};
use crate::analysis::edited::EditedBoard;
use crate::common::steps::Steps;
use crate::common::{files, requests, widgets};
use crate::messages::*;

const FLAG: Brush = Brush::Tile(Tile::Flag);
const CAMERA: Icon = Icon::Drawn("M3.5 8h4L9 5.5h6L16.5 8h4v11h-17ZM12 10a3.2 3.2 0 1 0 .01 0Z");

#[derive(Clone, Copy)]
struct Screen {
    analysis: Analysis,
    edited: Signal<Rc<RefCell<EditedBoard>>>,
    /// Is set whenever the position may have changed.
    changed: Signal<()>,
    board: Signal<Option<Board>>,
    steps: Steps,
    worker: Signal<Worker>,
    brush: Signal<Brush>,
    trust_flags: Signal<bool>,
    shows_odds: Signal<bool>,
    /// The cell that is being corrected.
    selected: Signal<Option<Cell>>,
    /// Cells that look like one that has just been corrected to this.
    alike: Signal<Option<(Vec<Cell>, Brush)>>,
    /// `None` while the solver works.
    answer: Signal<Option<Answer<Examination>>>,
}

/// `None` if there is no position yet.
pub(super) fn view(analysis: Analysis) -> Option<View> {
    let app = analysis.app;
    let edited = analysis.board.get_clone()?;
    let screen = Screen {
        analysis,
        edited: create_signal(edited.clone()),
        changed: create_signal(()),
        board: create_signal(None),
        steps: Steps::new(),
        worker: create_signal(Worker::default()),
        brush: remembered::choice(
            "mineshaft.analysis.brush",
            brushes::all().collect(),
            Brush::Tile(Tile::Open(1)),
        ),
        trust_flags: remembered::switch("mineshaft.analysis.trust"),
        shows_odds: remembered::switch("mineshaft.analysis.odds"),
        selected: create_signal(None),
        alike: create_signal(None),
        answer: create_signal(None),
    };
    // The reader's thread has the solver at hand already.
    screen.worker.set(analysis.worker.replace(Worker::default()));
    let is_drawing = screen.is_drawing();
    let stage = create_node_ref();
    on_mount(move || {
        let controls = if is_drawing { Controls::Painting } else { Controls::Taps };
        let board =
            Board::mount(app, stage, edited, controls, Box::new(move |input| screen.input(input)));
        screen.steps.connect(board.clone());
        screen.board.set(Some(board));
        screen.select(None);
        screen.edit(&|_| {});
    });
    browser::listen_in_scope(&browser::window(), "keydown", move |event: &KeyboardEvent| {
        if screen.key(event) {
            event.prevent_default();
        }
    });
    on_escape(move || screen.select(None));
    focus_on_mount(".board-screen h2");

    let tools = vec![
        icon_button(app, widgets::UNDO, Lang::undo, move || screen.undo()),
        icon_button(app, CAMERA, Lang::another_picture, move || analysis.invite()),
    ];
    let top = widgets::top(app, app.lang().solve_my_board().into(), View::new(), tools);
    let answer = answer::view(screen);
    let facts = facts::view(screen);
    let brushes = if is_drawing { brushes::for_drawing(screen) } else { View::new() };
    let side = app.lang().analysis();
    let class =
        if is_drawing { "game board-screen solving" } else { "game board-screen solving checking" };
    Some(view! {
        div(class=class) {
            (top)
            div(class="field") { div(r#ref=stage, class="stage") }
            section(class="side", tabindex="0", aria-label=side) { (answer) (facts) }
            (brushes)
        }
    })
}

impl Screen {
    fn is_drawing(self) -> bool {
        self.analysis.stage.get_untracked() == Stage::Drawing
    }

    /// It follows every change.
    fn read<T>(self, read: impl FnOnce(&EditedBoard) -> T) -> T {
        self.changed.track();
        read(&self.edited.get_clone_untracked().borrow())
    }

    fn input(self, input: Input) {
        let edited = self.edited.get_clone();
        if let Input::Paint(cell, _)
        | Input::Tap(Target { cell: Some(cell), .. })
        | Input::LongPress(Target { cell: Some(cell), .. }) = input
        {
            // A digit that is typed next is meant for this cell.
            self.board.get_clone().inspect(|board| board.view().aria_grid.set_cursor(cell, true));
        }
        let toggle =
            |cell, brush| self.edit(&|edited| edited.edit(|editor| editor.toggle(cell, brush)));
        match input {
            Input::Tap(Target { cell, .. }) if !self.is_drawing() => {
                self.select(cell.filter(|&cell| Some(cell) != self.selected.get()))
            }
            Input::Tap(Target { cell: Some(cell), .. }) => toggle(cell, self.brush.get()),
            Input::LongPress(Target { cell: Some(cell), .. }) => toggle(cell, FLAG),
            // The solver waits for the end of the stroke.
            Input::Paint(cell, is_right) => {
                edited.borrow_mut().edit(|editor| {
                    editor.paint(cell, if is_right { FLAG } else { self.brush.get() })
                });
                self.board.get_clone().inspect(|board| board.view().show_with(Aids::default()));
            }
            Input::Release if edited.borrow().editor().is_painting() => {
                self.edit(&|edited| edited.edit(Editor::end_stroke))
            }
            _ => {}
        }
    }

    fn select(self, cell: Option<Cell>) {
        self.edited.get_clone_untracked().borrow_mut().select(cell);
        self.selected.set(cell);
        if let Some(board) = self.board.get_clone_untracked() {
            let mut view = board.view();
            CellRange::around(cell)
                .inspect(|&range| view.bring_into_view(&|viewport| viewport.reveal(range)));
            view.refresh();
        }
    }

    fn correct(self, cell: Cell, brush: Brush) {
        let alike = self.edited.get_clone().borrow_mut().correct(cell, brush);
        self.select(None);
        self.edit(&|_| {});
        self.alike.set((!alike.is_empty()).then_some((alike, brush)));
    }

    fn undo(self) {
        let had_picture = self.read(EditedBoard::is_from_picture);
        self.edit(&|edited| edited.edit(Editor::undo));
        if had_picture && !self.read(EditedBoard::is_from_picture) {
            self.analysis.stage.set(Stage::Drawing);
        }
    }

    /// Changes the position, and asks the solver about it. An answer still on its way is dropped.
    fn edit(self, change: &dyn Fn(&mut EditedBoard)) {
        let Some(board) = self.board.get_clone() else { return };
        let edited = self.edited.get_clone();
        let shape = || (edited.borrow().grid(), edited.borrow().marks().cut.contains(&true));
        let before = shape();
        change(&mut edited.borrow_mut());
        kept::keep_board(&edited.borrow());
        board.view().aids = Aids::default();
        if shape() != before {
            board.view().load();
        }
        board.view().show_with(Aids::default());
        self.alike.set(None);
        self.answer.set(None);
        self.changed.set(());
        if self.worker.with(Worker::is_busy) {
            self.worker.set(Worker::default());
        }
        if edited.borrow().is_blank() {
            return;
        }
        let view = PackedPosition::of_excerpt(edited.borrow().editor().excerpt());
        let request = Examine {
            view,
            trust_flags: self.trust_flags.get(),
            doubtful: edited.borrow().doubtful(),
        };
        let on_answer = move |answer| {
            self.answer.set(Some(answer));
            self.show_answer();
        };
        requests::ask_own(self.analysis.app, &self.worker.get_clone(), &request, on_answer);
    }

    fn show_answer(self) {
        let (Some(board), Some(Ok(answer))) = (self.board.get_clone(), self.answer.get_clone())
        else {
            return;
        };
        let grid = board.view().grid();
        let aids = match answer {
            Examination::Answer(odds, advice) => {
                Aids::for_explanation(Some(self.wanted_odds(odds, &advice)), advice, grid)
            }
            Examination::Impossible(advice) => Aids::for_explanation(None, advice, grid),
            Examination::Question(index) => return self.select(Some(grid.cell(index as usize))),
        };
        let mut view = board.view();
        if !self.is_drawing()
            && let Some(range) = aids.concerned(grid)
        {
            view.bring_into_view(&|viewport| viewport.reveal_all(range));
        }
        view.show_with(aids);
    }

    /// While there is a safe cell, the odds of the others would only be clutter.
    fn wanted_odds(self, odds: Odds, advice: &Advice) -> Odds {
        if self.shows_odds.get_untracked() || advice.safe.is_empty() {
            odds
        } else {
            odds.certain()
        }
    }

    fn key(self, event: &KeyboardEvent) -> bool {
        let Some(board) = self.board.get_clone() else { return false };
        if !board.view().aria_grid.has_focus() || event.alt_key() {
            return false;
        }
        let cell = board.view().aria_grid.cursor;
        let brush = match browser::key(event).as_bytes() {
            b"z" => {
                self.undo();
                return true;
            }
            _ if event.ctrl_key() || event.meta_key() => return false,
            &[digit @ b'0'..=b'8'] => Brush::Tile(Tile::Open(digit - b'0')),
            b"r" => Brush::Rubble,
            b"h" | b"delete" | b"backspace" => Brush::COVER,
            _ => return false,
        };
        self.correct(cell, brush);
        true
    }

    /// In the community's format, where that can hold the position.
    fn save(self) {
        let excerpt = self.read(|edited| edited.editor().excerpt().clone());
        let position = &excerpt.position;
        let is_plain = position.grid().kind() == GridKind::Square
            && position
                .grid()
                .cells()
                .all(|cell| !position.is_silent(cell) && position.tile(cell) != Tile::Exploded)
            && excerpt == Excerpt::from(position.clone());
        let (text, extension) = if is_plain {
            (mine::write(position), "mine")
        } else {
            (json_position::write(&excerpt), "json")
        };
        files::save_text(&files::dated_name(browser::date(), extension), &text);
    }
}
