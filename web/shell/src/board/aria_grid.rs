//! Transparent elements over the cells in view, for screen readers, the keyboard and tests.

use mineshaft_engine::face::Faces;
use mineshaft_rules::{Cell, GridKind};
use mineshaft_text::Lang;
use mineshaft_view::aids::{Aids, CellDisplay};
use mineshaft_view::geometry::CellRange;
use mineshaft_view::viewport::Viewport;
use web_sys::{Element, HtmlElement};

use crate::browser::{self, set_attribute};
use crate::messages::*;
use crate::words::{self, Decorations};

/// An element, and what it was last told.
struct Tagged<T> {
    element: HtmlElement,
    index: Option<u32>,
    content: T,
}

type Row = Tagged<Vec<Tagged<Option<CellDisplay>>>>;

pub struct AriaGrid {
    pub element: HtmlElement,
    /// The keyboard's cell. It holds the grid's one tab stop.
    pub cursor: Cell,
    tab_stop: Option<HtmlElement>,
    lang: Lang,
    pub decorations: Decorations,
    range: Option<CellRange>,
    /// Reused as the view moves.
    rows: Vec<Row>,
}

impl AriaGrid {
    pub fn new(lang: Lang) -> Self {
        let element = with_role("grid");
        set_attribute(&element, "aria-label", lang.board());
        set_attribute(&element, "aria-description", lang.board_description());
        Self {
            element,
            cursor: Cell::new(0, 0),
            tab_stop: None,
            lang,
            decorations: |_, _| Vec::new(),
            range: None,
            rows: Vec::new(),
        }
    }

    /// Covers the cells that `viewport` shows. Indices stay the board's own when it is turned.
    pub fn arrange(&mut self, viewport: &Viewport, board: &dyn Faces, aids: &Aids) {
        let range = viewport.visible();
        let grid = board.grid();
        let focused = self.has_focus();
        set_attribute(&self.element, "aria-rowcount", &grid.height().to_string());
        set_attribute(&self.element, "aria-colcount", &grid.width().to_string());
        let turned = if viewport.is_turned() { "turned" } else { "" };
        let rows = match grid.kind() {
            GridKind::Hex if range.first.y.is_multiple_of(2) => " indent-even",
            GridKind::Hex => " indent-odd",
            _ => "",
        };
        self.element.set_class_name(&[turned, rows].concat());
        super::view::place(&self.element, viewport.rows_rect(range), viewport.window().ratio);
        if self.range.replace(range) != Some(range) {
            line_up(
                &self.element,
                &mut self.rows,
                "row",
                "aria-rowindex",
                range.first.y,
                range.rows(),
            );
            for row in &mut self.rows {
                line_up(
                    &row.element,
                    &mut row.content,
                    "gridcell",
                    "aria-colindex",
                    range.first.x,
                    range.columns(),
                );
            }
        }
        self.relabel(range, board, aids);
        let CellRange { first, last } = range;
        self.set_cursor(
            Cell::new(self.cursor.x.clamp(first.x, last.x), self.cursor.y.clamp(first.y, last.y)),
            focused,
        );
    }

    pub fn relabel(&mut self, changed: CellRange, board: &dyn Faces, aids: &Aids) {
        let Self { lang, decorations, .. } = *self;
        for cell in changed.cells() {
            let Some(tagged) = self.at(cell) else { continue };
            let display = CellDisplay { dim: false, ..aids.display(board, cell) };
            if tagged.content.replace(display) != Some(display) {
                set_attribute(
                    &tagged.element,
                    "aria-label",
                    &words::cell(lang, display, aids, decorations),
                );
            }
        }
    }

    pub fn has_focus(&self) -> bool {
        self.element.contains(browser::document().active_element().as_deref())
    }

    pub fn set_cursor(&mut self, cell: Cell, focus: bool) {
        self.cursor = cell;
        let Some(element) = self.at(cell).map(|tagged| tagged.element.clone()) else { return };
        if let Some(before) = self.tab_stop.replace(element.clone()) {
            before.set_tab_index(-1);
        }
        element.set_tab_index(0);
        if focus {
            let _ = element.focus();
        }
    }

    /// Moves the cursor to wherever a screen reader has put the focus.
    pub fn adopt_focus(&mut self) {
        let index = |element: &Element, name| {
            element.get_attribute(name)?.parse::<u32>().ok()?.checked_sub(1)
        };
        let focused = browser::document().active_element().and_then(|cell| {
            Some(Cell::new(
                index(&cell, "aria-colindex")?,
                index(&cell.parent_element()?, "aria-rowindex")?,
            ))
        });
        self.cursor = focused.unwrap_or(self.cursor);
    }

    fn at(&mut self, cell: Cell) -> Option<&mut Tagged<Option<CellDisplay>>> {
        let first = self.range?.first;
        self.rows
            .get_mut(cell.y.checked_sub(first.y)? as usize)?
            .content
            .get_mut(cell.x.checked_sub(first.x)? as usize)
    }
}

/// Gives `parent` `count` children, numbered on from `first`.
fn line_up<T: Default>(
    parent: &HtmlElement,
    children: &mut Vec<Tagged<T>>,
    role: &str,
    index_name: &str,
    first: u32,
    count: u32,
) {
    for surplus in children.drain(children.len().min(count as usize)..) {
        surplus.element.remove();
    }
    children.resize_with(count as usize, || {
        let element = with_role(role);
        if role == "gridcell" {
            element.set_tab_index(-1);
        }
        browser::append(parent, &element);
        Tagged { element, index: None, content: T::default() }
    });
    for (index, child) in (first + 1..).zip(children) {
        if child.index.replace(index) != Some(index) {
            set_attribute(&child.element, index_name, &index.to_string());
        }
    }
}

fn with_role(role: &str) -> HtmlElement {
    let element: HtmlElement = browser::create("div");
    set_attribute(&element, "role", role);
    element
}
