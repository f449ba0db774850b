//! Deals a run's floors.

use mineshaft_engine::board::PackedSpec;
use mineshaft_engine::dealing::{self, DealRequest, Dealt, QUICK_BUDGET};
use mineshaft_engine::hidden::Deal;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_rules::{Cell, Grid, Rng, Spec};
use mineshaft_solver::Budget;

use crate::edition::Edition;
use crate::stairs;
use crate::strata::{Plan, Way};

/// Deals tried for a plain floor that has a good place for its stairs.
const ATTEMPTS: u32 = 6;

/// A plain floor gives up its grade, and then mines, rather than fail.
pub fn deal(mut request: DealRequest, edition: Option<&'static Edition>) -> Option<Dealt> {
    let mut spec = request.board.unpack();
    if let Some(edition) = edition {
        let plan = plan(request, edition)?;
        return Some(plan.deal(plan.spec.grid().cell(request.start as usize)));
    }
    let mut rng = Rng::new(request.seed);
    let budget = Budget::steps(10_000_000 + 1_000 * u64::from(spec.grid().area()));
    loop {
        if let Some(dealt) = deal_plain(request, &mut rng, budget) {
            return Some(dealt);
        }
        if request.grade.take().is_none() {
            spec = with_mines(spec.grid(), spec.mines() * 4 / 5);
            request.board = PackedSpec::of(spec);
        }
    }
}

pub fn deal_quickly(request: DealRequest, edition: Option<&'static Edition>) -> Option<Dealt> {
    let spec = request.board.unpack();
    if dealing::is_slow(request.ruleset, spec) {
        return None;
    }
    let Some(known) = edition else {
        return deal_plain(request, &mut Rng::new(request.seed), QUICK_BUDGET);
    };
    // A floor among the strata cannot be given up half-way, so only a first floor like Easy is quick.
    let is_small = spec.grid().area() <= 100 && spec.mines() <= spec.grid().area() / 6;
    if is_small && plan(request, known)?.floor == 1 { deal(request, edition) } else { None }
}

/// All else about a floor among the strata follows from its number and the way to it.
pub fn request(ruleset: Ruleset, plan: &Plan, start: Cell) -> DealRequest {
    let mut details = [0; 16];
    postcard::to_slice(&(plan.floor, plan.way), &mut details).expect("a floor and a way are short");
    DealRequest {
        ruleset,
        board: PackedSpec::of(plan.spec),
        grade: Some(plan.grade),
        start: plan.spec.grid().index(start) as u32,
        seed: plan.seed,
        details,
    }
}

pub fn with_mines(grid: Grid, mines: u32) -> Spec {
    Spec::on(grid, mines.min(grid.max_mines())).expect("the mines are clamped")
}

fn plan(request: DealRequest, edition: &'static Edition) -> Option<Plan> {
    let (floor, way): (u32, Way) = postcard::from_bytes(&request.details).ok()?;
    Some(Plan::new(edition, request.ruleset, floor, way))
}

fn deal_plain(request: DealRequest, rng: &mut Rng, budget: Budget) -> Option<Dealt> {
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
