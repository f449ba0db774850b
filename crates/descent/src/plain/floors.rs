//! The floors of a plain run. Stored runs depend on every figure here.

use mineshaft_engine::board::Grade;
use mineshaft_rules::{Grid, Spec};
use mineshaft_solver::max_mines;

use crate::ground::with_mines;

/// At a minute a floor, this would take a week of play. A deeper one in a file is damage.
pub const MAX_FLOOR: u32 = 10_000;
const GROWTH: u32 = 2;
/// Density rises by a step on each floor, up to the cap. Both are in mines per hundred cells.
const DENSITY_STEP: u64 = 1;
const DENSITY_CAP: u64 = 23;
/// At the cap, the grade rises after this many floors.
const FLOORS_PER_GRADE: u32 = 3;

/// The grade of a floor, in a run that began with the grade `first`.
pub(super) fn grade(first: Grade, floors_at_cap: u32) -> Grade {
    let risen = first as usize + (floors_at_cap / FLOORS_PER_GRADE) as usize;
    Grade::ALL.get(risen).copied().unwrap_or(Grade::Evil)
}

pub(super) fn is_at_cap(floor: Spec) -> bool {
    floor.mines() >= mines_at_cap(floor.grid())
}

/// `spec` with no more mines than a no-guess board can hold.
pub fn first_floor(spec: Spec) -> Spec {
    with_mines(spec.grid(), spec.mines().min(max_mines(spec.grid())))
}

/// Wider, taller and denser, up to the limits. A floor past the density cap keeps its density,
/// as far as a no-guess board can.
pub fn floor_below(spec: Spec) -> Spec {
    let grow = |side: u32| (side + GROWTH).min(Grid::MAX_SIDE);
    let grid = Grid::new(grow(spec.grid().width()), grow(spec.grid().height()))
        .expect("the sides are clamped");
    let area = u64::from(grid.area());
    let same_density = (u64::from(spec.mines()) * area / u64::from(spec.grid().area())) as u32;
    let denser = same_density + (area * DENSITY_STEP).div_ceil(100) as u32;
    first_floor(with_mines(grid, denser.min(mines_at_cap(grid)).max(same_density)))
}

/// Whether a floor that was to be `planned` may have been dealt with this many mines. Dealing gives
/// some up when it finds no board, and on a very narrow floor it may give up nearly all.
pub(crate) fn may_hold(planned: Spec, mines: u32) -> bool {
    let is_narrow = planned.grid().width().min(planned.grid().height()) < 8;
    mines <= planned.mines() && (is_narrow || mines >= planned.mines() / 4)
}

fn mines_at_cap(grid: Grid) -> u32 {
    (u64::from(grid.area()) * DENSITY_CAP / 100) as u32
}
