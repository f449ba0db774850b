//! The little linear algebra that the descent needs, with the same rounding everywhere.

#[derive(Clone)]
pub struct Matrix {
    columns: usize,
    values: Vec<f32>,
}

impl Matrix {
    pub fn new(columns: usize, values: Vec<f32>) -> Self {
        Self { columns, values }
    }

    pub fn identity(size: usize) -> Self {
        Self::new(size, (0..size * size).map(|index| f32::from(index % (size + 1) == 0)).collect())
    }

    pub fn values(&self) -> &[f32] {
        &self.values
    }

    pub fn transposed(&self) -> Self {
        let column = |column| self.values[column..].iter().step_by(self.columns).copied();
        Self::new(self.values.len() / self.columns, (0..self.columns).flat_map(column).collect())
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut values = vec![0.0; self.values.len() / self.columns * other.columns];
        for (sums, row) in values.chunks_mut(other.columns).zip(self.values.chunks(self.columns)) {
            for (&factor, terms) in row.iter().zip(other.values.chunks(other.columns)) {
                add_scaled(sums, terms, factor);
            }
        }
        Self::new(other.columns, values)
    }

    pub fn zip(&self, other: &Self, join: impl Fn(f32, f32) -> f32) -> Self {
        Self::new(
            self.columns,
            self.values.iter().zip(&other.values).map(|(&a, &b)| join(a, b)).collect(),
        )
    }

    pub fn blend(&mut self, other: &Self, share: f32) {
        *self = self.zip(other, |own, other| own + (other - own) * share);
    }

    /// One round of power iteration on these orthonormal rows.
    pub fn turn_toward_axes_of(&mut self, spread: &Self) {
        let size = self.columns;
        let mut turned = self.times(spread);
        // Directions with no spread stay as they are.
        let trace: f32 = spread.values.iter().step_by(size + 1).sum();
        turned = turned.zip(self, |turned, own| turned / trace + own * 1e-6);
        for first in (0..size * size).step_by(size) {
            let (done, rest) = turned.values.split_at_mut(first);
            let row = &mut rest[..size];
            // Twice, as once leaves too much rounding.
            for earlier in done.chunks(size).chain(done.chunks(size)) {
                add_scaled(row, earlier, -dot(row, earlier));
            }
            let length = dot(row, row).sqrt();
            row.iter_mut().for_each(|value| *value /= length);
        }
        *self = turned;
    }
}

fn add_scaled(sums: &mut [f32], terms: &[f32], factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * factor);
}

fn dot(left: &[f32], right: &[f32]) -> f32 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}
