//! Transparent elements over the cells in view, for screen readers and for tests.

use mineshaft_play::aids::{Aids, Look};
use mineshaft_play::geometry::Region;
use mineshaft_play::progress::Progress;
use mineshaft_play::viewport::Viewport;
use mineshaft_text::Lang;
use web_sys::HtmlElement;

use crate::browser::{self, set_attribute};
use crate::words;

pub struct AriaGrid {
    pub element: HtmlElement,
    lang: Lang,
    region: Option<Region>,
    /// Each cell of the region, row by row, and the look that its label names.
    cells: Vec<(HtmlElement, Option<Look>)>,
}

impl AriaGrid {
    pub fn new(lang: Lang) -> Self {
        let element = with_role("grid");
        set_attribute(&element, "aria-label", lang.board());
        Self { element, lang, region: None, cells: Vec::new() }
    }

    /// Covers the cells that `viewport` shows. Indices stay the board's own when it is turned.
    pub fn arrange(&mut self, viewport: &Viewport, progress: &Progress, aids: &Aids) {
        let (region, grid) = (viewport.visible(), progress.grid());
        set_attribute(&self.element, "aria-rowcount", &grid.height().to_string());
        set_attribute(&self.element, "aria-colcount", &grid.width().to_string());
        self.element.set_class_name(if viewport.is_turned() { "turned" } else { "" });
        super::view::place(&self.element, viewport.region_rect(region), viewport.window().ratio);
        if self.region.replace(region) != Some(region) {
            self.rebuild(region);
        }
        self.relabel(region, progress, aids);
    }

    pub fn relabel(&mut self, changed: Region, progress: &Progress, aids: &Aids) {
        let Some(region) = self.region else { return };
        for cell in changed.cells().filter(|&cell| region.contains(cell)) {
            let index = (cell.y - region.first.y) * region.columns() + cell.x - region.first.x;
            let (element, labelled) = &mut self.cells[index as usize];
            let look = Look { dim: false, ..aids.look(progress, cell) };
            if labelled.replace(look) != Some(look) {
                set_attribute(element, "aria-label", &words::look(self.lang, look, aids));
            }
        }
    }

    fn rebuild(&mut self, region: Region) {
        self.element.set_text_content(None);
        self.cells.clear();
        for y in region.first.y..=region.last.y {
            let row = with_role("row");
            set_attribute(&row, "aria-rowindex", &(y + 1).to_string());
            for x in region.first.x..=region.last.x {
                let cell = with_role("gridcell");
                set_attribute(&cell, "aria-colindex", &(x + 1).to_string());
                browser::append(&row, &cell);
                self.cells.push((cell, None));
            }
            browser::append(&self.element, &row);
        }
    }
}

fn with_role(role: &str) -> HtmlElement {
    let element: HtmlElement = browser::create("div");
    set_attribute(&element, "role", role);
    element
}
