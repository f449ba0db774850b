//! Follows a game cell by cell, and reasons no harder than it is asked to.

use mineshaft_rules::{Cell, Position};

use crate::analysis::chances;
use crate::budget::Budget;
use crate::deal::Grade;
use crate::field::{At, Field, State};

/// What a player has worked out so far. It is told only what they see.
#[derive(Clone)]
pub struct Reasoner {
    field: Field,
    /// Holds every cell that is proved safe and not yet open, and some that are open by now.
    safe: Vec<At>,
}

impl Reasoner {
    /// The position must be possible.
    pub fn new(position: &Position) -> Self {
        let field = Field::of(position);
        let mut safe = Vec::new();
        field.each_in(State::Safe, |at| safe.push(at));
        Self { field, safe }
    }

    /// Notes a cell that has opened safely. `None` is a silent one.
    pub fn see(&mut self, cell: Cell, number: Option<u8>) {
        self.learn(cell, false);
        match number {
            Some(number) => self.field.open(self.field.at(cell), number),
            None => self.field.silence(self.field.at(cell)),
        }
    }

    /// Notes what has become known of a cell by other means.
    pub fn learn(&mut self, cell: Cell, is_mine: bool) {
        if self.is_unknown(cell) {
            let state = if is_mine { State::Mine } else { State::Safe };
            self.field.learn(self.field.at(cell), state, [0; 2]);
        }
    }

    /// Finds all that reasoning of this grade can, and gives the safe cells that are still covered,
    /// row by row.
    pub fn safe_cells(&mut self, grade: Grade) -> Vec<Cell> {
        let field = &mut self.field;
        let mut budget = Budget::default();
        // True numbers never clash.
        let _ = if grade == Grade::Gentle { field.apply_singles() } else { field.settle() };
        while grade == Grade::Hard && field.apply_chains(&mut budget).unwrap_or(false) {
            let _ = field.settle();
        }
        if grade == Grade::Evil {
            let _ = chances(field, budget);
        }
        self.safe.extend(field.trail.drain(..).map(|finding| finding.at));
        self.safe.retain(|&at| field.state(at) == State::Safe);
        self.safe.sort_unstable();
        self.safe.dedup();
        self.safe.iter().map(|&at| field.cell(at)).collect()
    }

    /// Whether it is known to be one.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.field.state(self.field.at(cell)) == State::Mine
    }

    /// Whether it is known neither to be safe nor to be a mine.
    pub fn is_unknown(&self, cell: Cell) -> bool {
        self.field.state(self.field.at(cell)) == State::Unknown
    }
}
