//! Where a floor's stairs lie, and the rough pointer toward them.

use std::ops::RangeInclusive;

use mineshaft_engine::dealing::opened_at;
use mineshaft_rules::{Cell, Grid, GridKind, Layout, Rng};
use mineshaft_solver::clicks_to_reach;

/// The clicks that lead to the stairs for a player who heads straight there. At two to three
/// seconds a click, flags included, that is one to three minutes.
pub const CLICKS: RangeInclusive<u32> = 30..=60;
/// A floor with fewer cells may have none that many clicks away.
pub const ROOMY: u32 = 1_200;
const ATTEMPTS: u32 = 40;
/// Within this distance the pointer gives no direction, or it would give the cell away.
const NEAR: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bearing {
    /// One of eight directions, as a step across and down.
    Toward(i32, i32),
    /// So many king's moves, and perhaps the direction too.
    Away(u32, Option<(i32, i32)>),
    Near,
    Found(Cell),
}

/// What the pointer tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compass {
    Direction,
    Distance,
    Both,
}

impl Compass {
    pub fn read(self, grid: Grid, stairs: Cell, from: Cell) -> Bearing {
        let [across, down] = offset(grid, from, stairs);
        let distance = grid.distance(from, stairs);
        // 5/12 is about tan 22.5°, where one direction ends and the next begins.
        let step = |along: i32, other: i32| {
            if 12 * along.abs() < 5 * other.abs() { 0 } else { along.signum() }
        };
        let (across, down) = (step(across, down), step(down, across));
        match self {
            Compass::Both if distance > 1 => Bearing::Away(distance, Some((across, down))),
            _ if distance <= NEAR => Bearing::Near,
            Compass::Distance => Bearing::Away(distance, None),
            _ => Bearing::Toward(across, down),
        }
    }
}

impl Bearing {
    /// As it looks on a board whose rows run down the screen.
    pub fn turned(self) -> Self {
        match self {
            Bearing::Toward(across, down) => Bearing::Toward(down, across),
            Bearing::Away(distance, Some((across, down))) => {
                Bearing::Away(distance, Some((down, across)))
            }
            other => other,
        }
    }
}

/// The steps across and down between two cells, on a torus the short way round.
pub(crate) fn offset(grid: Grid, from: Cell, to: Cell) -> [i32; 2] {
    [(from.x, to.x, grid.width()), (from.y, to.y, grid.height())].map(|(from, to, side)| {
        let steps = to as i32 - from as i32;
        let side = side as i32;
        let wraps = grid.kind() == GridKind::Torus && 2 * steps.abs() > side;
        if wraps { steps - side * steps.signum() } else { steps }
    })
}

/// A safe cell outside the opening, as near to [`CLICKS`] away as the floor allows, and whether
/// that is as good as a floor of this size can be expected to offer.
pub(crate) fn hide(layout: &Layout, start: Cell, rng: &mut Rng) -> (Cell, bool) {
    let game = opened_at(layout, start);
    let safe = layout.grid().cells().filter(|&cell| !layout.is_mine(cell));
    let covered: Vec<Cell> = safe.filter(|&cell| !game.tile(cell).is_opened()).collect();
    let distances = covered.iter().map(|cell| cell.distance(start));
    let (Some(nearest), Some(farthest)) = (distances.clone().min(), distances.max()) else {
        return (start, false);
    };

    let mut radius = 12.clamp(nearest, farthest);
    let mut best = (u32::MAX, covered[0]);
    for _ in 0..ATTEMPTS {
        let ring =
            covered.iter().filter(|cell| cell.distance(start).abs_diff(radius) <= 1 + radius / 4);
        let candidate = *rng.choose(ring).unwrap_or(&covered[0]);
        let clicks =
            clicks_to_reach(layout, start, candidate, 2 * CLICKS.end()).unwrap_or(3 * CLICKS.end());
        best = best.min((
            CLICKS.start().saturating_sub(clicks) + clicks.saturating_sub(*CLICKS.end()),
            candidate,
        ));
        if best.0 == 0 {
            break;
        }
        radius = if clicks < *CLICKS.start() { radius + 1 + radius / 3 } else { radius * 2 / 3 }
            .clamp(nearest, farthest);
    }
    (best.1, best.0 == 0 || layout.grid().area() < ROOMY)
}
