//! Where a floor glints. It is given no mines, so a glint can tell nothing of them.

use mineshaft_rules::{Cell, Rng};

use super::{Danger, Plan, Relic, Relics, Reward, Stream, figures};
use crate::ground::vein::wander;

/// How far from the start a vein begins: past the opening, and within the oil's reach.
const NEAREST: u32 = 5;
const FARTHEST: u32 = 13;
const ATTEMPTS: u32 = 60;

/// Each vein's cells. A gem is a vein of one cell, and comes first. A relic only adds veins after
/// the others.
pub(super) fn lay(plan: &Plan, relics: Relics) -> Vec<Vec<Cell>> {
    let grid = plan.spec.grid();
    let rng = &mut Stream::Veins.on_floor(plan.seed, plan.floor);
    let usual = match plan.way.danger {
        Danger::MotherLode => 8,
        _ if grid.area() < 100 => 2,
        _ if grid.area() < 150 => 3,
        _ if grid.area() < 280 => 4,
        _ => 5,
    };
    let rewarded = if plan.way.reward == Reward::Veins { figures::REWARD_VEINS } else { 0 };
    let mut veins = Vec::from_iter(gem(plan).map(|gem| vec![gem]));
    for _ in 0..usual + rewarded + usize::from(relics.has(Relic::Magnet)) {
        // Veins keep apart, so that the eye can tell which one a glint belongs to.
        let is_free = |cell: Cell| {
            !plan.is_wall(cell)
                && veins.iter().flatten().all(|&other| grid.distance(other, cell) > 1)
        };
        let origin = (0..ATTEMPTS).find_map(|_| origin(plan, rng).filter(|&cell| is_free(cell)));
        let vein = origin.map(|origin| wander(grid, origin, &is_free, rng));
        veins.extend(vein);
    }
    veins
}

/// The farthest of a few places where a vein could begin.
pub(super) fn gem(plan: &Plan) -> Option<Cell> {
    (plan.way.reward == Reward::Gem).then_some(())?;
    let rng = &mut Stream::Gem.on_floor(plan.seed, plan.floor);
    let places =
        (0..ATTEMPTS).filter_map(|_| origin(plan, rng).filter(|&cell| !plan.is_wall(cell)));
    places.take(3).max_by_key(|&cell| plan.spec.grid().distance(cell, plan.start))
}

fn origin(plan: &Plan, rng: &mut Rng) -> Option<Cell> {
    let grid = plan.spec.grid();
    if plan.way.danger == Danger::Gauntlet || grid.area() < 100 {
        let cell = Cell::new(rng.below(grid.width()), rng.below(grid.height()));
        return Some(cell).filter(|cell| grid.area() < 25 || cell.distance(plan.start) > 2);
    }
    let [across, down] = [(); 2].map(|()| rng.below(2 * FARTHEST + 1) as i32 - FARTHEST as i32);
    let cell = grid.step(plan.start, (across, down))?;
    (grid.distance(cell, plan.start) >= NEAREST.min(grid.height() / 3)).then_some(cell)
}
