//! Where the lines between the cells lie.

use std::f32::consts::TAU;

use crate::edges::Edges;

const FEW_CELLS: f32 = 9.0;

/// A column and a row of a lattice. It may lie outside the board.
pub type Site = [i32; 2];

/// Each field has a value across and a value down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    /// The corner of the site in column 0 and row 0.
    pub origin: [f32; 2],
    pub pitch: [f32; 2],
}

/// The edges that repeat at about one pitch, which leaves out most of what is no board.
pub struct RepeatedEdges {
    pitch: [f32; 2],
    size: [usize; 2],
    edges: Vec<RepeatedEdge>,
}

struct RepeatedEdge {
    axis: usize,
    place: [f32; 2],
    weight: f32,
    /// It runs on for much of a cell, as a line between cells does.
    is_long: bool,
}

impl Lattice {
    pub fn corner(self, site: Site) -> [f32; 2] {
        [0, 1].map(|axis| self.origin[axis] + site[axis] as f32 * self.pitch[axis])
    }
}

impl RepeatedEdges {
    pub fn of(edges: &Edges, pitch: [f32; 2]) -> Self {
        let mut repeated = Vec::new();
        for axis in 0..2 {
            for line in &edges.lines[axis] {
                for &along in &line.edges {
                    let along = along as f32;
                    let at = line.at as f32;
                    let is_at = |step, shift| edges.has_near(axis, along + step, at + shift);
                    if !is_at(pitch[axis], 0.0) && !is_at(-pitch[axis], 0.0) {
                        continue;
                    }
                    let other = pitch[1 - axis];
                    let weight = if is_at(0.0, other) || is_at(0.0, -other) { 1.0 } else { 0.3 };
                    let runs_on = |way: f32| {
                        [0.15, 0.3, 0.45].iter().all(|part| is_at(0.0, way * part * other))
                    };
                    // A sharp edge is found at the pixel after it.
                    let mut place = [along + 0.25, at + 0.5];
                    place.rotate_left(axis);
                    repeated.push(RepeatedEdge {
                        axis,
                        place,
                        weight,
                        is_long: runs_on(1.0) || runs_on(-1.0),
                    });
                }
            }
        }
        Self { pitch, size: edges.size, edges: repeated }
    }

    /// The lattices that fit these edges, the likeliest first.
    pub fn lattices(&self) -> Vec<Lattice> {
        let pitch = [0, 1].map(|axis| {
            sharpest_pitch(&self.profile(axis, |edge| edge.axis == axis), self.pitch[axis])
        });
        let mut pitches = vec![pitch];
        // A few cells give only a rough pitch, and most cells are square.
        let has_few = (0..2).any(|axis| (self.size[axis] as f32) < FEW_CELLS * pitch[axis]);
        if has_few && (pitch[0] / pitch[1] - 1.0).abs() > 0.01 {
            pitches.splice(0..0, pitch.map(|pitch| [pitch; 2]));
        }
        let mut lattices = Vec::new();
        for pitch in pitches {
            let [lefts, tops] = [0, 1].map(|axis| self.first_lines(axis, pitch[axis]));
            for left in lefts {
                lattices.extend(tops.iter().map(|&top| Lattice { origin: [left, top], pitch }));
            }
        }
        lattices
    }

    /// The sites that have edges in their middles, those with most first.
    pub fn busy_sites(&self, lattice: Lattice) -> Vec<Site> {
        let [columns, rows] =
            [0, 1].map(|axis| (self.size[axis] as f32 / lattice.pitch[axis]) as usize + 3);
        let mut weights = vec![[0.0_f32; 2]; columns * rows];
        for edge in &self.edges {
            let [x, y] = [0, 1]
                .map(|axis| (edge.place[axis] - lattice.origin[axis]) / lattice.pitch[axis] + 1.0);
            if [x, y].iter().all(|&place| (0.2..0.8).contains(&(place - place as usize as f32))) {
                weights[y as usize * columns + x as usize][edge.axis] += edge.weight;
            }
        }
        let weight = |index: usize| (weights[index][0] * weights[index][1]).sqrt().round() as u32;
        let mut busy = Vec::from_iter((0..weights.len()).filter(|&index| weight(index) > 0));
        busy.sort_by_key(|&index| std::cmp::Reverse(weight(index)));
        busy.into_iter()
            .map(|index| [(index % columns) as i32 - 1, (index / columns) as i32 - 1])
            .collect()
    }

    /// The places on an axis where its first line may lie.
    fn first_lines(&self, axis: usize, pitch: f32) -> Vec<f32> {
        let long = self.profile(axis, |edge| edge.axis == axis && edge.is_long);
        // Lines between cells have edges of one axis only, so those of the other mark the digits.
        let between_digits =
            mean_phase(&self.profile(axis, |edge| edge.axis != axis), pitch) + pitch / 2.0;
        let folded = fold(&long, pitch);
        let highest =
            (0..folded.len()).max_by(|&a, &b| folded[a].total_cmp(&folded[b])).unwrap_or(0);
        let at_lines = highest as f32 * pitch / folded.len() as f32;
        let [first, second] =
            [between_digits, at_lines].map(|place| snap(&long, pitch, place).rem_euclid(pitch));
        let is_same = offset(first, second, pitch).abs() < 0.08 * pitch;
        if is_same { vec![first] } else { vec![first, second] }
    }

    /// The weight of some edges at each place of an axis that has any.
    fn profile(&self, axis: usize, is_wanted: impl Fn(&RepeatedEdge) -> bool) -> Vec<(f32, f32)> {
        let mut sums = vec![(0.0, 0.0); self.size[axis] + 1];
        for edge in self.edges.iter().filter(|edge| is_wanted(edge)) {
            let sum = &mut sums[edge.place[axis] as usize];
            *sum = (edge.place[axis], sum.1 + edge.weight);
        }
        sums.retain(|&(_, weight)| weight > 0.0);
        sums
    }
}

/// The pitch near a rough one at which the profile's peaks fall on one another best.
fn sharpest_pitch(profile: &[(f32, f32)], rough: f32) -> f32 {
    let span = profile.last().map_or(rough, |last| last.0 - profile[0].0).max(rough);
    let step = 0.25 * rough / span;
    let steps = ((0.02 * rough + 0.15) / step) as i32;
    let sharpness = |pitch: f32| {
        let folded = fold_into(profile, pitch, bins(rough));
        let next = folded.iter().cycle().skip(1);
        folded.iter().zip(next).map(|(here, next)| (here + next).powi(2)).sum::<f32>()
    };
    let tried = (-steps..=steps)
        .map(|index| rough + index as f32 * step)
        .map(|pitch| (pitch, sharpness(pitch)));
    tried.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(rough, |(pitch, _)| pitch)
}

fn bins(pitch: f32) -> usize {
    (1.5 * pitch).clamp(16.0, 96.0) as usize
}

fn fold(profile: &[(f32, f32)], pitch: f32) -> Vec<f32> {
    fold_into(profile, pitch, bins(pitch))
}

/// Lays all periods of the profile over one another.
fn fold_into(profile: &[(f32, f32)], pitch: f32, bins: usize) -> Vec<f32> {
    let mut folded = vec![0.0; bins];
    for &(place, weight) in profile {
        let bin = place / pitch * bins as f32;
        let whole = bin as usize;
        let share = bin - whole as f32;
        folded[whole % bins] += weight * (1.0 - share);
        folded[(whole + 1) % bins] += weight * share;
    }
    folded
}

fn mean_phase(profile: &[(f32, f32)], pitch: f32) -> f32 {
    let part = |wave: fn(f32) -> f32| {
        profile.iter().map(|&(place, weight)| weight * wave(TAU * place / pitch)).sum::<f32>()
    };
    part(f32::sin).atan2(part(f32::cos)) / TAU * pitch
}

/// Moves a line to the middle of the edges near it.
fn snap(profile: &[(f32, f32)], pitch: f32, mut line: f32) -> f32 {
    let all: f32 = profile.iter().map(|&(_, weight)| weight).sum();
    for _ in 0..2 {
        let offsets = profile.iter().map(|&(place, weight)| (offset(place, line, pitch), weight));
        let near = offsets.filter(|(offset, _)| offset.abs() < 0.2 * pitch);
        let (moment, mass) = near
            .fold((0.0, 0.0), |sums, (offset, weight)| (sums.0 + offset * weight, sums.1 + weight));
        line += moment / (mass + 0.03 * all + 1.0);
    }
    line
}

/// How far a place lies beyond the nearest repeat of a line.
fn offset(place: f32, line: f32, pitch: f32) -> f32 {
    (place - line + pitch / 2.0).rem_euclid(pitch) - pitch / 2.0
}
