//! The counts of each row's mines. They stand in a margin of their own, so that they stay in view as
//! the board pans, and hide no cell.

use mineshaft_descent::strata::Scenery;
use mineshaft_engine::face::Faces;
use mineshaft_rules::Cell;
use mineshaft_shell::board::place;
use mineshaft_shell::browser;
use mineshaft_view::geometry::Rect;
use mineshaft_view::viewport::Viewport;
use web_sys::HtmlElement;

/// In CSS pixels.
const MARGIN: i32 = 22;

pub struct Chalk {
    stage: HtmlElement,
    element: HtmlElement,
    shown: Option<(Viewport, Vec<i32>)>,
}

impl Chalk {
    pub fn beside(stage: &HtmlElement) -> Self {
        let element: HtmlElement = browser::create("div");
        element.set_class_name("chalk");
        browser::set_attribute(&element, "aria-hidden", "true");
        let _ = stage.after_with_node_1(&element);
        Self { stage: stage.clone(), element, shown: None }
    }

    pub fn draw(&mut self, viewport: &Viewport, board: &dyn Faces, scenery: &Scenery) {
        let visible = viewport.visible();
        let is_turned = viewport.is_turned();
        let rows = visible.first.y..=visible.last.y;
        let counts =
            Vec::from_iter(rows.clone().filter_map(|y| scenery.unflagged_in_row(board, y)));
        let shown = Some((*viewport, counts));
        if self.shown == shown {
            return;
        }
        let margin =
            if is_turned { format!("{MARGIN}px 0 0") } else { format!("0 0 0 {MARGIN}px") };
        browser::set_style(&self.stage, "margin", &margin);
        let [left, top] = [self.stage.offset_left(), self.stage.offset_top()];
        let (right, bottom) = (left + self.stage.offset_width(), top + self.stage.offset_height());
        let [left, top] = if is_turned { [left, top - MARGIN] } else { [left - MARGIN, top] };
        place(&self.element, Rect { left, top, right, bottom }, 1.0);

        self.element.set_text_content(None);
        let ratio = viewport.window().ratio;
        let width = (f64::from(MARGIN) * ratio) as i32;
        let edge = viewport.board().grown(viewport.margin());
        for (y, count) in rows.zip(shown.iter().flat_map(|shown| &shown.1)) {
            let cell = viewport.cell_rect(Cell::new(0, y));
            let mark = browser::create::<HtmlElement>("span");
            let [left, top] = [edge.left.max(0), edge.top.max(0)];
            let rect = if is_turned {
                Rect { top, bottom: top + width, ..cell }
            } else {
                Rect { left, right: left + width, ..cell }
            };
            mark.set_text_content(Some(&count.to_string()));
            mark.set_class_name(if *count == 0 { "met" } else { "" });
            place(&mark, rect, ratio);
            browser::append(&self.element, &mark);
        }
        self.shown = shown;
    }
}

impl Drop for Chalk {
    fn drop(&mut self) {
        browser::set_style(&self.stage, "margin", "");
        self.element.remove();
    }
}
