//! What a hint and the odds draw over a cell. Every state has its own shape or figure, so none
//! depends on colour.

use mineshaft_coach::advice::Mark;
use mineshaft_engine::face::Face;
use mineshaft_view::aids::{Aids, CellDisplay};
use mineshaft_view::geometry::Rect;

use super::palette::Palette;
use super::pen::Pen;
use super::tiles::{self, AMBER, OUTLINE};

const SAFE: &str = "#7dea8c";
const CREAM: &str = "#fff3d9";
const WHOLE: [f64; 4] = [0.0, 0.0, 97.0, 97.0];
const FRAME: &str = "M15 6H82Q91 6 91 15V82Q91 91 82 91H15Q6 91 6 82V15Q6 6 15 6Z";

pub fn draw(pen: &Pen, palette: Palette, display: CellDisplay, aids: &Aids, rect: Rect) {
    if !display.dim && display.mark.is_none() && display.percent.is_none() {
        return;
    }
    pen.within(rect, || {
        if display.dim {
            pen.opacity(0.55);
            pen.rect(
                [0.0, 0.0, 100.0, 100.0],
                if palette.has_light_ground() { palette.ground } else { "#0b0604" },
            );
            pen.opacity(1.0);
        }
        if let Some(percent) = display.percent {
            odds(pen, percent, display.face);
        }
        match display.mark {
            // A crosshair would hide the figure.
            Some(Mark::Guess | Mark::Tried) if display.percent.is_some() => {
                pen.stroke(FRAME, 14.0, OUTLINE);
                pen.stroke(FRAME, 10.0, AMBER);
            }
            Some(mark) => {
                self::mark(pen, mark, display.face, aids.page().is_some_and(|page| page.supposed))
            }
            None => {}
        }
        if let Some((_, letter)) =
            display.letter.and_then(|letter| aids.advice().letters.get(usize::from(letter)))
        {
            let alone = matches!(display.mark, None | Some(Mark::Undecided))
                && display.face == Face::Covered
                && display.percent.is_none();
            let (centre, size) = if alone { (48.0, 58.0) } else { (21.0, 40.0) };
            pen.disc(centre, centre, size * 0.54, CREAM);
            pen.text(letter, centre, centre, size * 0.9, OUTLINE);
        }
    });
}

fn odds(pen: &Pen, percent: u8, face: Face) {
    match percent {
        0 => mark(pen, Mark::Safe, face, false),
        100 => mark(pen, Mark::Mine, face, false),
        _ => {
            let risk = f64::from(percent) / 100.0;
            pen.opacity(0.62);
            pen.rounded(WHOLE, 11.0, OUTLINE);
            pen.opacity(0.75);
            // The bar's height repeats the figure, to be read at a glance.
            pen.rect([4.0, 93.0 - 89.0 * risk, 89.0, 89.0 * risk], "#c42f1c");
            pen.opacity(1.0);
            pen.text(&percent.to_string(), 48.0, 47.0, 50.0, CREAM);
        }
    }
}

fn mark(pen: &Pen, mark: Mark, face: Face, supposed: bool) {
    // What is only supposed gets neither the green nor the red of a fact.
    let ground = |colour| {
        pen.opacity(if face == Face::Flag { 0.35 } else { 0.85 });
        pen.rounded(WHOLE, 11.0, if supposed { "#5b4a78" } else { colour });
        pen.opacity(1.0);
    };
    match mark {
        Mark::Clue => {
            pen.ring(48.5, 48.5, 43.0, 11.0, OUTLINE);
            pen.ring(48.5, 48.5, 43.0, 7.0, AMBER);
        }
        Mark::Undecided => {
            pen.stroke(FRAME, 10.0, OUTLINE);
            pen.stroke(FRAME, 6.0, CREAM)
        }
        Mark::Safe => {
            ground("#1f6b35");
            pen.stroke("M33 58 48 73 78 39", 20.0, OUTLINE);
            pen.stroke("M33 58 48 73 78 39", 11.0, SAFE);
        }
        Mark::Mine if matches!(face, Face::Flag | Face::Exploded) => {}
        Mark::Mine => {
            ground("#e0583c");
            pen.moved(14.0, 14.0, 0.8, || tiles::mine(pen));
        }
        Mark::Guess | Mark::Tried => {
            let crosshair = "M48 8V30M48 66V88M8 48H30M66 48H88";
            for (width, colour) in [(15.0, OUTLINE), (7.0, AMBER)] {
                pen.ring(48.0, 48.0, 29.0, width, colour);
                pen.stroke(crosshair, width, colour);
            }
        }
    }
}
