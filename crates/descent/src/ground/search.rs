//! Narrows down where the stairs may be.

use mineshaft_rules::{Cell, Grid};

/// No stairs lie farther than this from the start.
pub const REACH: u32 = 36;

/// Where the stairs may still be, for all that the compass has said.
#[derive(Clone)]
pub struct Search {
    grid: Grid,
    candidates: Vec<Cell>,
}

impl Search {
    pub fn new(grid: Grid, start: Cell) -> Self {
        let candidates = grid.cells().filter(|&cell| cell.distance(start) <= REACH).collect();
        Self { grid, candidates }
    }

    pub fn keep(&mut self, may_be_stairs: impl Fn(Cell) -> bool) {
        self.candidates.retain(|&cell| may_be_stairs(cell));
    }

    /// Of the `safe` cells, the one that best leads on from the `last` that was dug, and the square
    /// of its distance from where the stairs are likeliest.
    pub fn choose(&self, safe: &[Cell], last: Cell) -> Option<(Cell, u32)> {
        let aim = self.aim(last)?;
        let gap = |cell: Cell| {
            let is_likely = self.candidates.len() <= 25 && self.candidates.contains(&cell);
            if is_likely { 0 } else { self.squared_distance(cell, aim) }
        };
        let best =
            safe.iter().min_by_key(|&&cell| (gap(cell), self.squared_distance(cell, last)))?;
        Some((*best, gap(*best)))
    }

    /// The middle of the nearer candidates.
    fn aim(&self, last: Cell) -> Option<Cell> {
        let mut near = self.candidates.clone();
        near.sort_by_cached_key(|&cell| self.squared_distance(cell, last));
        near.truncate(25);
        let spread = |&cell: &Cell| -> u32 {
            near.iter().map(|&other| self.squared_distance(cell, other)).sum()
        };
        near.iter().copied().min_by_key(spread)
    }

    fn squared_distance(&self, from: Cell, to: Cell) -> u32 {
        let [across, down] = crate::stairs::offset(self.grid, from, to);
        (across * across + down * down) as u32
    }
}
