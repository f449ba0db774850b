//! The analysis board: edit a position, and the odds and the proof follow.

use std::cell::RefCell;
use std::rc::Rc;

use mineshaft_formats::mine;
use mineshaft_play::advice::{Advice, Odds};
use mineshaft_play::aids::Aids;
use mineshaft_play::custom;
use mineshaft_play::face::{Face, Faces};
use mineshaft_play::jobs::PackedPosition;
use mineshaft_records::editor::Editor;
use mineshaft_records::errand::{Answer, Errand};
use mineshaft_rules::{Cell, Grid, Position, Tile};
use mineshaft_text::Lang;
use mineshaft_web::app::App;
use mineshaft_web::navigation::{self, Screen};
use mineshaft_web::screens::widgets::{Icon, focus_on_mount, icon, icon_button, say, toggle};
use mineshaft_web::worker::Worker;
use mineshaft_web::{browser, words};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::board::{Shared, StudyBoard, Subject};
use crate::state::{self, Shelf};
use crate::{errands, files, widgets};

struct Edited(Rc<RefCell<Editor>>);

impl Faces for Edited {
    fn grid(&self) -> Grid {
        self.0.borrow().grid()
    }

    fn face(&self, cell: Cell) -> Face {
        self.0.borrow().face(cell)
    }
}

impl Subject for Edited {
    fn faces(&self) -> &dyn Faces {
        self
    }
}

#[derive(Clone, Copy)]
struct Bench {
    app: App,
    editor: Signal<Rc<RefCell<Editor>>>,
    board: Signal<Option<Shared<Edited>>>,
    worker: Signal<Worker>,
    brush: Signal<Tile>,
    trust_flags: Signal<bool>,
    /// `None` while the solver works. The odds may be estimates.
    verdict: Signal<Option<Answer<(Advice, bool)>>>,
}

pub fn open(app: App, position: Position) {
    Shelf::get().editor.set(Some(Rc::new(RefCell::new(Editor::new(position)))));
    navigation::open(app, Screen::Analysis);
}

pub fn screen(app: App) -> View {
    let editor = Shelf::get().editor.get_clone().unwrap_or_else(|| {
        let spec = app.settings.with(|settings| settings.spec());
        Rc::new(RefCell::new(Editor::new(Position::covered(spec.grid(), spec.mines()))))
    });
    Shelf::get().editor.set(Some(editor.clone()));
    let bench = Bench {
        app,
        editor: create_signal(editor.clone()),
        board: create_signal(None),
        worker: create_signal(Worker::default()),
        brush: create_signal(Tile::Open(1)),
        trust_flags: create_signal(false),
        verdict: create_signal(None),
    };
    let stage = create_node_ref();
    on_mount(move || {
        let on_tap = move |cell, is_second| {
            bench.edit(&|editor| {
                editor.toggle(cell, if is_second { Tile::Flag } else { bench.brush.get() })
            })
        };
        bench.board.set(Some(StudyBoard::mount(
            app,
            stage.get().unchecked_ref(),
            Edited(editor),
            Rc::new(on_tap),
        )));
        bench.edit(&|_| {});
    });
    browser::listen_in_scope(&browser::window(), "keydown", move |event: &KeyboardEvent| {
        if bench.key(event) {
            event.prevent_default();
        }
    });
    focus_on_mount(".bench h2");

    let clear =
        icon_button(app, widgets::ERASE, Lang::clear_board, move || bench.edit(&Editor::clear));
    let undo = icon_button(app, widgets::UNDO, Lang::undo, move || bench.edit(&Editor::undo));
    let save = icon_button(app, widgets::DOWNLOAD, Lang::save_position, move || {
        let text = bench.editor.with(|editor| mine::write(editor.borrow().position()));
        files::save_text(&files::dated_name(browser::date(), "mine"), &text);
    });
    let (top, proof, form, brushes) = (
        widgets::top(app, app.lang().analysis_board().into(), View::new(), vec![undo, clear, save]),
        proof(bench),
        form(bench),
        brushes(bench),
    );
    let (side, tools) = (app.lang().analysis(), app.lang().analysis_brush());
    view! {
        div(class="game bench") {
            (top)
            div(class="field") { div(r#ref=stage, class="stage") }
            section(class="side", tabindex="0", aria-label=side) { (proof) (form) }
            div(class="brushes", role="group", aria-label=tools) { (brushes) }
        }
    }
}

impl Bench {
    /// Changes the position, and asks the solver about it. An answer still on its way is dropped.
    fn edit(self, change: &dyn Fn(&mut Editor)) {
        let (Some(board), editor) = (self.board.get_clone(), self.editor.get_clone()) else {
            return;
        };
        let before = editor.borrow().grid();
        change(&mut editor.borrow_mut());
        let (grid, view) = (editor.borrow().grid(), PackedPosition::of(editor.borrow().position()));
        if grid == before {
            board.borrow_mut().refresh(Aids::default())
        } else {
            board.borrow_mut().reload()
        }
        if self.worker.with(Worker::is_busy) {
            self.worker.set(Worker::default());
        }
        self.verdict.set(None);
        let errand = Errand::Examine { view, trust_flags: self.trust_flags.get() };
        let on_answer = move |answer: Answer<(Option<Odds>, Advice)>| {
            self.verdict.set(Some(answer.and_then(|(odds, advice)| {
                let exact = odds.as_ref().map(|odds| odds.exact);
                board.borrow_mut().refresh(Aids::for_study(odds, advice.clone(), grid));
                exact.ok_or_else(|| advice.glance.text.clone()).map(|exact| (advice, exact))
            })));
        };
        errands::consult(self.app, &self.worker.get_clone(), &errand, on_answer);
        state::remember(state::POSITION, &mine::write(editor.borrow().position()));
    }

    fn key(self, event: &KeyboardEvent) -> bool {
        let (Some(board), key) = (self.board.get_clone(), event.key().to_ascii_lowercase()) else {
            return false;
        };
        if board.borrow_mut().steer(event) {
            return true;
        }
        if !board.borrow().view.grid.has_focus() || event.alt_key() {
            return false;
        }
        board.borrow_mut().view.grid.adopt_focus();
        let cell = board.borrow().view.grid.cursor;
        match key.as_bytes() {
            b"z" => self.edit(&Editor::undo),
            _ if event.ctrl_key() || event.meta_key() => return false,
            &[digit @ b'0'..=b'8'] => {
                self.edit(&|editor| editor.set(cell, Tile::Open(digit - b'0')))
            }
            b"f" => self.edit(&|editor| editor.toggle(cell, Tile::Flag)),
            b"h" | b"delete" | b"backspace" => self.edit(&|editor| editor.set(cell, Tile::Covered)),
            b" " | b"enter" => self.edit(&|editor| editor.toggle(cell, self.brush.get())),
            _ => return false,
        }
        true
    }
}

fn proof(bench: Bench) -> View {
    let lang = bench.app.lang();
    let content = View::from_dynamic(move || match bench.verdict.get_clone() {
        None => view! { p(class="waiting") { (lang.hint_thinking()) } },
        Some(Err(cause)) => view! { p(class="fault-text", role="alert") { (cause) } },
        Some(Ok((advice, exact))) => {
            let summary =
                if advice.pages.is_empty() { &advice.glance.text } else { &advice.conclusion }
                    .clone();
            let (title, steps) = (advice.title.clone(), widgets::steps(advice));
            let caveat = if exact { "" } else { lang.tip_estimates() };
            view! { h3 { (title) } p { (summary) } (steps) small { (caveat) } }
        }
    });
    view! { div(class="proof", aria-live="polite") { (content) } }
}

fn form(bench: Bench) -> View {
    let (app, lang) = (bench.app, bench.app.lang());
    let (grid, mines) =
        bench.editor.with(|editor| (editor.borrow().grid(), editor.borrow().position().mines()));
    let values =
        [grid.width(), grid.height(), mines].map(|number| create_signal(number.to_string()));
    let apply = move |_: Event| {
        let [width, height, mines] = values.map(|value| value.get_clone());
        match custom::read(&width, &height, &mines) {
            Ok(spec) => bench.edit(&|editor| editor.resize(spec)),
            Err(error) => {
                bench.worker.set(Worker::default());
                bench.verdict.set(Some(Err(words::board_error(lang, error))));
            }
        }
    };
    let fields = [lang.width(), lang.height(), lang.mines()].into_iter().zip(values).map(|(name, value)| {
        view! { label { (name) input(r#type="number", inputmode="numeric", min="0", bind:value=value, on:change=apply) } }
    });
    let (fields, trust, tip): (Vec<View>, _, _) =
        (fields.collect(), say(app, Lang::trust_flags), say(app, Lang::analysis_tip));
    let switch = move |_| {
        bench.trust_flags.set(!bench.trust_flags.get());
        bench.edit(&|_| {});
    };
    view! {
        div(class="custom") { (fields) }
        label(class="switch") { (trust) input(r#type="checkbox", role="switch", on:change=switch) }
        small { (tip) }
    }
}

fn brushes(bench: Bench) -> Vec<View> {
    let brush = |tile: Tile| {
        let name = words::face(
            bench.app.lang(),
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
        toggle("choice", content, move || bench.brush.get() == tile, move || bench.brush.set(tile))
    };
    [Tile::Covered, Tile::Flag].into_iter().chain((0..=8).map(Tile::Open)).map(brush).collect()
}
