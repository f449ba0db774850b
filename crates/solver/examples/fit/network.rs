//! The estimate's network for one example at a time, with its gradient.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};
use mineshaft_rules::Rng;
use mineshaft_solver::fitting::*;

/// Each layer's first weight, rows and columns.
pub const LAYERS: [(usize, usize, usize); 4] = [
    (CELL_LAYER, 1 + CELL_FEATURES, CELL_UNITS),
    (FIRST_LAYER, 1 + POOLED, FIRST_UNITS),
    (SECOND_LAYER, 1 + FIRST_UNITS, SECOND_UNITS),
    (LAST_LAYER, 1, WEIGHTS - LAST_LAYER),
];

pub fn random_weights(rng: &mut Rng) -> Weights {
    let mut weights = Weights([0.0; WEIGHTS]);
    for (first, rows, columns) in LAYERS {
        let reach = if rows > 1 { (4.0 / rows as f32).sqrt() } else { 0.02 };
        let draw = || (rng.below(2001) as f32 / 1000.0 - 1.0) * reach;
        weights.0[first..][..rows * columns].fill_with(draw);
    }
    weights
}

/// The gradient of the cross-entropy, and the squared errors, both summed over the examples.
pub fn gradient(examples: &[&Example], weights: &Weights) -> (Weights, f64) {
    let mut gradient = Weights([0.0; WEIGHTS]);
    let mut errors = 0.0;
    let mut cells = Vec::new();
    for example in examples {
        let error = dispatch!(Level::new(), simd => pass(simd, example, weights, &mut gradient.0, &mut cells));
        errors += f64::from(error * error);
    }
    (gradient, errors)
}

/// A cell's inputs and units.
type CellPass = ([f32; CELL_FEATURES], [f32; CELL_UNITS]);

/// Returns the error.
#[inline(always)]
fn pass<S: Simd>(
    simd: S,
    example: &Example,
    weights: &Weights,
    gradient: &mut [f32],
    cells: &mut Vec<CellPass>,
) -> f32 {
    cells.clear();
    let mut sums = [0.0; CELL_UNITS];
    let mut peaks = [0.0; CELL_UNITS];
    for cell in &example.cells {
        let inputs = unpacked(cell);
        let units =
            layer::<S, CELL_FEATURES, _>(simd, &weights[CELL_LAYER..], inputs.iter().copied());
        pool(simd, &mut sums, &mut peaks, &units);
        cells.push((inputs, units));
    }
    let pooled = pooled(&sums, &peaks, &unpacked(&example.board));
    let Head { first, second, log_odds } = Head::of(simd, weights, &pooled);
    let error = logistic(f32x8::splat(simd, log_odds))[0] - example.target;

    let slope = error * example.weight;
    let (of_second, of_pooled) = weights[LAST_LAYER + 1..].split_at(SECOND_UNITS);
    gradient[LAST_LAYER] += slope;
    add_scaled(simd, &mut gradient[LAST_LAYER + 1..], &second, slope);
    add_scaled(simd, &mut gradient[LAST_LAYER + 1 + SECOND_UNITS..], &pooled, slope);
    let by_second: [f32; SECOND_UNITS] =
        std::array::from_fn(|unit| if second[unit] > 0.0 { slope * of_second[unit] } else { 0.0 });
    accumulate(simd, &mut gradient[SECOND_LAYER..], &first, &by_second);
    let mut by_first = [0.0; FIRST_UNITS];
    for (unit, by_unit) in by_first.iter_mut().enumerate() {
        let onward = dot(simd, &by_second, &weights[SECOND_LAYER + (1 + unit) * SECOND_UNITS..]);
        *by_unit = if first[unit] > 0.0 { onward } else { 0.0 };
    }
    accumulate(simd, &mut gradient[FIRST_LAYER..], &pooled, &by_first);
    let mut by_pooled = [0.0; 2 * CELL_UNITS];
    for (input, by_input) in by_pooled.iter_mut().enumerate() {
        let onward = dot(simd, &by_first, &weights[FIRST_LAYER + (1 + input) * FIRST_UNITS..]);
        *by_input = slope * of_pooled[input] + onward;
    }
    let (by_sum, by_peak) = by_pooled.split_at_mut(CELL_UNITS);
    for (inputs, units) in &*cells {
        let mut by_unit = [0.0; CELL_UNITS];
        for unit in 0..CELL_UNITS {
            // Of cells that tie for a peak, the first takes its gradient.
            let peak = if units[unit] == peaks[unit] { by_peak[unit] } else { 0.0 };
            by_peak[unit] -= peak;
            by_unit[unit] = if units[unit] > 0.0 { by_sum[unit] * SUM_SCALE + peak } else { 0.0 };
        }
        accumulate(simd, &mut gradient[CELL_LAYER..], inputs, &by_unit);
    }
    error
}

#[inline(always)]
fn unpacked<const N: usize>(stored: &[u16; N]) -> [f32; N] {
    std::array::from_fn(|index| f32::from(stored[index]) * UNIT)
}

#[inline(always)]
fn accumulate<S: Simd, const INPUTS: usize, const UNITS: usize>(
    simd: S,
    layer: &mut [f32],
    inputs: &[f32; INPUTS],
    slopes: &[f32; UNITS],
) {
    let rows = &mut layer.as_chunks_mut::<UNITS>().0[..=INPUTS];
    add_scaled(simd, &mut rows[0], slopes, 1.0);
    for (row, &input) in rows[1..].iter_mut().zip(inputs) {
        add_scaled(simd, row, slopes, input);
    }
}
