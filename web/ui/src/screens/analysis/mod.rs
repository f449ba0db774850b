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
use mineshaft_session::custom;
use mineshaft_text::Lang;
use mineshaft_view::aids::Aids;
use mineshaft_view::editor::Editor;
use sycamore::prelude::*;
use web_sys::{Event, KeyboardEvent};

use crate::app::App;
use crate::board::Board;
use crate::full::steps::Steps;
use crate::full::{destinations, files, requests, widgets};
use crate::messages::*;
use crate::widgets::{Icon, focus_on_mount, icon, icon_button, say, toggle};
use crate::worker::Worker;
use crate::{browser, words};

#[derive(Clone, Copy)]
struct Analysis {
    app: App,
    editor: Signal<Rc<RefCell<Editor>>>,
    board: Signal<Option<Board>>,
    steps: Steps,
    worker: Signal<Worker>,
    brush: Signal<Tile>,
    trust_flags: Signal<bool>,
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
        brush: create_signal(Tile::Open(1)),
        trust_flags: create_signal(false),
        verdict: create_signal(None),
    };
    let stage = create_node_ref();
    on_mount(move || {
        let on_tap = move |cell, is_second| {
            analysis.edit(&|editor| {
                editor.toggle(cell, if is_second { Tile::Flag } else { analysis.brush.get() })
            })
        };
        let board = Board::mount_for_taps(app, stage, editor, on_tap);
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
    /// Changes the position, and asks the solver about it. An answer still on its way is dropped.
    fn edit(self, change: &dyn Fn(&mut Editor)) {
        let (Some(board), editor) = (self.board.get_clone(), self.editor.get_clone()) else {
            return;
        };
        let before = editor.borrow().grid();
        change(&mut editor.borrow_mut());
        let (grid, view) = (editor.borrow().grid(), PackedPosition::of(editor.borrow().position()));
        if grid == before {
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
        destinations::remember(destinations::POSITION, &mine::write(editor.borrow().position()));
    }

    fn key(self, event: &KeyboardEvent) -> bool {
        let (Some(board), key) = (self.board.get_clone(), event.key().to_ascii_lowercase()) else {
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
    let (grid, mines) =
        analysis.editor.with(|editor| (editor.borrow().grid(), editor.borrow().position().mines()));
    let values =
        [grid.width(), grid.height(), mines].map(|number| create_signal(number.to_string()));
    let apply = move |_: Event| {
        let [width, height, mines] = values.map(|value| value.get_clone());
        match custom::read(&width, &height, &mines) {
            Ok(spec) => analysis.edit(&|editor| editor.resize(spec)),
            Err(error) => {
                analysis.worker.set(Worker::default());
                analysis.verdict.set(Some(Err(words::board_error(lang, error))));
            }
        }
    };
    let fields = [lang.width(), lang.height(), lang.mines()].into_iter().zip(values).map(|(name, value)| {
        view! { label { (name) input(r#type="number", inputmode="numeric", min="0", bind:value=value, on:change=apply) } }
    });
    let (fields, trust, tip): (Vec<View>, _, _) =
        (fields.collect(), say(app, Lang::trust_flags), say(app, Lang::analysis_tip));
    let switch = move |_| {
        analysis.trust_flags.set(!analysis.trust_flags.get());
        analysis.edit(&|_| {});
    };
    view! {
        div(class="custom") { (fields) }
        label(class="switch") { (trust) input(r#type="checkbox", role="switch", on:change=switch) }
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
    [Tile::Covered, Tile::Flag].into_iter().chain((0..=8).map(Tile::Open)).map(brush).collect()
}
