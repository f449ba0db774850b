//! Ties the regions together through the total mine count.

use std::ops::Range;

use mineshaft_rules::Rng;

use super::draw::by_weight;
use super::graph::CellWeights;
use super::weight::{Weight, add_scaled, dot};
use crate::budget::{Budget, Spent};

/// The layouts of some regions together, by their mines above the fewest possible.
struct Product {
    totals: Vec<Weight>,
    halves: Option<Box<[Product; 2]>>,
}

pub struct Shares {
    /// For each region and each of its totals, the ways to fill the rest of the board.
    pub outside: Vec<Vec<Weight>>,
    /// The weights of a cell that touches no clue.
    pub free: CellWeights,
}

/// `spare` is the mines left once each region has its fewest, and `free` the cells that touch no
/// clue. Returns `None` if no layout has the right total.
pub fn share_out(
    regions: &[&[Weight]],
    spare: u32,
    free: u32,
    budget: &mut Budget,
) -> Result<Option<Shares>, Spent> {
    let product = Product::of(regions, budget)?;
    let fillings = fillings(product.totals.len(), spare, free);
    let mut weights = CellWeights::NONE;
    let mut possible = false;
    for extra in extras(fillings.len(), spare, free) {
        let layouts = product.totals[extra as usize] * fillings[extra as usize];
        weights.add(layouts, spare - extra, free);
        possible |= !layouts.is_zero();
    }
    let mut outside = Vec::with_capacity(regions.len());
    product.hand_down(fillings, &mut outside);
    Ok(possible.then_some(Shares { outside, free: weights }))
}

/// Draws each region's mines above its fewest, as often as they occur among all the layouts.
pub fn draw(
    regions: &[&[Weight]],
    spare: u32,
    free: u32,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<Vec<usize>> {
    let product = Product::of(regions, budget).ok()?;
    let fillings = fillings(product.totals.len(), spare, free);
    let layouts: Vec<Weight> =
        product.totals.iter().zip(fillings).map(|(&inside, outside)| inside * outside).collect();
    let mut extras = Vec::with_capacity(regions.len());
    product.divide(by_weight(&layouts, rng)?, rng, &mut extras)?;
    Some(extras)
}

/// The regions' numbers of mines above their fewest that the free cells can make up to the total.
fn extras(len: usize, spare: u32, free: u32) -> Range<u32> {
    spare.saturating_sub(free)..(spare + 1).min(len as u32)
}

/// For each of those, the ways to fill the free cells, up to a common factor: C(free, spare - extra).
fn fillings(len: usize, spare: u32, free: u32) -> Vec<Weight> {
    let mut fillings = vec![Weight::ZERO; len];
    let mut ways = Weight::ONE;
    for extra in extras(len, spare, free) {
        let mines = spare - extra;
        fillings[extra as usize] = ways;
        ways = ways * Weight::new(f64::from(mines) / f64::from(free - mines + 1));
    }
    fillings
}

impl Product {
    fn of(regions: &[&[Weight]], budget: &mut Budget) -> Result<Self, Spent> {
        if regions.len() < 2 {
            let totals = regions.first().map_or(vec![Weight::ONE], |totals| totals.to_vec());
            return Ok(Self { totals, halves: None });
        }
        let (left, right) = regions.split_at(regions.len() / 2);
        let left = Self::of(left, budget)?;
        let right = Self::of(right, budget)?;
        budget.spend(left.totals.len().saturating_mul(right.totals.len()))?;
        let mut totals = vec![Weight::ZERO; left.totals.len() + right.totals.len() - 1];
        for (extra, &layouts) in left.totals.iter().enumerate() {
            add_scaled(&mut totals[extra..], &right.totals, layouts);
        }
        Ok(Self { totals, halves: Some(Box::new([left, right])) })
    }

    fn divide(&self, extra: usize, rng: &mut Rng, extras: &mut Vec<usize>) -> Option<()> {
        let Some([left, right]) = self.halves.as_deref() else {
            extras.push(extra);
            return Some(());
        };
        let layouts = left.totals.iter().take(extra + 1).enumerate().map(|(share, &layouts)| {
            right.totals.get(extra - share).map_or(Weight::ZERO, |&others| layouts * others)
        });
        let share = by_weight(&layouts.collect::<Vec<_>>(), rng)?;
        left.divide(share, rng, extras)?;
        right.divide(extra - share, rng, extras)
    }

    fn hand_down(&self, rest: Vec<Weight>, outside: &mut Vec<Vec<Weight>>) {
        let Some([left, right]) = self.halves.as_deref() else { return outside.push(rest) };
        for (half, other) in [(left, right), (right, left)] {
            let rest = (0..half.totals.len()).map(|extra| dot(&other.totals, &rest[extra..]));
            half.hand_down(rest.collect(), outside);
        }
    }
}
