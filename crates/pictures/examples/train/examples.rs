//! Patches with their classes, cut from made-up screenshots.

use mineshaft_pictures::Picture;
use mineshaft_pictures::network::class;
use mineshaft_pictures::patch::Patch;

use crate::drawing::dice::Dice;
use crate::drawing::screenshot::{Plan, Screenshot};
use crate::drawing::typeface::Typeface;

const SIDE: usize = 5;
const SYMBOLS: &[u8] = b"0000.......FFFFF**X111122223333444556678";

pub struct Example {
    pub patch: Patch,
    pub class: usize,
}

/// Those of one screenshot.
pub fn draw(dice: &mut Dice, fonts: &[Typeface]) -> Vec<Example> {
    let row = |_| String::from_iter((0..SIDE).map(|_| char::from(dice.pick(SYMBOLS))));
    let rows = Vec::from_iter((0..SIDE).map(row));
    let plan = Plan {
        pitch: dice.pick(&[14.0, 17.0, 22.0, 30.0, 30.0, 44.0]) * dice.between(0.85, 1.15),
        margin: 1.0,
        marked: dice.pick(&[0.0, 0.03, 0.1]),
        covers: usize::from(dice.chance(0.25)),
    };
    let Screenshot { image, lattice, covers } = Screenshot::draw(&rows, plan, dice, fonts);
    let picture = Picture::from(image);
    let cut = |place: [f32; 2], size: [f32; 2]| {
        let corner = [0, 1].map(|axis| lattice.origin[axis] + place[axis] * lattice.pitch[axis]);
        Patch::of(&picture, corner, [0, 1].map(|axis| size[axis] * lattice.pitch[axis]))
    };
    let mut examples = Vec::new();
    let slip = dice.pick(&[0.02, 0.05, 0.1]);
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            let place = [x as f32, y as f32];
            let hidden = covers.iter().map(|&area| overlap(area, place)).sum::<f32>();
            let patch =
                cut(place.map(|along| along + dice.around(slip)), [1.0 + dice.around(0.03); 2]);
            if hidden < 0.19 {
                examples.push(Example { patch, class: class_of(symbol) });
            } else if hidden > 0.27 && patch.contrast > 12.0 {
                examples.push(Example { patch, class: class::OTHER });
            }
        }
    }
    let others = (0..9).map(|_| no_cell(dice)).map(|(place, size)| cut(place, size));
    // A patch with nothing in it could be a cell of some skin.
    let others = others.filter(|patch| patch.contrast > 20.0);
    examples.extend(others.map(|patch| Example { patch, class: class::OTHER }));
    examples
}

/// The corner and the size of something that is no cell.
fn no_cell(dice: &mut Dice) -> ([f32; 2], [f32; 2]) {
    let cell = [dice.below(SIDE - 1) as f32, dice.below(SIDE - 1) as f32];
    let anywhere = cell.map(|along| along + dice.between(0.0, 1.0));
    let (mut place, size) = match dice.below(9) {
        0..4 => ([cell[0], dice.pick(&[-1.0, -1.0, SIDE as f32])], 1.0),
        4..7 => ([cell[0] + dice.between(0.27, 0.73), dice.pick(&[cell[1], anywhere[1]])], 1.0),
        7 => (dice.pick(&[cell, anywhere]), dice.pick(&[2.0, 2.0, 3.0, 1.6])),
        _ => (cell.map(|along| along + dice.pick(&[0.0, 0.5])), 0.5),
    };
    if dice.chance(0.35) {
        place.reverse();
    }
    (place, [size; 2])
}

fn class_of(symbol: char) -> usize {
    match symbol {
        '.' => class::COVERED,
        'F' | 'X' => class::FLAG,
        '*' => class::MINE,
        digit => digit as usize - '0' as usize,
    }
}

/// The share of a cell that lies in an area.
fn overlap(area: [f32; 4], corner: [f32; 2]) -> f32 {
    let shared = |axis: usize| {
        (area[axis + 2].min(corner[axis] + 1.0) - area[axis].max(corner[axis])).max(0.0)
    };
    shared(0) * shared(1)
}
