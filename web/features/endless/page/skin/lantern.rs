//! The pool of lantern light that follows the last dig. It lies over the canvas, so moving it
//! repaints no cell. The stage is told how the light stands, for the glow at its edges.

use mineshaft_descent::ground::Light;
use mineshaft_rules::Cell;
use mineshaft_shell::board::place;
use mineshaft_shell::browser;
use mineshaft_view::geometry::Rect;
use mineshaft_view::viewport::Viewport;
use web_sys::HtmlElement;

/// In cells.
const RADIUS: i32 = 6;

pub struct Lantern {
    stage: HtmlElement,
    element: HtmlElement,
    shown: Option<(Cell, Rect, Light)>,
}

impl Lantern {
    pub fn on(stage: &HtmlElement, colour: &str) -> Self {
        let element: HtmlElement = browser::create("div");
        browser::set_style(&element, "--light", colour);
        browser::append(stage, &element);
        Self { stage: stage.clone(), element, shown: None }
    }

    pub fn draw(&mut self, viewport: &Viewport, cell: Cell, light: Light) {
        let rect = viewport.cell_rect(cell);
        let ratio = viewport.window().ratio;
        let before = self.shown.replace((cell, rect, light));
        if before == self.shown {
            return;
        }
        // It glides to another cell, but keeps up with a pan.
        let glides = before
            .is_some_and(|(other, then, _)| other != cell && viewport.cell_rect(other) == then);
        self.element.set_class_name(if glides { "lantern gliding" } else { "lantern" });
        let level = ["bright", "low", "guttering", "out"][light as usize];
        browser::set_attribute(&self.stage, "data-light", level);
        place(&self.element, Rect::square(0, 0, rect.width()).grown(RADIUS * rect.width()), ratio);
        let [x, y] = [rect.left, rect.top].map(|pixels| f64::from(pixels) / ratio);
        browser::set_style(&self.element, "translate", &format!("{x:.3}px {y:.3}px"));
    }
}

impl Drop for Lantern {
    fn drop(&mut self) {
        let _ = self.stage.remove_attribute("data-light");
        self.element.remove();
    }
}
