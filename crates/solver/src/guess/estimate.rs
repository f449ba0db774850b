//! The fitted estimate of a position's final win chance: a small network looks at each cell, and
//! another at the sums and the peaks of what it saw.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::features::{BOARD_FEATURES, CELL_FEATURES, Features};
use super::lanes::{LANES, Lanes};

pub const CELL_UNITS: usize = 48;
pub const POOLED: usize = 2 * CELL_UNITS + BOARD_FEATURES;
pub const FIRST_UNITS: usize = 64;
pub const SECOND_UNITS: usize = 32;
/// Keeps the sums over cells near 1.
pub const SUM_SCALE: f32 = 1.0 / 16.0;

/// Each layer is a row of biases and then a row of weights for each input.
pub const CELL_LAYER: usize = 0;
pub const FIRST_LAYER: usize = CELL_LAYER + (1 + CELL_FEATURES) * CELL_UNITS;
pub const SECOND_LAYER: usize = FIRST_LAYER + (1 + POOLED) * FIRST_UNITS;
/// A bias, then weights for the second layer's units and for the pooled inputs.
pub const LAST_LAYER: usize = SECOND_LAYER + (1 + FIRST_UNITS) * SECOND_UNITS;
pub const WEIGHTS: usize = LAST_LAYER + 1 + SECOND_UNITS + POOLED;

/// Aligned, so that no vector straddles two cache lines.
#[derive(Clone)]
#[repr(align(64))]
pub struct Weights(pub [f32; WEIGHTS]);

impl std::ops::Deref for Weights {
    type Target = [f32; WEIGHTS];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// Made by `cargo xtask fit`.
#[allow(clippy::approx_constant)]
pub static FITTED: Weights = Weights(rounded(include!("weights.txt")));

/// Whole numbers of 4,096ths end in zero bits, which takes 8 KB off the compressed download.
const fn rounded(mut weights: [f32; WEIGHTS]) -> [f32; WEIGHTS] {
    let mut index = 0;
    while index < WEIGHTS {
        weights[index] = (weights[index] * 4096.0).round() / 4096.0;
        index += 1;
    }
    weights
}

/// A number that is shown more rarely than this is not worth an estimate of its own.
const RARE: f32 = 0.002;

/// The win chance in each lane that has a chance to come about.
#[inline(always)]
pub(super) fn win_chances<S: Simd>(
    simd: S,
    weights: &Weights,
    features: &Features,
    chances: &Lanes,
) -> Lanes {
    let mut log_odds = Lanes::ZERO;
    let mut sum = 0.0;
    let mut total = f32::MIN_POSITIVE;
    for lane in (0..LANES).filter(|&lane| chances.0[lane] >= RARE) {
        let mut sums = [0.0; CELL_UNITS];
        let mut peaks = [0.0; CELL_UNITS];
        for cell in features.cells(lane) {
            let inputs = cell.iter().map(|feature| feature.0[lane]);
            let units = layer::<S, CELL_FEATURES, CELL_UNITS>(simd, &weights[CELL_LAYER..], inputs);
            pool(simd, &mut sums, &mut peaks, &units);
        }
        let pooled =
            pooled(&sums, &peaks, &std::array::from_fn(|index| features.board[index].0[lane]));
        log_odds.0[lane] = Head::of(simd, weights, &pooled).log_odds;
        sum += chances.0[lane] * log_odds.0[lane];
        total += chances.0[lane];
    }
    let is_rare = chances.load(simd).simd_lt(RARE);
    let log_odds = is_rare.select(f32x8::splat(simd, sum / total), log_odds.load(simd));
    Lanes::of(logistic(log_odds).max(features.won.load(simd)))
}

/// What the second network makes of the pooled inputs.
#[cfg_attr(not(feature = "fitting"), expect(dead_code, reason = "the fit reads the units"))]
pub struct Head {
    pub first: [f32; FIRST_UNITS],
    pub second: [f32; SECOND_UNITS],
    pub log_odds: f32,
}

impl Head {
    #[inline(always)]
    pub fn of<S: Simd>(simd: S, weights: &Weights, pooled: &[f32; POOLED]) -> Self {
        let first = layer::<S, POOLED, _>(simd, &weights[FIRST_LAYER..], pooled.iter().copied());
        let second =
            layer::<S, FIRST_UNITS, _>(simd, &weights[SECOND_LAYER..], first.iter().copied());
        let (of_second, of_pooled) = weights[LAST_LAYER + 1..].split_at(SECOND_UNITS);
        let log_odds =
            weights[LAST_LAYER] + dot(simd, &second, of_second) + dot(simd, pooled, of_pooled);
        Self { first, second, log_odds }
    }
}

#[inline(always)]
pub fn layer<S: Simd, const INPUTS: usize, const UNITS: usize>(
    simd: S,
    weights: &[f32],
    inputs: impl Iterator<Item = f32>,
) -> [f32; UNITS] {
    let rows = &weights.as_chunks::<UNITS>().0[..=INPUTS];
    let mut units = rows[0];
    for (row, input) in rows[1..].iter().zip(inputs) {
        add_scaled(simd, &mut units, row, input);
    }
    for units in units.as_chunks_mut().0 {
        *units = f32x8::load_array_ref(simd, units).max(0.0).to_array();
    }
    units
}

#[inline(always)]
pub fn pool<S: Simd>(
    simd: S,
    sums: &mut [f32; CELL_UNITS],
    peaks: &mut [f32; CELL_UNITS],
    units: &[f32; CELL_UNITS],
) {
    add_scaled(simd, sums, units, SUM_SCALE);
    for (peaks, units) in peaks.as_chunks_mut().0.iter_mut().zip(units.as_chunks().0) {
        *peaks =
            f32x8::load_array_ref(simd, peaks).max(f32x8::load_array_ref(simd, units)).to_array();
    }
}

#[inline(always)]
pub fn pooled(
    sums: &[f32; CELL_UNITS],
    peaks: &[f32; CELL_UNITS],
    board: &[f32; BOARD_FEATURES],
) -> [f32; POOLED] {
    let mut pooled = [0.0; POOLED];
    pooled[..CELL_UNITS].copy_from_slice(sums);
    pooled[CELL_UNITS..2 * CELL_UNITS].copy_from_slice(peaks);
    pooled[2 * CELL_UNITS..].copy_from_slice(board);
    pooled
}

#[inline(always)]
pub fn add_scaled<S: Simd, const N: usize>(
    simd: S,
    sums: &mut [f32],
    terms: &[f32; N],
    factor: f32,
) {
    for (sum, term) in sums[..N].as_chunks_mut().0.iter_mut().zip(terms.as_chunks().0) {
        *sum = (f32x8::load_array_ref(simd, sum) + f32x8::load_array_ref(simd, term) * factor)
            .to_array();
    }
}

#[inline(always)]
pub fn dot<S: Simd, const N: usize>(simd: S, left: &[f32; N], right: &[f32]) -> f32 {
    let mut sum = f32x8::splat(simd, 0.0);
    for (left, right) in left.as_chunks().0.iter().zip(right[..N].as_chunks().0) {
        sum += f32x8::load_array_ref(simd, left) * f32x8::load_array_ref(simd, right);
    }
    let [a, b, c, d, e, f, g, h] = sum.to_array();
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[inline(always)]
pub fn logistic<S: Simd>(log_odds: f32x8<S>) -> f32x8<S> {
    // e^-x as the 64th power of a short series.
    let small = log_odds.max(-16.0).min(16.0) * (-1.0 / 64.0);
    let mut odds = ((small * (1.0 / 6.0) + 0.5) * small + 1.0) * small + 1.0;
    for _ in 0..6 {
        odds *= odds;
    }
    f32x8::splat(log_odds.simd, 1.0) / (odds + 1.0)
}
