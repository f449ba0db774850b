//! The best first click on a board that is small enough to try every play.

use mineshaft_rules::{Cell, GridKind, Spec};

use super::layouts::MAX_CELLS;
use super::{FITTED, PreparedPosition, Search};
use crate::budget::Budget;
use crate::field::{Field, State};

const MAX_LAYOUTS: usize = 1500;

/// `None` if the board has too many layouts. `opens` is whether the click is sure to show a zero.
/// Of equally good cells it is `usual`.
pub fn exact_start(spec: Spec, opens: bool, usual: Cell) -> Option<Cell> {
    let grid = spec.grid();
    let others = spec.grid().area() - 1;
    let factors = (0..spec.mines()).map(|mine| f64::from(others - mine) / f64::from(mine + 1));
    if others as usize >= MAX_CELLS || factors.product::<f64>() > MAX_LAYOUTS as f64 {
        return None;
    }
    let mut search = Search::new(&FITTED);
    let mut best = (usual, 0.0);
    // Only hexagons look different in a mirror.
    let quarter = grid.cells().filter(|cell| {
        grid.kind() == GridKind::Hex || 2 * cell.x < grid.width() && 2 * cell.y < grid.height()
    });
    for start in [usual].into_iter().chain(quarter.filter(|&cell| cell != usual)) {
        if opens && !spec.has_room_for_opening(start) {
            continue;
        }
        let mut field = Field::covered(grid, spec.mines());
        let at = field.at(start);
        if opens {
            field.suppose_open(at, 0)
        } else {
            field.learn(at, State::Safe, [0; 2])
        }
        let mut prepared = PreparedPosition::new(field);
        search.budget = Budget::default();
        prepared.prepare(&mut search.budget).ok()?;
        let wins = match prepared.field.unknown {
            0 => 1.0,
            _ => search.solve(&prepared, 0..prepared.chain.links.len(), MAX_LAYOUTS)?.value,
        };
        if wins > best.1 {
            best = (start, wins);
        }
    }
    Some(best.0)
}
