//! Gradient descent with Adam, run for each layer in the axes along which its gradients vary
//! (SOAP, Vyas et al. 2024). The features are so alike that plain Adam needs many times as long.

use mineshaft_rules::Rng;
use mineshaft_solver::fitting::{Example, WEIGHTS, Weights};
use rayon::prelude::*;

use crate::matrix::Matrix;
use crate::network::{self, LAYERS};

const BATCH: usize = 2048;
/// A batch is cut up alike on any number of threads, so that its sums round alike.
const PIECE: usize = 256;
const DECAY: f32 = 0.003;
const STEPS_BETWEEN_TURNS: usize = 16;

/// Passes over the examples `epochs` times, with a rate that falls from `first` to `last`.
pub fn fit(
    weights: &mut Weights,
    examples: &[Example],
    epochs: usize,
    [first, last]: [f32; 2],
    rng: &mut Rng,
) {
    let mut layers = LAYERS.map(|(_, rows, columns)| Layer::new(rows, columns));
    let mut examples = Vec::from_iter(examples);
    let mut step = 0;
    let steps = epochs * (examples.len() / BATCH);
    for _ in 0..epochs {
        for index in 1..examples.len() {
            examples.swap(index, rng.below(index as u32 + 1) as usize);
        }
        for batch in examples.as_chunks::<BATCH>().0 {
            let gradient = gradient(batch, weights);
            let rate = first + (last - first) * (step as f32 / steps as f32);
            let rate = rate * (step as f32 / 40.0).min(1.0);
            let pulls: Vec<Matrix> = (layers.par_iter_mut().zip(LAYERS))
                .map(|(layer, (first, rows, columns))| {
                    layer.pull(
                        &Matrix::new(columns, gradient[first..][..rows * columns].to_vec()),
                        step,
                    )
                })
                .collect();
            for (weight, pull) in weights.0.iter_mut().zip(pulls.iter().flat_map(Matrix::values)) {
                *weight -= rate * (pull + DECAY * *weight);
            }
            step += 1;
        }
    }
}

fn gradient(batch: &[&Example], weights: &Weights) -> Vec<f32> {
    let learn = |piece| network::gradient(piece, weights).0;
    let pieces: Vec<Weights> = batch.par_chunks(PIECE).map(learn).collect();
    // The tiny start keeps idle weights' averages from turning subnormal, which is slow.
    (0..WEIGHTS).map(|index| pieces.iter().fold(1e-9, |sum, piece| sum + piece[index])).collect()
}

struct Layer {
    mean: Matrix,
    /// Along the axes.
    squares: Matrix,
    /// For the inputs, and for the units.
    spreads: [Matrix; 2],
    axes: [Matrix; 2],
}

impl Layer {
    fn new(rows: usize, columns: usize) -> Self {
        let zero = Matrix::new(columns, vec![0.0; rows * columns]);
        let axes = [rows, columns].map(Matrix::identity);
        Self { mean: zero.clone(), squares: zero, spreads: axes.clone(), axes }
    }

    fn pull(&mut self, gradient: &Matrix, step: usize) -> Matrix {
        let turned = gradient.transposed();
        let blend = |share: f32| share.max(1.0 / (step + 1) as f32);
        self.spreads[0].blend(&gradient.times(&turned), blend(0.01));
        self.spreads[1].blend(&turned.times(gradient), blend(0.01));
        if step < STEPS_BETWEEN_TURNS || step.is_multiple_of(STEPS_BETWEEN_TURNS) {
            for (axes, spread) in self.axes.iter_mut().zip(&self.spreads) {
                axes.turn_toward_axes_of(spread);
            }
        }
        let [rows, columns] = &self.axes;
        let along = |matrix: &Matrix| rows.times(matrix).times(&columns.transposed());
        let slopes = along(gradient);
        self.mean.blend(gradient, blend(0.07));
        self.squares.blend(&slopes.zip(&slopes, |a, b| a * b), blend(0.02));
        let pull = along(&self.mean)
            .zip(&self.squares, |mean, square| (mean / (square.sqrt() + 1e-4)).clamp(-2.0, 2.0));
        rows.transposed().times(&pull).times(columns)
    }
}
