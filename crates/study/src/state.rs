//! What the study keeps while other screens show.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use mineshaft_records::editor::Editor;
use mineshaft_records::history::{Column, Filter, Order};
use mineshaft_records::record::Record;
use sycamore::prelude::*;

use crate::intake::Import;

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
    pub import: Signal<Option<Import>>,
    /// Set whenever the records change.
    pub changed: Signal<()>,
}

impl Shelf {
    pub fn set_up() {
        SHELF.set(Some(Self {
            watched: create_signal(None),
            editor: create_signal(None),
            filter: create_signal(Filter::default()),
            order: create_signal(Order { column: Column::Date, descending: true }),
            page: create_signal(0),
            scroll: create_signal(0),
            import: create_signal(None),
            changed: create_signal(()),
        }));
    }

    pub fn get() -> Self {
        SHELF.get().expect("the study has begun")
    }
}
