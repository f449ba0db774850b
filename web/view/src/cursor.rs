//! Where the keyboard's cursor goes.

use mineshaft_engine::face::{Face, Faces};
use mineshaft_rules::{Cell, Grid, GridKind};

/// Stops at the edge, but for a single step on a torus. A diagonal step among hexagons goes to the
/// neighbour on that side.
pub fn step(grid: Grid, from: Cell, [across, down]: [i32; 2]) -> Cell {
    if across.abs().max(down.abs()) == 1 {
        let is_slanted = grid.kind() == GridKind::Hex && across != 0 && down != 0;
        let across = if is_slanted { across.min(0) + (from.y % 2) as i32 } else { across };
        return grid.step(from, (across, down)).unwrap_or(from);
    }
    let along = |place: u32, step, side: u32| place.saturating_add_signed(step).min(side - 1);
    Cell::new(along(from.x, across, grid.width()), along(from.y, down, grid.height()))
}

/// The next unflagged covered cell that a number counts, in reading order and wrapping round.
pub fn next_on_frontier(board: &dyn Faces, from: Cell, backwards: bool) -> Option<Cell> {
    let grid = board.grid();
    let area = grid.area() as usize;
    let start = grid.index(from);
    let is_open = |cell| matches!(board.face(cell), Face::Open(_) | Face::Stairs(_));
    let mut cells = (1..=area)
        .map(|steps| grid.cell((start + if backwards { area - steps } else { steps }) % area));
    cells.find(|&cell| {
        matches!(board.face(cell), Face::Covered | Face::Question)
            && grid.neighbours(cell).any(is_open)
    })
}
