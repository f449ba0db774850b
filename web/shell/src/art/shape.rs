//! The outline of a cell, in the pen's box.

use mineshaft_rules::GridKind;
use mineshaft_view::viewport::Viewport;

use super::pen::Pen;

/// Corners, in half widths from the middle.
const SQUARE: &[[f64; 2]] = &[[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
const HEXAGON: &[[f64; 2]] =
    &[[0.0, -1.155], [1.0, -0.577], [1.0, 0.577], [0.0, 1.155], [-1.0, 0.577], [-1.0, -0.577]];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Square,
    /// It stands on a point.
    Hex,
    /// It lies on a side.
    TurnedHex,
}

impl Shape {
    pub fn of(viewport: &Viewport) -> Self {
        match viewport.kind() {
            GridKind::Hex if viewport.is_turned() => Shape::TurnedHex,
            GridKind::Hex => Shape::Hex,
            _ => Shape::Square,
        }
    }

    /// Starts a path so far inside the cell's seam, with round corners.
    pub fn trace(self, pen: &Pen, inset: f64, radius: f64) {
        self.trace_lowered(pen, inset, radius, 0.0);
    }

    pub fn trace_lowered(self, pen: &Pen, inset: f64, radius: f64, down: f64) {
        // A square's seam runs along its right and lower side only.
        let (corners, middle) =
            if self == Shape::Square { (SQUARE, 48.5) } else { (HEXAGON, 50.0) };
        let corner = |index: usize| {
            let [x, y] = corners[index % corners.len()].map(|along| along * (48.5 - inset));
            let [x, y] = if self == Shape::TurnedHex { [y, x] } else { [x, y] };
            [middle + x, middle + y + down]
        };
        pen.trace_polygon(corners.len(), &corner, radius);
    }

    pub fn fill(self, pen: &Pen, radius: f64, colour: &str) {
        self.trace(pen, 0.0, radius);
        pen.fill_traced(colour);
    }

    /// Fills the cell and its seams.
    pub fn cover(self, pen: &Pen, colour: &str) {
        if self == Shape::Square {
            return pen.rect([0.0, 0.0, 100.0, 100.0], colour);
        }
        self.trace(pen, -1.5, 0.0);
        pen.fill_traced(colour);
    }

    /// Runs `draw`, which draws for a square, so that it fits this shape.
    pub fn inside(self, pen: &Pen, draw: &dyn Fn()) {
        if self == Shape::Square { draw() } else { pen.moved(6.35, 6.35, 0.9, draw) }
    }
}
