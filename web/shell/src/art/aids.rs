//! What a hint and the odds draw over a cell. Every state has its own shape or figure, so none
//! depends on colour.

use mineshaft_coach::advice::Mark;
use mineshaft_engine::face::Face;
use mineshaft_view::aids::{Aids, CellDisplay};
use mineshaft_view::geometry::Rect;

use super::atlas::Look;
use super::pen::Pen;
use super::shape::Shape;
use super::tiles::{self, AMBER, OUTLINE};

const SAFE: &str = "#7dea8c";
const CREAM: &str = "#fff3d9";

/// Shows that the number under the pointer counts this cell.
pub fn light(pen: &Pen, Look { palette, shape, .. }: Look, rect: Rect) {
    let colour = if palette.has_light_ground() { "#0a62d0" } else { "#8fd8ff" };
    pen.within(rect, || {
        shape.trace(pen, 3.5, 9.0);
        pen.stroke_traced(7.0, colour);
        pen.opacity(0.2);
        pen.fill_traced(colour);
    });
}

/// Fades a copy of a torus's far edge.
pub fn fade(pen: &Pen, Look { palette, .. }: Look, rect: Rect) {
    pen.within(rect, || {
        pen.opacity(0.52);
        Shape::Square.cover(pen, if palette.has_light_ground() { "#fff" } else { "#000" });
    });
}

pub fn draw(
    pen: &Pen,
    Look { palette, shape, .. }: Look,
    display: CellDisplay,
    aids: &Aids,
    rect: Rect,
) {
    if !display.dim && display.mark.is_none() && display.percent.is_none() && !display.is_safe_start
    {
        return;
    }
    pen.within(rect, || {
        if display.dim {
            pen.opacity(0.55);
            shape.cover(pen, if palette.has_light_ground() { palette.ground } else { "#0b0604" });
            pen.opacity(1.0);
        }
        if display.is_safe_start {
            mark(pen, shape, Mark::Safe, display.face, false);
        } else if let Some(percent) = display.percent {
            odds(pen, shape, percent, display);
        }
        match display.mark {
            // A crosshair would hide the figure.
            Some(Mark::Guess | Mark::Tried) if display.percent.is_some() => {
                frame(pen, shape, 10.0, AMBER);
            }
            Some(mark) => self::mark(
                pen,
                shape,
                mark,
                display.face,
                aids.page().is_some_and(|page| page.supposed),
            ),
            None => {}
        }
        if let Some((_, letter)) =
            display.letter.and_then(|letter| aids.advice().letters.get(usize::from(letter)))
        {
            let alone = matches!(display.mark, None | Some(Mark::Undecided))
                && display.face == Face::Covered
                && display.percent.is_none();
            let (centre, size) = match display.percent {
                _ if alone => (48.0, 58.0),
                Some(1..100) => (20.0, 36.0),
                _ => (21.0, 40.0),
            };
            shape.inside(pen, &|| {
                pen.disc(centre, centre, size * 0.54, CREAM);
                pen.text(letter, centre, centre, size * 0.9, OUTLINE);
            });
        }
    });
}

fn frame(pen: &Pen, shape: Shape, width: f64, colour: &str) {
    shape.trace(pen, 6.0, 9.0);
    pen.stroke_traced(width + 4.0, OUTLINE);
    pen.stroke_traced(width, colour);
}

fn odds(pen: &Pen, shape: Shape, percent: u8, CellDisplay { face, letter, .. }: CellDisplay) {
    match percent {
        0 => mark(pen, shape, Mark::Safe, face, false),
        100 => mark(pen, shape, Mark::Mine, face, false),
        _ => {
            pen.opacity(0.62);
            shape.fill(pen, 11.0, OUTLINE);
            pen.opacity(0.75);
            // The bar's height repeats the figure, to be read at a glance.
            let height = 0.89 * f64::from(percent);
            if shape == Shape::Square {
                pen.rect([4.0, 93.0 - height, 89.0, height], "#c42f1c");
            } else {
                pen.moved(0.0, 0.0, 1.0, || {
                    shape.trace(pen, 4.0, 7.0);
                    pen.context.clip();
                    pen.rect([-10.0, 94.0 - height, 120.0, 120.0], "#c42f1c");
                });
            }
            pen.opacity(1.0);
            // A letter takes the upper corner.
            let [x, y, size] =
                if letter.is_some() { [48.0, 68.0, 34.0] } else { [48.0, 47.0, 36.0] };
            // It is smaller than a clue, and has its sign.
            shape.inside(pen, &|| pen.text(&format!("{percent}%"), x, y, size, CREAM));
        }
    }
}

fn mark(pen: &Pen, shape: Shape, mark: Mark, face: Face, supposed: bool) {
    // What is only supposed gets neither the green nor the red of a fact.
    let ground = |colour| {
        pen.opacity(if face == Face::Flag { 0.35 } else { 0.85 });
        shape.fill(pen, 11.0, if supposed { "#5b4a78" } else { colour });
        pen.opacity(1.0);
    };
    match mark {
        Mark::Mine if matches!(face, Face::Flag | Face::Exploded) => return,
        Mark::Mine => ground("#e0583c"),
        Mark::Safe => ground("#1f6b35"),
        Mark::Undecided => frame(pen, shape, 6.0, CREAM),
        _ => {}
    }
    shape.inside(pen, &|| match mark {
        Mark::Undecided => {}
        Mark::Clue => {
            pen.ring(48.5, 48.5, 43.0, 11.0, OUTLINE);
            pen.ring(48.5, 48.5, 43.0, 7.0, AMBER);
        }
        Mark::Safe => {
            pen.stroke("M33 58 48 73 78 39", 20.0, OUTLINE);
            pen.stroke("M33 58 48 73 78 39", 11.0, SAFE);
        }
        Mark::Mine => pen.moved(14.0, 14.0, 0.8, || tiles::mine(pen)),
        Mark::Guess | Mark::Tried => {
            let crosshair = "M48 8V30M48 66V88M8 48H30M66 48H88";
            for (width, colour) in [(15.0, OUTLINE), (7.0, AMBER)] {
                pen.ring(48.0, 48.0, 29.0, width, colour);
                pen.stroke(crosshair, width, colour);
            }
        }
    });
}
