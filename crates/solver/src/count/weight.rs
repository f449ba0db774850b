//! Counts of layouts, which outgrow an `f64` on a 50x50 board.

use std::ops::{AddAssign, Mul};

/// `value × 2^(256 × scale)`. It neither overflows nor underflows, and only sums and products are
/// taken, so a weight is zero exactly when there is no layout. Certainty rests on that.
#[derive(Clone, Copy, Debug)]
pub struct Weight {
    value: f64,
    scale: i32,
}

const fn two_to(power: i64) -> f64 {
    f64::from_bits(((1023 + power) as u64) << 52)
}

impl Weight {
    pub const ZERO: Self = Self { value: 0.0, scale: i32::MIN / 4 };
    pub const ONE: Self = Self { value: 1.0, scale: 0 };

    /// `value` must be 0, or within 2^±256.
    #[inline]
    pub fn new(value: f64) -> Self {
        Self::normal(value, 0)
    }

    /// `count` must not be 0.
    #[inline]
    pub fn whole(count: u8) -> Self {
        Self { value: count.into(), scale: 0 }
    }

    pub fn is_zero(self) -> bool {
        self.value == 0.0
    }

    /// `self / (self + other)`, which is 0 or 1 only if one of them is zero.
    pub fn share(self, other: Self) -> f64 {
        if self.is_zero() || other.is_zero() {
            return f64::from(u8::from(other.is_zero()));
        }
        let odds = other.value / self.value
            * two_to(256 * i64::from(other.scale - self.scale).clamp(-2, 2));
        (1.0 / (1.0 + odds)).min(1.0 - f64::EPSILON)
    }

    /// `self / whole`, for a `whole` that is not zero and no less than `self`.
    #[inline]
    pub fn over(self, whole: Self) -> f64 {
        self.value / whole.value * two_to(256 * i64::from(self.scale - whole.scale).clamp(-2, 1))
    }

    pub fn log2(self) -> f32 {
        log2(self.value) + 256.0 * self.scale as f32
    }

    #[inline]
    fn normal(value: f64, scale: i32) -> Self {
        if value >= two_to(128) {
            Self { value: value * two_to(-256), scale: scale + 1 }
        } else if value >= two_to(-128) {
            Self { value, scale }
        } else if value > 0.0 {
            Self { value: value * two_to(256), scale: scale - 1 }
        } else {
            Self::ZERO
        }
    }
}

impl Mul for Weight {
    type Output = Self;

    #[inline]
    #[allow(clippy::suspicious_arithmetic_impl, reason = "exponents add")]
    fn mul(self, other: Self) -> Self {
        Self::normal(self.value * other.value, self.scale + other.scale)
    }
}

impl AddAssign for Weight {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = match self.scale - other.scale {
            0 => Self::normal(self.value + other.value, self.scale),
            1 => Self::normal(self.value + other.value * two_to(-256), self.scale),
            -1 => Self::normal(other.value + self.value * two_to(-256), other.scale),
            2.. => *self,
            _ => other,
        };
    }
}

/// Within 0.01, and unlike the standard one, the same on every platform.
#[inline]
pub fn log2(value: f64) -> f32 {
    let bits = value.to_bits();
    let fraction = (bits >> 29 & 0x7f_ffff) as f32 / 8_388_608.0;
    ((bits >> 52) as i32 - 1023) as f32 + fraction * (1.3466 - 0.3466 * fraction)
}

/// Adds `factor × from` onto the start of `to`.
#[inline]
pub fn add_scaled(to: &mut [Weight], from: &[Weight], factor: Weight) {
    for (sum, &term) in to.iter_mut().zip(from) {
        *sum += term * factor;
    }
}

#[inline]
pub fn dot(left: &[Weight], right: &[Weight]) -> Weight {
    let mut sum = Weight::ZERO;
    for (&a, &b) in left.iter().zip(right) {
        sum += a * b;
    }
    sum
}
