//! Recognises the boards that cannot be read, so that the player can be told why.

use crate::edges::Edges;
use crate::pitch::Repeats;
use crate::{Picture, search};

const MOST_EDGES_TRIED: usize = 3_000;
/// In radians. A board that is turned by less can be read as it is.
const LEAST_SKEW: f32 = 0.008;
const PIXELS_FOR_SKEW: usize = 1_200_000;

/// Whether each row or column repeats the last one half a cell further on.
pub fn has_hexagons(edges: &Edges) -> bool {
    (0..2).any(|axis| {
        let all = edges.lines[axis]
            .iter()
            .flat_map(|line| line.edges.iter().map(|&along| [along as f32, line.at as f32]));
        let all = Vec::from_iter(all);
        let some = Vec::from_iter(all.iter().step_by(all.len() / MOST_EDGES_TRIED + 1));
        let share = |step: f32, shift: f32| {
            let repeated =
                some.iter().filter(|[along, at]| edges.has_near(axis, along + step, at + shift));
            repeated.count() as f32 / some.len().max(1) as f32
        };
        let strongest = Repeats::of(edges, axis).strongest();
        [strongest, strongest / 2.0].into_iter().filter(|&pitch| pitch >= 11.0).any(|pitch| {
            let shifts = (0..=20).map(|step| pitch * (0.74 + 0.014 * step as f32));
            let shift = shifts
                .max_by(|&a, &b| share(pitch / 2.0, a).total_cmp(&share(pitch / 2.0, b)))
                .unwrap_or(pitch);
            let by_chance = share(0.0, shift).max(share(pitch / 4.0, shift));
            share(pitch / 2.0, shift).min(share(-pitch / 2.0, shift)) > 1.3 * by_chance + 0.1
        })
    })
}

/// Whether the picture shows a much better board once it is turned straight.
pub fn is_skewed(picture: &Picture, merit_as_it_is: f32) -> bool {
    let factor = (picture.width * picture.height / PIXELS_FOR_SKEW).isqrt() + 1;
    if picture.width.min(picture.height) < 24 * factor {
        return false;
    }
    let angle = main_angle(&picture.shrunk_by(2 * factor));
    if angle.abs() < LEAST_SKEW {
        return false;
    }
    let straight = picture.turned(angle);
    search::find(&straight, &Edges::of(&straight))
        .is_some_and(|found| found.merit > 1.5 * merit_as_it_is + 2.0)
}

/// The angle of most edges, to within a quarter turn.
fn main_angle(picture: &Picture) -> f32 {
    let grey = |x, y| picture.pixel(x, y).map(f32::from).iter().sum::<f32>();
    let mut sum = [0.0; 2];
    for y in 1..picture.height - 1 {
        for x in 1..picture.width - 1 {
            let taps = [(0, 3.0), (1, 10.0), (2, 3.0)];
            let dx: f32 = taps
                .iter()
                .map(|&(tap, weight)| {
                    weight * (grey(x + 1, y + tap - 1) - grey(x - 1, y + tap - 1))
                })
                .sum();
            let dy: f32 = taps
                .iter()
                .map(|&(tap, weight)| {
                    weight * (grey(x + tap - 1, y + 1) - grey(x + tap - 1, y - 1))
                })
                .sum();
            let square = |[a, b]: [f32; 2]| [a * a - b * b, 2.0 * a * b];
            let fourfold = square(square([dx, dy]));
            let length = dx.hypot(dy) + 100.0;
            sum = [0, 1].map(|part| sum[part] + fourfold[part] / length.powi(3));
        }
    }
    sum[1].atan2(sum[0]) / 4.0
}
