//! The counts of rows and columns. They stand in margins of their own, so that they stay in view as
//! the board pans, and hide no cell.

use mineshaft_descent::ground::Scenery;
use mineshaft_engine::clues::Subject;
use mineshaft_engine::face::Faces;
use mineshaft_rules::Cell;
use mineshaft_shell::board::place;
use mineshaft_shell::browser;
use mineshaft_view::geometry::Rect;
use mineshaft_view::viewport::Viewport;
use web_sys::HtmlElement;

/// In CSS pixels.
const MARGIN: i32 = 22;

pub struct LineCounts {
    stage: HtmlElement,
    element: HtmlElement,
    shown: Option<(Viewport, Vec<Count>)>,
}

#[derive(Clone, Copy, PartialEq)]
struct Count {
    first_cell: Cell,
    /// Otherwise it stands to the left of the board.
    is_above: bool,
    unflagged: i32,
}

impl LineCounts {
    pub fn beside(stage: &HtmlElement) -> Self {
        let element: HtmlElement = browser::create("div");
        element.set_class_name("chalk");
        browser::set_attribute(&element, "aria-hidden", "true");
        let _ = stage.after_with_node_1(&element);
        Self { stage: stage.clone(), element, shown: None }
    }

    pub fn draw(&mut self, viewport: &Viewport, board: &dyn Faces, scenery: &Scenery) {
        let is_above = |line: &Subject| matches!(line, Subject::Row(_)) == viewport.is_turned();
        let visible = viewport.visible();
        let is_visible = |line: &Subject| match line {
            Subject::Row(y) => (visible.first.y..=visible.last.y).contains(y),
            Subject::Column(x) => (visible.first.x..=visible.last.x).contains(x),
            _ => false,
        };
        let counts = scenery.unflagged_in_lines(board, is_visible).map(|(line, unflagged)| Count {
            first_cell: line.cells(board.grid())[0],
            is_above: is_above(line),
            unflagged,
        });
        let shown = Some((*viewport, Vec::from_iter(counts)));
        if self.shown == shown {
            return;
        }
        let margin =
            |above| i32::from(scenery.lines().any(|line| is_above(line) == above)) * MARGIN;
        let margins = [margin(false), margin(true)];
        self.make_room(margins);
        self.element.set_text_content(None);
        for &count in shown.iter().flat_map(|shown| &shown.1) {
            self.write(count, viewport, margins);
        }
        self.shown = shown;
    }

    fn make_room(&self, [at_left, above]: [i32; 2]) {
        browser::set_style(&self.stage, "margin", &format!("{above}px 0 0 {at_left}px"));
        let left = self.stage.offset_left();
        let top = self.stage.offset_top();
        let right = left + self.stage.offset_width();
        let bottom = top + self.stage.offset_height();
        place(&self.element, Rect { left: left - at_left, top: top - above, right, bottom }, 1.0);
    }

    fn write(&self, count: Count, viewport: &Viewport, margins: [i32; 2]) {
        let ratio = viewport.window().ratio;
        let [at_left, above] = margins.map(|margin| (f64::from(margin) * ratio) as i32);
        let edge = viewport.board().grown(viewport.margin());
        let cell = viewport.cell_rect(count.first_cell);
        let rect = if count.is_above {
            let top = edge.top.max(0);
            Rect {
                left: cell.left + at_left,
                right: cell.right + at_left,
                top,
                bottom: top + above,
            }
        } else {
            let left = edge.left.max(0);
            Rect { left, right: left + at_left, top: cell.top + above, bottom: cell.bottom + above }
        };
        let mark = browser::create::<HtmlElement>("span");
        mark.set_text_content(Some(&count.unflagged.to_string()));
        mark.set_class_name(if count.unflagged == 0 { "met" } else { "" });
        place(&mark, rect, ratio);
        browser::append(&self.element, &mark);
    }
}

impl Drop for LineCounts {
    fn drop(&mut self) {
        browser::set_style(&self.stage, "margin", "");
        self.element.remove();
    }
}
