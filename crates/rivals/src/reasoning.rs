//! Reasoning as a person does: no harder than the next move needs.

use mineshaft_rules::{Cell, Grid, Position, Tile};
use mineshaft_solver::Grade;
use mineshaft_solver::internal::Reasoner;

/// A moment at which no single number proves a safe cell, by what it takes to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Pair,
    Chain,
    /// Cases, or a sum with the mine count.
    Deep,
    Guess,
}

/// It is given positions, which cannot hold a hidden mine.
pub(crate) struct Reasoning {
    reasoner: Reasoner,
    grid: Grid,
    mines: u32,
}

impl Reasoning {
    pub fn new(position: &Position) -> Self {
        Self { reasoner: Reasoner::new(position), grid: position.grid(), mines: position.mines() }
    }

    pub fn see(&mut self, opened: &[Cell], position: &Position) {
        for &cell in opened {
            match position.tile(cell) {
                Tile::Exploded => self.reasoner.learn(cell, true),
                _ => self.reasoner.see(cell, position.clue(cell)),
            }
        }
    }

    /// The covered cells that are known to be safe, and what it took to find any.
    pub fn safe_cells(&mut self) -> (Vec<Cell>, Option<Stop>) {
        let grades = [
            (Grade::Gentle, None),
            (Grade::Standard, Some(Stop::Pair)),
            (Grade::Hard, Some(Stop::Chain)),
            (Grade::Evil, Some(Stop::Deep)),
        ];
        for (grade, stop) in grades {
            let mut safe = self.reasoner.safe_cells(grade);
            if safe.is_empty() {
                safe = self.cells_after_last_mine();
            }
            if !safe.is_empty() {
                return (safe, stop);
            }
        }
        (Vec::new(), Some(Stop::Guess))
    }

    /// Seeing that no mine is left takes no thought.
    fn cells_after_last_mine(&self) -> Vec<Cell> {
        let cells = self.grid.cells();
        if cells.clone().filter(|&cell| self.is_mine(cell)).count() < self.mines as usize {
            return Vec::new();
        }
        cells.filter(|&cell| self.reasoner.is_unknown(cell)).collect()
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.reasoner.is_mine(cell)
    }
}
