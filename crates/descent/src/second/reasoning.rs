//! Follows a floor cell by cell, with its numbers and its other clues. It is told only what the
//! player sees.

use mineshaft_engine::clues::{Clue, Clues};
use mineshaft_puzzles::reading::Reading;
use mineshaft_rules::{Cell, Grid, Position};
use mineshaft_solver::Grade;
use mineshaft_solver::internal::Reasoner;

#[derive(Clone)]
pub struct Reasoning {
    grid: Grid,
    numbers: Reasoner,
    /// `None` if only plain numbers are read.
    clues: Option<Reading>,
}

impl Reasoning {
    pub fn new(position: &Position, clues: Option<&Clues>) -> Self {
        Self {
            grid: position.grid(),
            numbers: Reasoner::new(position),
            clues: clues.map(|clues| Reading::of(position, clues)),
        }
    }

    /// Notes a cell that has opened safely, and its plain number if it has one.
    pub fn see(&mut self, cell: Cell, number: Option<u8>) {
        self.numbers.see(cell, number);
        if let Some(reading) = &mut self.clues {
            reading.learn(cell, false);
            number.into_iter().for_each(|number| reading.show_number(cell, number));
        }
    }

    pub fn see_mine(&mut self, cell: Cell) {
        self.numbers.learn(cell, true);
    }

    pub fn see_clue(&mut self, clue: &Clue) {
        self.clues.iter_mut().for_each(|reading| reading.show(clue));
    }

    /// Finds what reasoning of this grade can, and gives the safe cells that are still covered.
    pub fn safe_cells(&mut self, grade: Grade) -> Vec<Cell> {
        loop {
            let safe = self.numbers.safe_cells(grade);
            let Some(reading) = &mut self.clues else { return safe };
            for cell in self.grid.cells().filter(|&cell| !self.numbers.is_unknown(cell)) {
                reading.learn(cell, self.numbers.is_mine(cell));
            }
            let mut found = reading.follow_single_clues();
            if found.is_empty() && grade > Grade::Gentle {
                found = reading.follow_two_clues();
            }
            if found.is_empty() {
                return safe;
            }
            found.into_iter().for_each(|(cell, is_mine)| self.numbers.learn(cell, is_mine));
        }
    }

    /// Those of the first of these grades that gives any.
    pub fn easiest_safe_cells(&mut self, grades: &[Grade]) -> Option<Vec<Cell>> {
        grades.iter().map(|&grade| self.safe_cells(grade)).find(|safe| !safe.is_empty())
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.numbers.is_mine(cell)
    }

    pub fn is_unknown(&self, cell: Cell) -> bool {
        self.numbers.is_unknown(cell)
    }
}
