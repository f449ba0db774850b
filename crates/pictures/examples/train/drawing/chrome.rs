//! What lies around a board and over it: frames, bars, words and buttons.

use super::canvas::Canvas;
use super::dice::{Dice, lighter};
use super::marks::paint_text;
use super::skin::{Skin, Tiles};
use super::symbols::Symbol;
use super::typeface::Typeface;

/// For a board of this many columns and rows, whose corner is the origin.
pub fn paint_surroundings(
    canvas: &mut Canvas,
    dice: &mut Dice,
    skin: &Skin,
    [width, height]: [f32; 2],
    typeface: &Typeface,
) {
    let is_bevelled = matches!(skin.tiles, Tiles::Bevelled(_));
    let ground = if is_bevelled && dice.chance(0.6) {
        skin.open
    } else {
        dice.colour_apart_from(skin.open, 20.0)
    };
    canvas.block([-50.0, -50.0, width + 50.0, height + 50.0], ground);
    let frame = if is_bevelled || dice.chance(0.4) { dice.between(0.06, 0.25) } else { 0.0 };
    for _ in 0..dice.below(9) {
        let size = dice.between(0.25, 1.1);
        let beyond = frame + size / 2.0 + dice.between(0.15, 1.3);
        let place = [dice.between(0.0, width), dice.pick(&[-beyond, -beyond, height + beyond])];
        canvas.within(place, [size; 2], |canvas| paint_widget(canvas, dice, ground, typeface));
    }
    if dice.chance(0.5) {
        let far = frame + dice.between(0.2, 0.7);
        let colour = dice.colour();
        canvas.block([-far - dice.between(0.05, 2.0), -50.0, -far, height + 50.0], colour);
        canvas.block([-50.0, -far - dice.between(0.05, 0.2), width + 50.0, -far], colour);
    }
    if frame > 0.0 {
        canvas.block(
            [-frame, -frame, width + frame, height + frame],
            lighter(ground, if ground[1] > 225.0 { -30.0 } else { 60.0 }),
        );
        canvas.block(
            [-frame, -frame, width, height],
            lighter(ground, if ground[1] < 40.0 { 60.0 } else { -60.0 }),
        );
    }
}

/// A button that hides an area of the board.
pub fn paint_cover(canvas: &mut Canvas, dice: &mut Dice, area: [f32; 4], typeface: &Typeface) {
    let ground = dice.colour();
    let radius = dice.between(0.0, 0.5) * (area[2] - area[0]).min(area[3] - area[1]);
    canvas.rounded(area, radius, dice.colour());
    let rim = dice.pick(&[0.0, 0.03]);
    canvas.rounded(
        [area[0] + rim, area[1] + rim, area[2] - rim, area[3] - rim],
        (radius - rim).max(0.0),
        ground,
    );
    let middle = [(area[0] + area[2]) / 2.0, (area[1] + area[3]) / 2.0];
    canvas.within(middle, [dice.between(0.3, 0.6); 2], |canvas| {
        paint_widget(canvas, dice, ground, typeface)
    });
}

fn paint_widget(canvas: &mut Canvas, dice: &mut Dice, mut ground: [f32; 3], typeface: &Typeface) {
    if dice.chance(0.3) {
        ground = dice.colour();
        canvas.rounded(
            [-dice.between(0.7, 1.6), -0.65, dice.between(0.7, 1.6), 0.65],
            dice.between(0.0, 0.6),
            ground,
        );
    }
    let colour = dice.colour_apart_from(ground, 80.0);
    match dice.below(8) {
        0 => Symbol::mine(dice, ground).paint(canvas),
        1 => Symbol::flag(dice, ground).paint(canvas),
        2..5 => paint_text(canvas, typeface, &dice.below(2000).to_string(), colour),
        _ => {
            let word = String::from_iter(
                (0..2 + dice.below(5)).map(|_| char::from(b'A' + dice.below(58) as u8)),
            );
            paint_text(canvas, typeface, &word, colour);
        }
    }
}
