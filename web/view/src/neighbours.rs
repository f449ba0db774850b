//! Showing and telling which cells a number counts.

use mineshaft_engine::face::{Face, Faces};
use mineshaft_rules::{Cell, Grid, GridKind};

/// Whether a grid's neighbours are too hard to see unlit.
pub fn are_always_lit(kind: GridKind) -> bool {
    matches!(kind, GridKind::Knight | GridKind::Cross)
}

/// What pointing at `cell` lights: nothing, unless it shows a number. A blank counts as one only
/// while a neighbour is covered, as on the analysis board.
pub fn lit_by(board: &dyn Faces, cell: Cell) -> Vec<Cell> {
    let around = board.grid().neighbours(cell);
    match board.grid().contains(cell).then(|| board.face(cell)) {
        Some(Face::Open(0)) if around.clone().all(|cell| board.face(cell).is_opened()) => {
            Vec::new()
        }
        Some(Face::Open(_) | Face::Stairs(_)) => around.collect(),
        _ => Vec::new(),
    }
}

/// A cell's neighbours, clockwise from the top of the screen, with the steps across and down the
/// screen to each. Half a step between hexagons counts as one.
pub fn clockwise(grid: Grid, cell: Cell, turned: bool) -> Vec<(Cell, [i32; 2])> {
    // Whether the second step comes after the first.
    let follows = |[x1, y1]: [i32; 2], [x2, y2]: [i32; 2]| {
        let is_on_left = |x: i32, y: i32| x < 0 || x == 0 && y > 0;
        (is_on_left(x1, y1), x2 * y1) < (is_on_left(x2, y2), x1 * y2)
    };
    let mut found: Vec<(Cell, [i32; 2])> = Vec::new();
    for &(across, down) in grid.kind().steps(cell.y) {
        let Some(neighbour) = grid.step(cell, (across, down)) else { continue };
        let is_slanted = grid.kind() == GridKind::Hex && down != 0;
        let across = if is_slanted { 2 * (across - (cell.y % 2) as i32) + 1 } else { across };
        let step = if turned { [down, across] } else { [across, down] };
        found.insert(found.partition_point(|other| follows(other.1, step)), (neighbour, step));
    }
    found
}
