//! The analysis board: edit a position, and the odds and the proof follow.

use std::cell::RefCell;
use std::rc::Rc;

use mineshaft_coach::advice::Advice;
use mineshaft_engine::face::Face;
use mineshaft_engine::face::Faces;
use mineshaft_formats::mine;
use mineshaft_protocol::solving::{Examination, Examine};
use mineshaft_protocol::{Answer, PackedPosition};
use mineshaft_rules::{Position, Tile};
use mineshaft_text::Lang;
use mineshaft_view::aids::Aids;
use mineshaft_view::editor::Editor;
use sycamore::prelude::*;
use web_sys::KeyboardEvent;

use crate::app::App;
use crate::board::{Board, Controls, Input, Target};
use crate::full::steps::Steps;
use crate::full::{destinations, files, requests, widgets};
use crate::messages::*;
use crate::widgets::size_fields::SizeFields;
use crate::widgets::{Icon, focus_on_mount, icon, icon_button, say, toggle};
use crate::worker::Worker;
use crate::{browser, remembered, words};

#[derive(Clone, Copy)]
struct Analysis {
    app: App,
    editor: Signal<Rc<RefCell<Editor>>>,
    board: Signal<Option<Board>>,
    steps: Steps,
    worker: Signal<Worker>,
    brush: Signal<Tile>,
    trust_flags: Signal<bool>,
    size: SizeFields,
    /// `None` while the solver works. The odds may be estimates.
    verdict: Signal<Option<Answer<(Advice, bool)>>>,
}

pub fn screen(app: App, kept: Signal<Option<Rc<RefCell<Editor>>>>) -> View {
    let editor = kept.get_clone().unwrap_or_else(|| {
        let spec = app.settings.with(|settings| settings.spec());
        Rc::new(RefCell::new(Editor::new(Position::covered(spec.grid(), spec.mines()))))
    });
    kept.set(Some(editor.clone()));
    let analysis = Analysis {
        app,
        editor: create_signal(editor.clone()),
        board: create_signal(None),
        steps: Steps::new(),
        worker: create_signal(Worker::default()),
        brush: remembered::choice(
            "mineshaft.analysis.brush",
            brush_tiles().collect(),
            Tile::Open(1),
        ),
        trust_flags: remembered::switch("mineshaft.analysis.trust"),
        size: SizeFields::new(editor.borrow().grid(), editor.borrow().position().mines()),
        verdict: create_signal(None),
    };
    let stage = create_node_ref();
    on_mount(move || {
        let on_input = Box::new(move |input| analysis.input(input));
        let board = Board::mount(app, stage, editor, Controls::Painting, on_input);
        analysis.steps.connect(board.clone());
        analysis.board.set(Some(board));
        analysis.edit(&|_| {});
    });
    browser::listen_in_scope(&browser::window(), "keydown", move |event: &KeyboardEvent| {
        if analysis.key(event) {
            event.prevent_default();
        }
    });
    focus_on_mount(".board-screen h2");

    let clear =
        icon_button(app, widgets::ERASE, Lang::clear_board, move || analysis.edit(&Editor::clear));
    let undo = icon_button(app, widgets::UNDO, Lang::undo, move || analysis.edit(&Editor::undo));
    let save = icon_button(app, widgets::DOWNLOAD, Lang::save_position, move || {
        let text = analysis.editor.with(|editor| mine::write(editor.borrow().position()));
        files::save_text(&files::dated_name(browser::date(), "mine"), &text);
    });
    let (top, proof, form, brushes) = (
        widgets::top(app, app.lang().analysis_board().into(), View::new(), vec![undo, clear, save]),
        proof(analysis),
        form(analysis),
        brushes(analysis),
    );
    let (side, tools) = (app.lang().analysis(), app.lang().analysis_brush());
    view! {
        div(class="game board-screen") {
            (top)
            div(class="field") { div(r#ref=stage, class="stage") }
            section(class="side", tabindex="0", aria-label=side) { (proof) (form) }
            div(class="brushes", role="group", aria-label=tools) { (brushes) }
        }
    }
}

impl Analysis {
    fn input(self, input: Input) {
        let editor = self.editor.get_clone();
        match input {
            Input::Tap(Target { cell: Some(cell), .. }) => {
                self.edit(&|editor| editor.toggle(cell, self.brush.get()));
            }
            Input::LongPress(Target { cell: Some(cell), .. }) => {
                self.edit(&|editor| editor.toggle(cell, Tile::Flag));
            }
            // The solver waits for the end of the stroke.
            Input::Paint(cell, is_right) => {
                editor
                    .borrow_mut()
                    .paint(cell, if is_right { Tile::Flag } else { self.brush.get() });
                self.board.get_clone().inspect(|board| board.view().show_with(Aids::default()));
            }
            Input::Release if editor.borrow_mut().end_stroke() => self.edit(&|_| {}),
            _ => {}
        }
    }

    /// Changes the position, and asks the solver about it. An answer still on its way is dropped.
    fn edit(self, change: &dyn Fn(&mut Editor)) {
        let (Some(board), editor) = (self.board.get_clone(), self.editor.get_clone()) else {
            return;
        };
        let size = || (editor.borrow().grid(), editor.borrow().position().mines());
        let before = size();
        change(&mut editor.borrow_mut());
        let (grid, view) = (editor.borrow().grid(), PackedPosition::of(editor.borrow().position()));
        if size() != before {
            self.size.show(grid, size().1);
        }
        if grid == before.0 {
            board.view().show_with(Aids::default());
        } else {
            let mut view = board.view();
            view.aids = Aids::default();
            view.load();
            view.draw();
        }
        if self.worker.with(Worker::is_busy) {
            self.worker.set(Worker::default());
        }
        self.verdict.set(None);
        let request = Examine { view, trust_flags: self.trust_flags.get() };
        let on_answer = move |answer: Answer<Examination>| {
            self.verdict.set(Some(answer.and_then(|Examination { odds, advice }| {
                let exact = odds.as_ref().map(|odds| odds.exact);
                board.view().show_with(Aids::for_explanation(odds, advice.clone(), grid));
                exact.ok_or_else(|| advice.glance.text.clone()).map(|exact| (advice, exact))
            })));
        };
        requests::ask_own(self.app, &self.worker.get_clone(), &request, on_answer);
        remembered::remember(destinations::POSITION, &mine::write(editor.borrow().position()));
    }

    fn key(self, event: &KeyboardEvent) -> bool {
        let (Some(board), key) = (self.board.get_clone(), browser::key(event)) else {
            return false;
        };
        if !board.view().aria_grid.has_focus() || event.alt_key() {
            return false;
        }
        let cell = board.view().aria_grid.cursor;
        match key.as_bytes() {
            b"z" => self.edit(&Editor::undo),
            _ if event.ctrl_key() || event.meta_key() => return false,
            &[digit @ b'0'..=b'8'] => {
                self.edit(&|editor| editor.set(cell, Tile::Open(digit - b'0')))
            }
            b"h" | b"delete" | b"backspace" => self.edit(&|editor| editor.set(cell, Tile::Covered)),
            _ => return false,
        }
        true
    }
}

fn proof(analysis: Analysis) -> View {
    let lang = analysis.app.lang();
    let content = View::from_dynamic(move || match analysis.verdict.get_clone() {
        None => view! { p(class="waiting") { (lang.hint_thinking()) } },
        Some(Err(cause)) => view! { p(class="fault-text", role="alert") { (cause) } },
        Some(Ok((advice, exact))) => {
            let summary =
                if advice.pages.is_empty() { &advice.glance.text } else { &advice.conclusion }
                    .clone();
            let (title, steps) = (advice.title.clone(), analysis.steps.list(advice));
            let caveat = if exact { "" } else { lang.tip_estimates() };
            view! { h3 { (title) } p { (summary) } (steps) small { (caveat) } }
        }
    });
    view! { div(class="proof", aria-live="polite") { (content) } }
}

fn form(analysis: Analysis) -> View {
    let (app, lang) = (analysis.app, analysis.app.lang());
    let apply = move || match analysis.size.read() {
        Ok(spec) => analysis.edit(&|editor| editor.resize(spec)),
        Err(error) => {
            analysis.worker.set(Worker::default());
            analysis.verdict.set(Some(Err(words::board_error(lang, error))));
        }
    };
    let (fields, trust, tip) =
        (analysis.size.view(app, apply), say(app, Lang::trust_flags), say(app, Lang::analysis_tip));
    let switch = move |_| {
        analysis.trust_flags.set(!analysis.trust_flags.get());
        analysis.edit(&|_| {});
    };
    view! {
        div(class="custom") { (fields) }
        label(class="switch") { (trust) input(r#type="checkbox", role="switch", prop:checked=analysis.trust_flags.get(), on:change=switch) }
        small { (tip) }
    }
}

fn brushes(analysis: Analysis) -> Vec<View> {
    let brush = |tile: Tile| {
        let name = words::face(
            analysis.app.lang(),
            Face::of_tile(tile, mineshaft_rules::Status::Playing, false),
        )
        .into_owned();
        let content = match tile {
            Tile::Open(number) => number.to_string().into(),
            _ => {
                let picture = icon(if tile == Tile::Flag {
                    Icon::Flag
                } else {
                    Icon::Drawn("M5 5h14v14H5ZM5 14l9-9M10 19l9-9")
                });
                view! { (picture) span(class="unseen") { (name) } }
            }
        };
        toggle(
            "choice",
            content,
            move || analysis.brush.get() == tile,
            move || analysis.brush.set(tile),
        )
    };
    brush_tiles().map(brush).collect()
}

fn brush_tiles() -> impl Iterator<Item = Tile> {
    [Tile::Covered, Tile::Flag].into_iter().chain((0..=8).map(Tile::Open))
}
