//! A small convolutional network that names what a patch shows. `cargo xtask train` makes its weights.

use std::sync::LazyLock;

use crate::patch::{self, Patch};

/// What the network tells apart, by the index of its output. 1 to 8 are the digits.
pub mod class {
    pub const OPEN: usize = 0;
    pub const COVERED: usize = 9;
    pub const FLAG: usize = 10;
    pub const MINE: usize = 11;
    /// No cell, a part of one, or one that something hides.
    pub const OTHER: usize = 12;
    pub const COUNT: usize = 13;
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub kernel: usize,
    pub stride: usize,
    pub inputs: usize,
    pub outputs: usize,
}

pub const SHAPES: [Shape; 5] = [
    Shape { kernel: 4, stride: 2, inputs: patch::CHANNELS, outputs: 24 },
    Shape { kernel: 3, stride: 2, inputs: 24, outputs: 48 },
    Shape { kernel: 4, stride: 2, inputs: 48, outputs: 64 },
    Shape { kernel: 2, stride: 1, inputs: 64, outputs: 96 },
    Shape { kernel: 1, stride: 1, inputs: 96, outputs: class::COUNT },
];

/// For each layer: a scale and its biases as little-endian `f32`, and then its weights as `i8`.
static LAYERS: LazyLock<[Layer; 5]> = LazyLock::new(|| {
    let mut bytes = &include_bytes!("weights.bin")[..];
    SHAPES.map(|shape| Layer::read(shape, &mut bytes))
});

pub struct Verdict {
    pub chances: [f32; class::COUNT],
    /// The last hidden layer, scaled to length 1. Patches that look alike have similar ones.
    pub traits: Vec<f32>,
}

struct Layer {
    shape: Shape,
    biases: Vec<f32>,
    /// For each row, column and channel of the kernel, one for each output.
    weights: Vec<f32>,
}

impl Shape {
    /// How many values one output is made of.
    pub const fn window(self) -> usize {
        self.kernel * self.kernel * self.inputs
    }

    pub const fn side_after(self, side: usize) -> usize {
        (side - self.kernel) / self.stride + 1
    }
}

pub fn judge(patch: &Patch) -> Verdict {
    let [first, second, third, fourth, last] = &*LAYERS;
    let values = first.apply::<{ SHAPES[0].outputs }>(&patch.features());
    let values = second.apply::<{ SHAPES[1].outputs }>(&rectified(values));
    let values = third.apply::<{ SHAPES[2].outputs }>(&rectified(values));
    let hidden = rectified(fourth.apply::<{ SHAPES[3].outputs }>(&rectified(values)));
    let scores = last.apply::<{ class::COUNT }>(&hidden);
    let length = hidden.iter().map(|value| value * value).sum::<f32>().sqrt().max(1e-6);
    Verdict {
        chances: softmax(&scores),
        traits: hidden.iter().map(|value| value / length).collect(),
    }
}

pub fn softmax(scores: &[f32]) -> [f32; class::COUNT] {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; class::COUNT] = std::array::from_fn(|class| (scores[class] - highest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

fn rectified(values: Vec<f32>) -> Vec<f32> {
    values.into_iter().map(|value| value.max(0.0)).collect()
}

impl Layer {
    fn read(shape: Shape, bytes: &mut &[u8]) -> Self {
        let mut take = |count: usize| bytes.split_off(..count).expect("the weights fit the shapes");
        let numbers = Vec::from_iter(
            take(4 + 4 * shape.outputs).as_chunks().0.iter().copied().map(f32::from_le_bytes),
        );
        let weights = take(shape.window() * shape.outputs)
            .iter()
            .map(|&byte| f32::from(byte as i8) * numbers[0]);
        Self { shape, weights: weights.collect(), biases: numbers[1..].into() }
    }

    /// The number of outputs is a constant, so that their sums stay in registers.
    fn apply<const OUTPUTS: usize>(&self, input: &[f32]) -> Vec<f32> {
        let Shape { kernel, stride, inputs, .. } = self.shape;
        let side = (input.len() / inputs).isqrt();
        let after = self.shape.side_after(side);
        let mut output = Vec::with_capacity(after * after * OUTPUTS);
        for place in 0..after * after {
            let mut sums: [f32; OUTPUTS] = std::array::from_fn(|index| self.biases[index]);
            let corner = (place / after * side + place % after) * stride;
            for (row, weights) in
                self.weights.as_chunks::<OUTPUTS>().0.chunks(kernel * inputs).enumerate()
            {
                for (&value, weights) in input[(corner + row * side) * inputs..].iter().zip(weights)
                {
                    for (sum, weight) in sums.iter_mut().zip(weights) {
                        *sum += value * weight;
                    }
                }
            }
            output.extend(sums);
        }
        output
    }
}
