//! What programs and people draw on top of cells, which leaves those what they are.

use super::canvas::{Canvas, Point, arc, rounded};
use super::dice::Dice;
use super::symbols::paint_cross;
use super::typeface::Typeface;

/// Centred on the origin, and as high as the unit.
pub fn paint_text(canvas: &mut Canvas, typeface: &Typeface, text: &str, colour: [f32; 3]) {
    let glyphs = Vec::from_iter(text.chars().filter_map(|symbol| typeface.glyph(symbol)));
    let advance = |glyph: &tiny_skia::Path| glyph.bounds().width() + 0.12;
    let mut x = -glyphs.iter().map(|glyph| advance(glyph)).sum::<f32>() / 2.0;
    for glyph in glyphs {
        canvas
            .within([x + advance(glyph) / 2.0, 0.0], [1.0; 2], |canvas| canvas.fill(glyph, colour));
        x += advance(glyph);
    }
}

/// A question mark, odds, a hint or a start.
pub fn paint_note_on_covered(canvas: &mut Canvas, dice: &mut Dice, typeface: &Typeface) {
    let colour = dice.colour();
    if dice.chance(0.4) {
        paint_tint(canvas, dice);
    }
    let size = dice.between(0.35, 0.7);
    match dice.below(8) {
        7 => {
            let inset = dice.between(0.18, 0.36);
            canvas.block(
                [inset, inset, 1.0 - inset, 1.0 - inset],
                [dice.between(0.0, 255.0), 225.0, dice.between(0.0, 120.0)],
            );
        }
        0..3 => {
            canvas.within([0.5; 2], [size; 2], |canvas| paint_text(canvas, typeface, "?", colour))
        }
        3 => canvas.within([0.5; 2], [0.8 * size; 2], |canvas| paint_cross(canvas, 0.22, colour)),
        4 => canvas.disc([0.5; 2], dice.between(0.04, 0.12), colour),
        _ => {
            let text = format!("{}{}", 10 + dice.below(90), dice.pick(&["", "", "%", ".0"]));
            let size = dice.between(0.6, 0.95) / text.len() as f32;
            canvas
                .within([0.5; 2], [size; 2], |canvas| paint_text(canvas, typeface, &text, colour));
        }
    }
}

pub fn paint_tint(canvas: &mut Canvas, dice: &mut Dice) {
    let inset = dice.pick(&[0.0, 0.06, 0.12, 0.15]);
    canvas.opacity = dice.between(0.15, 0.55);
    canvas.block([inset, inset, 1.0 - inset, 1.0 - inset], bright(dice));
    canvas.opacity = 1.0;
}

/// A ring, a box, an arrow or a pointer, at the cell whose corner is the origin.
pub fn paint_annotation(canvas: &mut Canvas, dice: &mut Dice) {
    let colour = bright(dice);
    let width = dice.between(0.03, 0.11);
    let centre = [0.5 + dice.around(0.1), 0.5 + dice.around(0.1)];
    match dice.below(7) {
        0 | 1 | 6 => {
            let radius = dice.pick(&[0.38, 0.42, 0.45, 0.5, 0.55, 0.9, 1.5]);
            let ring = arc(centre, [radius * dice.between(0.9, 1.2), radius], 0.0, 1.05);
            if dice.chance(0.25) {
                canvas.opacity = dice.between(0.15, 0.4);
                canvas.polygon(&ring, bright(dice));
                canvas.opacity = dice.between(0.4, 1.0);
            }
            canvas.line(&ring, width, colour);
        }
        2 => {
            let inset = dice.around(0.08);
            let far = [dice.below(2), dice.below(2)].map(|more| 1.0 + more as f32 - inset);
            canvas.line(&rounded([inset, inset, far[0], far[1]], 0.02), width, colour);
        }
        3 | 4 => {
            let from = [dice.around(3.0), dice.around(3.0)];
            let tip = [dice.pick(&[0.1, 0.9]), dice.between(0.0, 1.0)];
            let [dx, dy] = [0, 1].map(|axis| 0.1 * (from[axis] - tip[axis]));
            canvas.line(&[from, tip], 0.7 * width, colour);
            canvas.line(
                &[[tip[0] + dx + dy, tip[1] + dy - dx], tip, [tip[0] + dx - dy, tip[1] + dy + dx]],
                0.7 * width,
                colour,
            );
        }
        _ => {
            let pointer: [Point; 5] =
                [[0.0, 0.0], [0.6, 0.7], [0.25, 0.72], [0.0, 1.0], [0.0, 0.0]];
            canvas.within(
                [dice.between(0.55, 0.9), dice.between(0.5, 0.9)],
                [dice.between(0.3, 0.6); 2],
                |canvas| {
                    canvas.polygon(&pointer, [250.0; 3]);
                    canvas.line(&pointer, 0.07, [0.0; 3]);
                },
            );
        }
    }
    canvas.opacity = 1.0;
}

fn bright(dice: &mut Dice) -> [f32; 3] {
    [(); 3].map(|()| dice.pick(&[0.0, 30.0, 140.0, 230.0, 255.0]))
}
