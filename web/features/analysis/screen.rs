//! The analysis board: edit a position, and the odds and the proof follow.

use std::cell::RefCell;
use std::rc::Rc;

use mineshaft_coach::advice::Advice;
use mineshaft_engine::face::Faces;
use mineshaft_formats::mine;
use mineshaft_protocol::solving::{Examination, Examine};
use mineshaft_protocol::{Answer, PackedPosition};
use mineshaft_records::json_position;
use mineshaft_rules::{BoardError, GridKind, Position, Tile};
use mineshaft_shell::app::App;
use mineshaft_shell::board::{Board, Controls, Input, Target};
use mineshaft_shell::widgets::size_fields::SizeFields;
use mineshaft_shell::widgets::{Icon, focus_on_mount, icon, icon_button, say, toggle};
use mineshaft_shell::worker::Worker;
use mineshaft_shell::{browser, remembered, words};
use mineshaft_text::Lang;
use mineshaft_view::aids::Aids;
use mineshaft_view::editor::{Brush, Editor};
use sycamore::prelude::*;
use web_sys::KeyboardEvent;

use crate::common::steps::Steps;
use crate::common::{files, requests, widgets};
use crate::messages::*;

const FLAG: Brush = Brush::Tile(Tile::Flag);

#[derive(Clone, Copy)]
struct Analysis {
    app: App,
    editor: Signal<Rc<RefCell<Editor>>>,
    board: Signal<Option<Board>>,
    steps: Steps,
    worker: Signal<Worker>,
    brush: Signal<Brush>,
    /// What the list of grids shows: the position's kind, or a choice that its size does not allow yet.
    kind: Signal<GridKind>,
    trust_flags: Signal<bool>,
    size: SizeFields,
    /// `None` while the solver works. The odds may be estimates.
    verdict: Signal<Option<Answer<(Advice, bool)>>>,
}

pub fn view(app: App, kept: Signal<Option<Rc<RefCell<Editor>>>>) -> View {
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
            all_brushes().collect(),
            Brush::Tile(Tile::Open(1)),
        ),
        kind: create_signal(editor.borrow().grid().kind()),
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
        let (text, extension) = analysis.editor.with(|editor| as_file(editor.borrow().position()));
        files::save_text(&files::dated_name(browser::date(), extension), &text);
    });
    let top =
        widgets::top(app, app.lang().analysis_board().into(), View::new(), vec![undo, clear, save]);
    let proof = proof(analysis);
    let form = form(analysis);
    let brushes = brushes(analysis);
    let side = app.lang().analysis();
    let tools = app.lang().analysis_brush();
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
        if let Input::Paint(cell, _)
        | Input::Tap(Target { cell: Some(cell), .. })
        | Input::LongPress(Target { cell: Some(cell), .. }) = input
        {
            // A digit that is typed next is meant for this cell.
            self.board.get_clone().inspect(|board| board.view().aria_grid.set_cursor(cell, true));
        }
        match input {
            Input::Tap(Target { cell: Some(cell), .. }) => {
                self.edit(&|editor| editor.toggle(cell, self.brush.get()));
            }
            Input::LongPress(Target { cell: Some(cell), .. }) => {
                self.edit(&|editor| editor.toggle(cell, FLAG));
            }
            // The solver waits for the end of the stroke.
            Input::Paint(cell, is_right) => {
                editor.borrow_mut().paint(cell, if is_right { FLAG } else { self.brush.get() });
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
        let grid = editor.borrow().grid();
        let view = PackedPosition::of(editor.borrow().position());
        if size() != before {
            self.size.show(grid, size().1);
        }
        if self.kind.get() != grid.kind() {
            self.kind.set(grid.kind());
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
        remembered::remember(super::POSITION, &json_position::write(editor.borrow().position()));
    }

    fn reshape(self, kind: GridKind) {
        match self.size.read().and_then(|spec| spec.with_kind(kind)) {
            Ok(spec) => self.edit(&|editor| editor.resize(spec)),
            Err(error) => self.refuse(error),
        }
    }

    fn refuse(self, error: BoardError) {
        self.worker.set(Worker::default());
        self.verdict.set(Some(Err(words::board_error(self.app.lang(), error))));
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
                self.edit(&|editor| editor.set(cell, Brush::Tile(Tile::Open(digit - b'0'))))
            }
            b"r" => self.edit(&|editor| editor.set(cell, Brush::Rubble)),
            b"h" | b"delete" | b"backspace" => self.edit(&|editor| editor.set(cell, Brush::COVER)),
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
            let title = advice.title.clone();
            let steps = analysis.steps.list(advice);
            let caveat = if exact { "" } else { lang.tip_estimates() };
            view! { h3 { (title) } p { (summary) } (steps) small { (caveat) } }
        }
    });
    view! { div(class="proof", aria-live="polite") { (content) } }
}

fn form(analysis: Analysis) -> View {
    let app = analysis.app;
    let lang = analysis.app.lang();
    let apply = move || analysis.reshape(analysis.kind.get());
    let kinds =
        Vec::from_iter(GridKind::ALL.iter().map(|&kind| (kind, words::grid(kind).0(lang).into())));
    // Its own choices are set silently, since building it anew would take the focus from it.
    let grids = View::from_dynamic(move || {
        widgets::select(lang.grid(), kinds.clone(), analysis.kind.get(), move |kind| {
            analysis.kind.set_silent(kind);
            apply();
        })
    });
    let fields = analysis.size.view(app, apply);
    let trust = say(app, Lang::trust_flags);
    let tip = say(app, Lang::analysis_tip);
    let switch = move |_| {
        analysis.trust_flags.set(!analysis.trust_flags.get());
        analysis.edit(&|_| {});
    };
    view! {
        div(class="custom") { (fields) }
        (grids)
        label(class="switch") { (trust) input(r#type="checkbox", role="switch", prop:checked=analysis.trust_flags.get(), on:change=switch) }
        small { (tip) }
    }
}

fn brushes(analysis: Analysis) -> Vec<View> {
    let lang = analysis.app.lang();
    let button = |brush: Brush| {
        let pictured = |picture, name: &'static str| {
            let picture = icon(picture);
            view! { (picture) span(class="unseen") { (name) } }
        };
        let content = match brush {
            Brush::Tile(Tile::Open(number)) => number.to_string().into(),
            FLAG => pictured(Icon::Flag, lang.cell_flag()),
            Brush::Tile(_) => {
                pictured(Icon::Drawn("M5 5h14v14H5ZM5 14l9-9M10 19l9-9"), lang.cell_covered())
            }
            Brush::Rubble => pictured(
                Icon::Drawn("M3 19l1-4 4-1 2 5ZM14 19l1-4 4-1 2 5ZM9 10l1-4 4-1 2 5Z"),
                lang.cell_rubble(),
            ),
        };
        toggle(
            "choice",
            content,
            move || analysis.brush.get() == brush,
            move || analysis.brush.set(brush),
        )
    };
    all_brushes().map(button).collect()
}

fn all_brushes() -> impl Iterator<Item = Brush> {
    let numbers = (0..=8).map(|number| Brush::Tile(Tile::Open(number)));
    [Brush::COVER, FLAG].into_iter().chain(numbers).chain([Brush::Rubble])
}

/// The text and its extension: the community's format where that can hold the position.
fn as_file(position: &Position) -> (String, &'static str) {
    if position.grid().kind() == GridKind::Square && position.silent_cells().next().is_none() {
        (mine::write(position), "mine")
    } else {
        (json_position::write(position), "json")
    }
}
