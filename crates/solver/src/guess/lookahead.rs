//! Looks one move ahead.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};

use super::estimate::{self, Weights};
use super::features::Features;
use super::lanes::{Lanes, below};
use super::outcomes::Outcomes;
use super::prepared::PreparedPosition;
use crate::field::At;

/// A move, and what may follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    pub at: At,
    /// The chance that the cell is safe and shows each number.
    pub chances: Lanes,
    /// The win chance after each number.
    pub values: Lanes,
    /// The win chance of the move.
    pub value: f32,
}

pub struct LookAhead<'a> {
    pub level: Level,
    pub weights: &'a Weights,
    pub outcomes: Outcomes,
    pub features: Features,
}

impl Prospect {
    /// Whether the cell can show only one number, and so tells nothing.
    pub fn is_dead(&self) -> bool {
        is_dead(&self.chances)
    }
}

fn is_dead(chances: &Lanes) -> bool {
    chances.0.iter().filter(|&&chance| chance > 0.0).count() < 2
}

#[inline(always)]
fn rough_worth<S: Simd>(simd: S, outcomes: &Outcomes) -> f32 {
    let mut safe = f32x8::splat(simd, 0.0);
    let mut least = f32x8::splat(simd, 1.0);
    for (risks, split) in outcomes.risks.iter().zip(&outcomes.splits) {
        for (risk, cells) in risks.iter().zip([split.apart, split.beside]) {
            if cells > 0 {
                safe += below(risk.load(simd), 1e-5) * cells as f32;
                least = least.min(risk.load(simd));
            }
        }
    }
    let worth = (safe.min(4.0) * 0.01 + 1.0) - least * 0.6;
    outcomes.chances.dot(&Lanes::of(worth))
}

impl<'a> LookAhead<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        Self {
            level: Level::new(),
            weights,
            outcomes: Outcomes::default(),
            features: Features::default(),
        }
    }

    /// `at` is unknown, or safe.
    pub fn at(&mut self, prepared: &mut PreparedPosition, at: At) -> Prospect {
        dispatch!(self.level, simd => self.with(simd, prepared, at))
    }

    /// A rough worth of a guess, at a fraction of a look's cost: its chance to find safe cells, or
    /// else to survive the next guess too. `None` if it can show only one number.
    pub fn glance(&mut self, prepared: &PreparedPosition, at: At) -> Option<f32> {
        let worth = dispatch!(self.level, simd => {
            self.outcomes.try_cell(simd, prepared, at);
            rough_worth(simd, &self.outcomes)
        });
        (!is_dead(&self.outcomes.chances)).then_some(worth)
    }

    /// What a look costs, in steps of a budget.
    pub fn cost(prepared: &PreparedPosition) -> usize {
        100 + prepared.chain.steps.len() + 10 * prepared.watched.len()
    }

    #[inline(always)]
    fn with<S: Simd>(&mut self, simd: S, prepared: &mut PreparedPosition, at: At) -> Prospect {
        self.outcomes.try_cell(simd, prepared, at);
        simd.vectorize(
            #[inline(always)]
            || self.features.describe(simd, prepared, at, &self.outcomes),
        );
        let chances = self.outcomes.chances;
        let values =
            estimate::win_chances(simd, self.weights, &self.features, &self.outcomes.chances);
        Prospect { at, chances, values, value: chances.dot(&values) }
    }
}
