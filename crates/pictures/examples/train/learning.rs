//! The network's weights, their gradients, and Adam.

use mineshaft_pictures::network::{SHAPES, Shape, class, softmax};
use mineshaft_pictures::patch;
use ndarray::{Array2, Axis};

use crate::drawing::dice::Dice;
use crate::examples::Example;

const WEIGHT_DECAY: f32 = 0.03;
/// The share of each label that is spread over all classes, so that the network is never quite sure.
const SMOOTHING: f32 = 0.002;

/// For each layer, its weights and then a row of its biases.
#[derive(Clone)]
pub struct Weights(Vec<Array2<f32>>);

pub struct Learner {
    pub weights: Weights,
    means: Weights,
    squares: Weights,
    steps: i32,
}

impl Weights {
    /// The gradient of the summed loss, and how many examples were named rightly.
    pub fn gradient(&self, examples: &[Example]) -> (Weights, usize) {
        let features = Vec::from_iter(examples.iter().flat_map(|example| example.patch.features()));
        let mut values =
            Array2::from_shape_vec((features.len() / patch::CHANNELS, patch::CHANNELS), features)
                .unwrap();
        let mut side = patch::SIDE;
        let mut passed = Vec::new();
        for (index, (shape, weights)) in SHAPES.into_iter().zip(&self.0).enumerate() {
            if index > 0 {
                values.mapv_inplace(|value| value.max(0.0));
            }
            let windows = unfold(&values, shape, side);
            let output = windows.dot(weights);
            passed.push((std::mem::replace(&mut values, output), windows, side));
            side = shape.side_after(side);
        }

        let mut right = 0;
        for (mut scores, example) in values.axis_iter_mut(Axis(0)).zip(examples) {
            let chances = softmax(scores.as_slice().unwrap());
            right += usize::from(chances[example.class] > 0.5);
            for (class, score) in scores.iter_mut().enumerate() {
                *score = chances[class] - SMOOTHING / class::COUNT as f32;
            }
            scores[example.class] -= 1.0 - SMOOTHING;
        }

        let mut gradients = Vec::new();
        for (index, (input, windows, side)) in passed.into_iter().enumerate().rev() {
            gradients.insert(0, windows.t().dot(&values));
            if index > 0 {
                values = fold(&values.dot(&self.0[index].t()), SHAPES[index], side, input.nrows());
                values.zip_mut_with(&input, |slope, &value| *slope *= f32::from(value > 0.0));
            }
        }
        (Weights(gradients), right)
    }

    pub fn add(&mut self, other: &Weights) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, others)| *own += others);
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (shape, layer) in SHAPES.into_iter().zip(&self.0) {
            let (weights, biases) =
                layer.as_slice().unwrap().split_at(shape.window() * shape.outputs);
            let scale = weights.iter().fold(0.0_f32, |most, weight| most.max(weight.abs())) / 127.0;
            bytes.extend([scale].iter().chain(biases).flat_map(|number| number.to_le_bytes()));
            bytes.extend(weights.iter().map(|weight| (weight / scale).round() as i8 as u8));
        }
        bytes
    }
}

impl Learner {
    pub fn new(dice: &mut Dice) -> Self {
        let size = |shape: Shape| (shape.window() + 1, shape.outputs);
        let random = |shape: Shape| {
            Array2::from_shape_simple_fn(size(shape), || {
                dice.around((5.0 / shape.window() as f32).sqrt())
            })
        };
        let zeros = Weights(SHAPES.map(|shape| Array2::zeros(size(shape))).into());
        Self {
            weights: Weights(SHAPES.map(random).into()),
            means: zeros.clone(),
            squares: zeros,
            steps: 0,
        }
    }

    pub fn step(&mut self, gradient: &Weights, rate: f32) {
        self.steps += 1;
        let warmth = [0.9_f32, 0.99].map(|decay| 1.0 - decay.powi(self.steps));
        for (index, slopes) in gradient.0.iter().enumerate() {
            let state = ndarray::Zip::from(&mut self.weights.0[index])
                .and(&mut self.means.0[index])
                .and(&mut self.squares.0[index]);
            state.and(slopes).for_each(|weight, mean, square, &slope| {
                // Numbers that decay to nearly nothing are very slow to compute with.
                *mean += 0.1 * (slope + 1e-12 - *mean);
                *square += 0.01 * (slope * slope + 1e-12 - *square);
                *weight -= rate
                    * (*mean / warmth[0] / ((*square / warmth[1]).sqrt() + 1e-4)
                        + WEIGHT_DECAY * *weight);
            });
        }
    }
}

/// For each output's place, and each row of the kernel, where that row begins in the input.
fn window_rows(
    shape: Shape,
    side: usize,
    places: usize,
) -> impl Iterator<Item = impl Iterator<Item = usize>> {
    let after = shape.side_after(side);
    (0..places / (side * side) * after * after).map(move |place| {
        let example = place / (after * after);
        let corner =
            example * side * side + (place / after % after * side + place % after) * shape.stride;
        (0..shape.kernel).map(move |row| (corner + row * side) * shape.inputs)
    })
}

/// A row for each output's place: the values that it is made of, and a 1 for the bias.
fn unfold(values: &Array2<f32>, shape: Shape, side: usize) -> Array2<f32> {
    let flat = values.as_slice().unwrap();
    let mut windows = Vec::with_capacity(flat.len() * (shape.kernel / shape.stride + 1).pow(2));
    for starts in window_rows(shape, side, values.nrows()) {
        starts.for_each(|start| {
            windows.extend_from_slice(&flat[start..][..shape.kernel * shape.inputs])
        });
        windows.push(1.0);
    }
    Array2::from_shape_vec((windows.len() / (shape.window() + 1), shape.window() + 1), windows)
        .unwrap()
}

/// Adds the slopes of the windows back onto the places that they came from.
fn fold(windows: &Array2<f32>, shape: Shape, side: usize, places: usize) -> Array2<f32> {
    let mut sums = vec![0.0; places * shape.inputs];
    let windows = windows.as_standard_layout();
    for (starts, window) in
        window_rows(shape, side, places).zip(windows.as_slice().unwrap().chunks(shape.window() + 1))
    {
        for (start, slopes) in starts.zip(window.chunks(shape.kernel * shape.inputs)) {
            sums[start..].iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += slope);
        }
    }
    Array2::from_shape_vec((places, shape.inputs), sums).unwrap()
}
