//! One site of a lattice, drawn at a fixed size with a little of its neighbours.

use std::ops::Range;

use crate::Picture;
use crate::picture::{Colour, distance};

pub const SIDE: usize = 28;
pub const CHANNELS: usize = 4;
/// The part of a side that is the cell's own.
const OWN: Range<usize> = 2..26;
/// The part of it that no bevel reaches.
const INNER: Range<usize> = 6..22;
const MIDDLE: Range<usize> = 9..19;
/// Fainter contrast than this is not stretched to the full range, since it may be noise.
const LEAST_CONTRAST: f32 = 16.0;

#[derive(Clone)]
pub struct Patch {
    pixels: Box<[[u8; 3]; SIDE * SIDE]>,
    /// The colour behind its digit.
    pub ground: Colour,
    /// How far its inner part strays from that.
    pub contrast: f32,
}

/// The mean colours along each side of a cell, at three depths.
pub struct Rim([Colour; 12]);

impl Patch {
    pub fn of(picture: &Picture, corner: [f32; 2], size: [f32; 2]) -> Self {
        let unit = size.map(|side| side / OWN.len() as f32);
        let corner = [0, 1].map(|axis| corner[axis] - OWN.start as f32 * unit[axis]);
        let colours = picture.sample(corner, unit.map(|unit| unit * SIDE as f32), [SIDE; 2]);
        let pixels =
            Box::new(std::array::from_fn(|index| colours[index].map(|value| (value + 0.5) as u8)));
        let mut patch = Self { pixels, ground: [0.0; 3], contrast: 0.0 };
        patch.ground = patch.median_colour();
        patch.contrast =
            square(INNER).map(|[x, y]| distance(patch.at(x, y), patch.ground)).fold(0.0, f32::max);
        patch
    }

    /// What the network is shown: each pixel's difference from the ground, in colour and in size.
    pub fn features(&self) -> Vec<f32> {
        let scale = 1.0 / self.contrast.max(LEAST_CONTRAST);
        let features = |[x, y]: [usize; 2]| {
            let colour = self.at(x, y);
            let [red, green, blue] = [0, 1, 2]
                .map(|channel| ((colour[channel] - self.ground[channel]) * scale).clamp(-1.5, 1.5));
            [red, green, blue, red.abs().max(green.abs()).max(blue.abs())]
        };
        square(0..SIDE).flat_map(features).collect()
    }

    /// Whether the two cannot show different things.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        let tolerance = 3.0 + 0.25 * self.contrast.min(other.contrast);
        let is_alike = |rows: Range<usize>, columns: Range<usize>, tolerance: f32| {
            rows.into_iter().all(|y| {
                let [own, others] = [self, other]
                    .map(|patch| patch.pixels[y * SIDE..][columns.clone()].as_flattened());
                own.iter().zip(others).map(|(a, &b)| a.abs_diff(b)).max() <= Some(tolerance as u8)
            })
        };
        (self.contrast - other.contrast).abs() <= tolerance
            && distance(self.ground, other.ground) <= 4.0
            && is_alike(INNER, INNER, tolerance)
            && is_alike(OWN, OWN, tolerance + 16.0)
    }

    /// The colour of its digit or flag.
    pub fn ink(&self) -> Colour {
        let colours = square(INNER).map(|[x, y]| self.at(x, y));
        mean(colours.filter(|&colour| distance(colour, self.ground) >= 0.6 * self.contrast))
    }

    /// How plainly it is set apart from its neighbours on an axis, on the side where that is less.
    pub fn seam(&self, axis: usize) -> f32 {
        let strength = |depths: Range<usize>| {
            let colours = Vec::from_iter(depths.map(|depth| self.line(axis, depth)));
            let from = |&one: &Colour| {
                colours.iter().map(|&other| distance(one, other)).fold(0.0, f32::max)
            };
            colours.iter().map(from).fold(0.0, f32::max)
        };
        strength(0..5).min(strength(SIDE - 5..SIDE))
    }

    pub fn rim(&self) -> Rim {
        let depths = [2, 3, 4, SIDE - 5, SIDE - 4, SIDE - 3];
        Rim(std::array::from_fn(|index| self.line(index / 6, depths[index % 6])))
    }

    /// The mean colour of the middle of a column or a row.
    fn line(&self, axis: usize, depth: usize) -> Colour {
        mean(
            MIDDLE
                .map(|along| if axis == 0 { self.at(depth, along) } else { self.at(along, depth) }),
        )
    }

    fn at(&self, x: usize, y: usize) -> Colour {
        self.pixels[y * SIDE + x].map(f32::from)
    }

    /// The outer ring counts double, since a bold digit fills half of the rest.
    fn median_colour(&self) -> Colour {
        let area = INNER.start - 1..INNER.end + 1;
        let is_outer = |place: usize| !(INNER.start + 1..INNER.end - 1).contains(&place);
        let mut counts = [[0_u16; 256]; 3];
        let mut total = 0;
        for [x, y] in square(area) {
            let weight = if is_outer(x) || is_outer(y) { 2 } else { 1 };
            total += weight;
            for (counts, value) in counts.iter_mut().zip(self.pixels[y * SIDE + x]) {
                counts[usize::from(value)] += weight;
            }
        }
        counts.map(|counts| {
            let mut below = 0;
            let reaches_half = |count: &u16| {
                below += count;
                2 * below >= total
            };
            counts.iter().position(reaches_half).unwrap_or(0) as f32
        })
    }
}

impl Rim {
    pub fn distance(&self, other: &Self) -> f32 {
        self.0.iter().zip(other.0).map(|(&own, others)| distance(own, others)).sum::<f32>() / 12.0
    }
}

fn square(side: Range<usize>) -> impl Iterator<Item = [usize; 2]> {
    side.clone().flat_map(move |y| side.clone().map(move |x| [x, y]))
}

fn mean(colours: impl Iterator<Item = Colour>) -> Colour {
    let mut sum = [0.0; 3];
    let mut count = 0.0_f32;
    for colour in colours {
        sum = [0, 1, 2].map(|channel| sum[channel] + colour[channel]);
        count += 1.0;
    }
    sum.map(|sum| sum / count.max(1.0))
}
