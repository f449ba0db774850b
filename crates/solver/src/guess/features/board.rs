//! The features of the whole board.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::Features;
use crate::count::log2;
use crate::guess::lanes::{Lanes, below, store_all};
use crate::guess::outcomes::Outcomes;
use crate::guess::prepared::PreparedPosition;

pub const BOARD_FEATURES: usize = 16;

/// Larger boards are described as if they were this large, as the fit sees none of them.
const MOST_FREE: f32 = 700.0;

impl Features {
    #[inline(always)]
    pub(super) fn describe_board<S: Simd>(
        &mut self,
        simd: S,
        prepared: &PreparedPosition,
        outcomes: &Outcomes,
        free_on_edge: u32,
    ) {
        let zero = f32x8::splat(simd, 0.0);
        let one = f32x8::splat(simd, 1.0);
        let mut undecided = zero;
        let mut mines = zero;
        let mut useful = zero;
        let mut least_as_guess = one;
        for kind in &self.kinds.classes {
            undecided += kind.undecided.load(simd) * kind.cells as f32;
            mines += kind.doubt.load(simd) * kind.cells as f32;
        }
        for cell in &self.cells[..self.count] {
            useful += cell.is_useful.load(simd);
            least_as_guess = least_as_guess.min(cell.risk_as_guess.load(simd));
        }
        let mut bits = Lanes::ZERO;
        for (bits, &chance) in bits.0.iter_mut().zip(&outcomes.chances.0) {
            *bits = (prepared.chain.log2_layouts + log2(chance.into())).max(0.0);
        }
        let free_kind = &self.kinds.classes[usize::from(prepared.free_class())];
        let density = free_kind.doubt.load(simd);
        let is_doubted = free_kind.undecided.load(simd);
        let shrink = (MOST_FREE / free_kind.cells.max(1) as f32).min(1.0);
        let free = is_doubted * (free_kind.cells as f32 * shrink);
        let bits = bits.load(simd) * shrink;
        let edge = is_doubted * (free_on_edge as f32 * shrink.sqrt());
        let cubed = density * density * density;
        let features = [
            free.sqrt() * 0.07,
            (free * 0.1).min(1.0),
            edge * 0.015,
            density * 3.0,
            // 50/50s take four mines or more to wall off, or three on an edge.
            (free * cubed * density * 0.5).sqrt(),
            (edge * cubed).sqrt(),
            bits.sqrt() * 0.08,
            (bits * 0.04).min(1.0),
            (self.kinds.least_risk.load(simd) * 3.0).min(1.5),
            (least_as_guess.min(density + (one - is_doubted)) * 3.0).min(1.5),
            useful.min(1.0),
            (useful * 0.33).min(1.0),
            free_kind.safe.load(simd),
            (undecided * 0.025).min(1.5),
            mines / undecided.max(1.0) * 2.0,
            (mines * 0.08).min(1.5),
        ];
        store_all(&mut self.board, &features);
        self.useful = Lanes::of(useful);
        self.won = Lanes::of(below(undecided, 0.5));
    }
}
