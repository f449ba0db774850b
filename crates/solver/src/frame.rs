//! An excerpt is solved as a larger position, with a line of covered cells beyond each cut side.

use std::collections::BTreeSet;

use mineshaft_rules::{Cell, Excerpt, Grid, GridKind, Position, Tile};

/// Where the cells that are shown lie in the position that is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    corner: Cell,
    grid: Grid,
    hidden: BTreeSet<Cell>,
}

impl Frame {
    pub fn whole(grid: Grid) -> Self {
        Self { corner: Cell::new(0, 0), grid, hidden: BTreeSet::new() }
    }

    /// With the position to solve.
    pub fn of(excerpt: &Excerpt) -> (Self, Position) {
        let shown = &excerpt.position;
        let grid = shown.grid();
        let [left, top, right, bottom] = excerpt.cut.map(u32::from);
        let mut frame = Self { hidden: excerpt.hidden.clone(), ..Self::whole(grid) };
        let larger = Grid::new(grid.width() + left + right, grid.height() + top + bottom);
        let (Ok(larger), GridKind::Square) = (larger, grid.kind()) else {
            return (frame, without_numbers_at_cuts(excerpt));
        };
        frame.corner = Cell::new(left, top);
        let mut solved = Position::covered(larger, shown.mines());
        for cell in grid.cells() {
            solved.set(frame.solved(cell), shown.tile(cell));
        }
        shown.silent_cells().for_each(|cell| solved.set_silent(frame.solved(cell)));
        (frame, solved)
    }

    /// # Panics
    /// If `cell` is not shown.
    #[inline]
    pub fn solved(&self, cell: Cell) -> Cell {
        assert!(self.grid.contains(cell), "cell off the board");
        Cell::new(cell.x + self.corner.x, cell.y + self.corner.y)
    }

    /// `None` if it lies beyond a cut side.
    pub fn shown(&self, solved: Cell) -> Option<Cell> {
        let cell =
            Cell::new(solved.x.checked_sub(self.corner.x)?, solved.y.checked_sub(self.corner.y)?);
        self.grid.contains(cell).then_some(cell)
    }

    pub fn all_shown(&self, solved: &[Cell]) -> Vec<Cell> {
        solved.iter().filter_map(|&cell| self.shown(cell)).collect()
    }

    /// Those that are shown and not hidden.
    pub fn in_sight(&self, solved: &[Cell]) -> Vec<Cell> {
        solved
            .iter()
            .filter_map(|&cell| self.shown(cell))
            .filter(|&cell| !self.hides(cell))
            .collect()
    }

    #[inline]
    pub fn hides(&self, cell: Cell) -> bool {
        self.hidden.contains(&cell)
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }
}

/// Another grid cannot simply be widened, so the numbers that may count cells beyond it are left out.
fn without_numbers_at_cuts(excerpt: &Excerpt) -> Position {
    let mut position = excerpt.position.clone();
    let grid = position.grid();
    let reach = if matches!(grid.kind(), GridKind::Knight | GridKind::Cross) { 2 } else { 1 };
    for cell in grid.cells() {
        let distances = [cell.x, cell.y, grid.width() - 1 - cell.x, grid.height() - 1 - cell.y];
        let is_at_cut = distances
            .into_iter()
            .zip(excerpt.cut)
            .any(|(distance, is_cut)| is_cut && distance < reach);
        if is_at_cut && matches!(position.tile(cell), Tile::Open(_)) {
            position.set_silent(cell);
        }
    }
    position
}
