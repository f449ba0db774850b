//! What the study keeps while other screens show.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use mineshaft_coach::idea::Idea;
use mineshaft_coach::syllabus::LESSONS;
use mineshaft_coach::training::Training;
use mineshaft_formats::mine;
use mineshaft_records::editor::Editor;
use mineshaft_records::history::{Column, Filter, Order};
use mineshaft_records::record::Record;
use mineshaft_web::app::{self, App};
use mineshaft_web::browser;
use sycamore::prelude::*;

use crate::intake::Import;

// Keys in session storage, so that a reload finds the same game, lesson or position.
pub const WATCHED: &str = "mineshaft.watched";
pub const LESSON: &str = "mineshaft.lesson";
pub const POSITION: &str = "mineshaft.position";

thread_local! {
    static SHELF: Cell<Option<Shelf>> = const { Cell::new(None) };
}

/// The game in the viewer, and where the viewer left off.
#[derive(Clone)]
pub struct Watched {
    pub record: Rc<Record>,
    pub is_kept: bool,
    pub floor: usize,
    pub time: Option<i64>,
    /// It is to open on the move that lost.
    pub shows_loss: bool,
}

#[derive(Clone, Copy)]
pub struct Shelf {
    pub watched: Signal<Option<Watched>>,
    pub editor: Signal<Option<Rc<RefCell<Editor>>>>,
    pub filter: Signal<Filter>,
    pub order: Signal<Order>,
    pub page: Signal<usize>,
    /// How far down the Records screen was, in CSS pixels.
    pub scroll: Signal<i32>,
    pub shows_figures: Signal<bool>,
    pub speed: Signal<f64>,
    pub training: Signal<Training>,
    pub drilled: Signal<Option<Idea>>,
    /// The lesson and its step.
    pub lesson: Signal<Option<(usize, usize)>>,
    /// The one step of a proof that the board shows, rather than all of them.
    pub step: Signal<Option<usize>>,
    pub import: Signal<Option<Import>>,
    /// Set whenever the records change.
    pub changed: Signal<()>,
}

impl Shelf {
    pub fn set_up(app: App) {
        let watched = recall(WATCHED).and_then(|line| Record::from_line(&line).ok());
        let lesson = recall(LESSON)
            .and_then(|text| text.parse().ok())
            .filter(|&lesson| lesson < LESSONS.len());
        let position = recall(POSITION).and_then(|text| mine::read(text.as_bytes()).ok());
        SHELF.set(Some(Self {
            watched: create_signal(watched.map(|record| Watched {
                is_kept: record.imported.is_none(),
                record: Rc::new(record),
                floor: 0,
                time: None,
                shows_loss: false,
            })),
            editor: create_signal(
                position.map(|position| Rc::new(RefCell::new(Editor::new(position)))),
            ),
            filter: create_signal(Filter::default()),
            order: create_signal(Order { column: Column::Date, descending: true }),
            page: create_signal(0),
            scroll: create_signal(0),
            shows_figures: create_signal(false),
            speed: create_signal(1.0),
            training: create_signal(app::load(app.notice)),
            drilled: create_signal(None),
            lesson: create_signal(lesson.map(|lesson| (lesson, 0))),
            step: create_signal(None),
            import: create_signal(None),
            changed: create_signal(()),
        }));
    }

    pub fn get() -> Self {
        SHELF.get().expect("the study has begun")
    }
}

/// What is too large to keep is forgotten, along with what came before it.
pub fn remember(key: &str, text: &str) {
    if let Ok(Some(storage)) = browser::window().session_storage() {
        let _ = storage.set_item(key, text).or_else(|_| storage.remove_item(key));
    }
}

fn recall(key: &str) -> Option<String> {
    browser::window().session_storage().ok()??.get_item(key).ok()?
}
