//! Flags and mines in many forms, each about 1 high, with its middle at the origin.

use std::f32::consts::TAU;

use mineshaft_pictures::picture::Colour;

use super::canvas::{Canvas, Point, arc};
use super::dice::{Dice, lighter, mix};

const RED: Colour = [235.0, 20.0, 15.0];

/// Filled shapes, in the order in which they are painted.
pub struct Symbol(Vec<(Vec<Point>, Colour)>);

impl Symbol {
    pub fn flag(dice: &mut Dice, ground: Colour) -> Self {
        let plain = dice.colour_apart_from(ground, 45.0);
        let red = mix(RED, dice.colour(), dice.between(0.0, 0.25));
        let pale = lighter(ground, 40.0);
        let [cloth, wood] = dice.pick(&[
            [plain; 2],
            [plain; 2],
            [red; 2],
            [red, plain],
            [red, [10.0; 3]],
            [red, [10.0; 3]],
            [red, pale],
            [red, pale],
            [plain, [10.0; 3]],
        ]);
        let way = dice.pick(&[1.0, 1.0, -1.0]);
        let reach = way * dice.between(0.4, 0.85);
        let has_foot = dice.chance(if way < 0.0 { 0.9 } else { 0.4 });
        let pole = if has_foot && dice.chance(0.6) {
            -way * dice.between(0.0, 0.12)
        } else {
            -reach / 2.0
        };
        let half = dice.between(0.015, 0.08);
        let low = dice.between(-0.1, 0.2);
        let middle = (low - 0.5) / 2.0;
        let tip = pole + reach;
        let bend = pole + reach / 2.0;
        let wave = dice.between(0.05, 0.13);
        let ripple = dice.around(0.09);
        let edge = |top: f32| {
            (0..=8)
                .map(move |step| step as f32 / 8.0)
                .map(move |along| [pole + along * reach, top + ripple * (TAU * along).sin()])
        };
        let banner = match dice.below(9) {
            7 | 8 => edge(-0.45).chain(edge(low + 0.1).rev()).collect(),
            0 => vec![[pole, -0.5], [tip, -0.5], [tip, low], [pole, low]],
            1 | 2 => vec![
                [pole, -0.5],
                [bend, -0.5],
                [bend, wave - 0.5],
                [tip, wave - 0.5],
                [tip, low + wave],
                [bend, low + wave],
                [bend, low],
                [pole, low],
            ],
            3 => vec![
                [pole, -0.5],
                [tip, -0.5],
                [pole + 0.7 * reach, middle],
                [tip, low],
                [pole, low],
            ],
            _ => vec![[pole, -0.5], [tip, middle + dice.around(0.15)], [pole, low]],
        };
        let mut shapes =
            vec![(rectangle([pole - half, -0.5, pole + half, 0.5]), wood), (banner, cloth)];
        if dice.chance(0.25) {
            let fold = [pole + 0.4 * reach, pole + 0.6 * reach];
            shapes.push((
                rectangle([fold[0], middle - 0.1, fold[1], middle + 0.1]),
                lighter(cloth, dice.around(60.0)),
            ));
        }
        if has_foot {
            let foot = dice.between(0.15, 0.45);
            let top = dice.between(0.28, 0.43);
            shapes.push((rectangle([pole - foot, top, pole + foot, 0.5]), wood));
            shapes.push((
                rectangle([
                    pole - foot / 2.0,
                    top - dice.between(0.0, 0.12),
                    pole + foot / 2.0,
                    0.5,
                ]),
                wood,
            ));
        }
        let lean = if dice.chance(0.2) { dice.around(0.3) } else { 0.0 };
        for point in shapes.iter_mut().flat_map(|(points, _)| points) {
            point[0] += lean * point[1];
        }
        Self(shapes)
    }

    pub fn mine(dice: &mut Dice, ground: Colour) -> Self {
        let is_black = ground.iter().any(|&value| value > 110.0) && dice.chance(0.6);
        let colour = if is_black {
            [dice.between(0.0, 50.0); 3]
        } else {
            dice.colour_apart_from(ground, 60.0)
        };
        let radius = dice.between(0.28, 0.42);
        let spikes = dice.pick(&[0, 1, 4, 6, 8, 8, 8, 8, 12]);
        let half = dice.between(0.03, 0.1);
        let turn = if spikes == 1 { dice.between(0.7, 0.9) } else { 0.0 };
        let diagonal = dice.between(0.42, 0.52);
        let mut shapes = vec![(arc([0.0; 2], [radius; 2], 0.0, 1.0), colour)];
        for spike in 0..spikes {
            let (sin, cos) = (TAU * (turn + spike as f32 / spikes as f32)).sin_cos();
            let corners =
                rectangle([0.0, -half, if spike % 2 == 0 { 0.52 } else { diagonal }, half]);
            shapes.push((
                corners.into_iter().map(|[x, y]| [x * cos - y * sin, x * sin + y * cos]).collect(),
                colour,
            ));
        }
        if dice.chance(0.7) {
            let centre = dice.pick(&[[-0.12, -0.12], [-0.12, -0.12], [0.1, -0.12], [0.0, 0.0]]);
            shapes.push((
                arc(centre, [dice.between(0.06, 0.12); 2], 0.0, 1.0),
                dice.pick(&[[255.0; 3], ground]),
            ));
        }
        Self(shapes)
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        for (points, colour) in &self.0 {
            canvas.polygon(points, *colour);
        }
    }
}

pub fn paint_cross(canvas: &mut Canvas, width: f32, colour: Colour) {
    canvas.line(&[[-0.5, -0.5], [0.5, 0.5]], width, colour);
    canvas.line(&[[0.5, -0.5], [-0.5, 0.5]], width, colour);
}

fn rectangle([left, top, right, bottom]: [f32; 4]) -> Vec<Point> {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}
