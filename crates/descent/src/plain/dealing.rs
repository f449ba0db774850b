//! Deals a plain run's floors.

use mineshaft_engine::board::PackedSpec;
use mineshaft_engine::dealing::{self, DealRequest, Dealt, QUICK_BUDGET};
use mineshaft_engine::hidden::Deal;
use mineshaft_rules::Rng;
use mineshaft_solver::Budget;

use crate::ground::with_mines;
use crate::stairs;

/// Deals tried for a floor that has a good place for its stairs.
const ATTEMPTS: u32 = 6;

/// It gives up the grade, and then mines, rather than fail.
pub fn deal(mut request: DealRequest) -> Dealt {
    let mut spec = request.board.unpack();
    let mut rng = Rng::new(request.seed);
    let budget = Budget::steps(10_000_000 + 1_000 * u64::from(spec.grid().area()));
    loop {
        if let Some(dealt) = deal_within(request, &mut rng, budget) {
            return dealt;
        }
        if request.grade.take().is_none() {
            spec = with_mines(spec.grid(), spec.mines() * 4 / 5);
            request.board = PackedSpec::of(spec);
        }
    }
}

pub fn deal_quickly(request: DealRequest) -> Option<Dealt> {
    if dealing::is_slow(request.ruleset, request.board.unpack()) {
        return None;
    }
    deal_within(request, &mut Rng::new(request.seed), QUICK_BUDGET)
}

fn deal_within(request: DealRequest, rng: &mut Rng, budget: Budget) -> Option<Dealt> {
    let mut attempts = 0;
    loop {
        attempts += 1;
        let deal = request.lay_mines(rng, budget).ok()?;
        let (stairs, is_well_hidden) = stairs::hide(&deal.layout, deal.start, rng);
        if is_well_hidden || attempts == ATTEMPTS {
            return Some(Deal { stairs: Some(stairs), ..deal }.seal());
        }
    }
}
