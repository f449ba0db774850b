//! Where the keyboard's cursor goes.

use mineshaft_rules::{Cell, Grid};

use mineshaft_engine::face::{Face, Faces};

/// Stops at the edge.
pub fn step(grid: Grid, from: Cell, [across, down]: [i32; 2]) -> Cell {
    let along = |place: u32, step, side: u32| place.saturating_add_signed(step).min(side - 1);
    Cell::new(along(from.x, across, grid.width()), along(from.y, down, grid.height()))
}

/// The next unflagged covered cell that touches an open one, in reading order and wrapping round.
pub fn next_on_frontier(board: &dyn Faces, from: Cell, backwards: bool) -> Option<Cell> {
    let grid = board.grid();
    let (area, start) = (grid.area() as usize, grid.index(from));
    let is_open = |cell| matches!(board.face(cell), Face::Open(_) | Face::Stairs(_));
    let mut cells = (1..=area)
        .map(|steps| grid.cell((start + if backwards { area - steps } else { steps }) % area));
    cells.find(|&cell| {
        matches!(board.face(cell), Face::Covered | Face::Question)
            && grid.neighbours(cell).any(is_open)
    })
}
