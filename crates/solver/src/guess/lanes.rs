//! Eight numbers worked on at once: one for each number that a cell could show.
//!
//! Only operations that round alike everywhere are used (no fused multiply-add), so every
//! instruction set chooses the same guess.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

/// Lane `n` is the case that `n` of a cell's unknown neighbours are mines. The case of all eight
/// has no lane, and counts as a loss.
pub const LANES: usize = 8;

/// Lanes at rest, whatever instruction set works on them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(32))]
pub struct Lanes(pub [f32; LANES]);

impl Lanes {
    pub const ZERO: Self = Self([0.0; LANES]);
    pub const ONE: Self = Self([1.0; LANES]);
    pub const FIRST: Self = Self([1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    pub const INDEX: Self = Self([0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> f32x8<S> {
        f32x8::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn of<S: Simd>(value: f32x8<S>) -> Self {
        Self(value.to_array())
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, value: f32x8<S>) {
        *self = Self::of(self.load(value.simd) + value);
    }

    pub fn dot(&self, other: &Self) -> f32 {
        self.0.iter().zip(other.0).map(|(a, b)| a * b).sum()
    }
}

/// Counts one more mine.
#[inline(always)]
pub fn shifted<S: Simd>(value: f32x8<S>) -> f32x8<S> {
    value.shift_elements_right::<1>(0.0)
}

/// The counts of two independent parts added up. `counts` is zero past its last entry.
#[inline(always)]
pub fn convolved<S: Simd>(value: f32x8<S>, counts: &[f32]) -> f32x8<S> {
    let mut sum = value * counts[0];
    let mut value = value;
    for &count in &counts[1..] {
        value = shifted(value);
        sum += value * count;
    }
    sum
}

/// 1 where `value` is below `limit`, else 0.
#[inline(always)]
pub fn below<S: Simd>(value: f32x8<S>, limit: f32) -> f32x8<S> {
    let simd = value.simd;
    value.simd_lt(limit).select(f32x8::splat(simd, 1.0), f32x8::splat(simd, 0.0))
}

#[inline(always)]
pub fn store_all<S: Simd, const N: usize>(places: &mut [Lanes; N], values: &[f32x8<S>; N]) {
    for (place, &value) in places.iter_mut().zip(values) {
        *place = Lanes::of(value);
    }
}
