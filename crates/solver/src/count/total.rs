//! Ties the regions together through the total mine count.

use super::graph::Tally;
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
    /// The tally of a cell that touches no clue.
    pub free: Tally,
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
    // The ways to fill the free cells, up to a common factor: C(free, spare - extra).
    let mut fillings = vec![Weight::ZERO; product.totals.len()];
    let (mut ways, mut tally, mut possible) = (Weight::ONE, Tally::NONE, false);
    for extra in spare.saturating_sub(free)..(spare + 1).min(fillings.len() as u32) {
        let (mines, layouts) = (spare - extra, product.totals[extra as usize] * ways);
        fillings[extra as usize] = ways;
        tally.add(layouts, mines, free);
        possible |= !layouts.is_zero();
        ways = ways * Weight::new(f64::from(mines) / f64::from(free - mines + 1));
    }
    let mut outside = Vec::with_capacity(regions.len());
    product.hand_down(fillings, &mut outside);
    Ok(possible.then_some(Shares { outside, free: tally }))
}

impl Product {
    fn of(regions: &[&[Weight]], budget: &mut Budget) -> Result<Self, Spent> {
        if regions.len() < 2 {
            let totals = regions.first().map_or(vec![Weight::ONE], |totals| totals.to_vec());
            return Ok(Self { totals, halves: None });
        }
        let (left, right) = regions.split_at(regions.len() / 2);
        let (left, right) = (Self::of(left, budget)?, Self::of(right, budget)?);
        budget.spend(left.totals.len().saturating_mul(right.totals.len()))?;
        let mut totals = vec![Weight::ZERO; left.totals.len() + right.totals.len() - 1];
        for (extra, &layouts) in left.totals.iter().enumerate() {
            add_scaled(&mut totals[extra..], &right.totals, layouts);
        }
        Ok(Self { totals, halves: Some(Box::new([left, right])) })
    }

    fn hand_down(&self, rest: Vec<Weight>, outside: &mut Vec<Vec<Weight>>) {
        let Some([left, right]) = self.halves.as_deref() else { return outside.push(rest) };
        for (half, other) in [(left, right), (right, left)] {
            let rest = (0..half.totals.len()).map(|extra| dot(&other.totals, &rest[extra..]));
            half.hand_down(rest.collect(), outside);
        }
    }
}
