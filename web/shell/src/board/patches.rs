//! Small canvases that fill what a pan uncovers, so that the large one need only be moved. Painting
//! on a canvas makes the browser copy all of it.

use mineshaft_view::geometry::Rect;
use web_sys::{HtmlCanvasElement, HtmlElement};

use super::view::place;
use crate::art::pen::Pen;
use crate::browser;

/// In CSS pixels.
const SIDE: f64 = 192.0;
/// Up to this many a frame are painted before they come into view, so that no frame paints a whole row.
const AHEAD: u32 = 2;

pub struct Patches {
    /// It moves with the large canvas.
    pub layer: HtmlElement,
    /// With where each lies, against the large canvas.
    canvases: Vec<(Rect, HtmlCanvasElement)>,
    shift: [i32; 2],
}

impl Patches {
    pub fn new() -> Self {
        let layer: HtmlElement = browser::create("div");
        layer.set_class_name("patches");
        browser::set_attribute(&layer, "aria-hidden", "true");
        Self { layer, canvases: Vec::new(), shift: [0; 2] }
    }

    pub fn clear(&mut self) {
        self.canvases = Vec::new();
        self.shift = [0; 2];
        self.layer.set_text_content(None);
    }

    /// For a large canvas that was painted to fill `window`, and has since moved by `shift`. `paint` is
    /// given a part of the window as it is now.
    pub fn fill(&mut self, window: Rect, shift: [i32; 2], ratio: f64, paint: &dyn Fn(&Pen, Rect)) {
        let side = (SIDE * ratio) as i32;
        let seen = window.moved([-shift[0], -shift[1]]);
        let last = std::mem::replace(&mut self.shift, shift);
        let wanted =
            seen.union(seen.moved([0, 1].map(|axis| (last[axis] - shift[axis]).signum() * side)));
        let is_bare = |rect: Rect, within| {
            rect.intersection(within).is_some_and(|part| part.intersection(window) != Some(part))
        };
        let mut ahead = 0;
        for row in wanted.top.div_euclid(side)..=wanted.bottom.div_euclid(side) {
            for column in wanted.left.div_euclid(side)..=wanted.right.div_euclid(side) {
                let rect = Rect::square(column * side, row * side, side);
                let is_due = is_bare(rect, seen);
                if !(is_due || ahead < AHEAD && is_bare(rect, wanted))
                    || self.canvases.iter().any(|patch| patch.0 == rect)
                {
                    continue;
                }
                ahead += 1;
                let canvas = match self
                    .canvases
                    .iter()
                    .position(|patch| patch.0.intersection(wanted).is_none())
                {
                    Some(unseen) => self.canvases.swap_remove(unseen).1,
                    None => self.add(side),
                };
                place(&canvas, rect, ratio);
                let pen = Pen::new(&canvas);
                let shown = rect.moved(shift);
                pen.moved((-shown.left).into(), (-shown.top).into(), 1.0, || paint(&pen, shown));
                self.canvases.push((rect, canvas));
            }
        }
    }

    fn add(&self, side: i32) -> HtmlCanvasElement {
        let canvas: HtmlCanvasElement = browser::create("canvas");
        canvas.set_width(side as u32);
        canvas.set_height(side as u32);
        browser::append(&self.layer, &canvas);
        canvas
    }
}
