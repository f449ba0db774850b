//! Plays a known layout by logic alone. The field reasons; the layout only answers when a cell
//! that was proved safe is opened.

use mineshaft_rules::{Cell, Layout, Spec};

use super::Grade;
use crate::budget::{Budget, Spent};
use crate::count::Survey;
use crate::field::{At, Field, State};
use crate::scan::each_index;

/// In the truth, added to the adjacent mines of a cell that is itself a mine.
pub const MINE: u8 = 0x10;
/// The same for a cell that is silent.
pub const SILENT: u8 = 0x20;

pub struct Dig {
    pub spec: Spec,
    pub start: At,
    pub field: Field,
    blank: Field,
    /// For each spot of the field, its adjacent mines, plus [`MINE`] or [`SILENT`].
    pub truth: Vec<u8>,
    /// The field's findings before this one have been opened.
    pub opened_up_to: usize,
    /// The hardest reasoning used since the start.
    pub grade: Grade,
}

impl Dig {
    /// With no mines laid yet.
    pub fn new(spec: Spec, start: Cell) -> Self {
        let blank = Field::covered(spec.grid(), spec.mines());
        let start = blank.at(start);
        let truth = vec![0; blank.len()];
        Self {
            spec,
            start,
            field: blank.clone(),
            blank,
            truth,
            opened_up_to: 0,
            grade: Grade::Gentle,
        }
    }

    pub fn of(layout: &Layout, start: Cell) -> Self {
        let mut dig = Self::new(layout.spec(), start);
        for mine in layout.mines() {
            dig.toggle_mine(dig.field.at(mine));
        }
        if layout.has_silent_cells() {
            for cell in layout.grid().cells().filter(|&cell| layout.is_silent(cell)) {
                dig.truth[dig.field.at(cell) as usize] |= SILENT;
            }
        }
        dig
    }

    /// Makes a cell known from the start as safe, with no number.
    pub fn add_wall(&mut self, cell: Cell) {
        let at = self.blank.at(cell);
        self.blank.learn(at, State::Safe, [0; 2]);
        self.blank.silence(at);
    }

    pub fn layout(&self) -> Layout {
        let grid = self.spec.grid();
        let mut mines = Vec::new();
        let mut silent = Vec::new();
        each_index(
            &self.truth,
            |&truth| truth >= MINE,
            |at| {
                let cells = if self.is_mine(at as At) { &mut mines } else { &mut silent };
                cells.extend(
                    (self.field.state(at as At) != State::Border)
                        .then(|| self.field.cell(at as At)),
                );
            },
        );
        let mut layout = Layout::new(grid, mines).expect("mines only ever move");
        silent.into_iter().for_each(|cell| layout.silence(cell));
        layout
    }

    #[inline]
    pub fn is_mine(&self, at: At) -> bool {
        self.truth[at as usize] & MINE != 0
    }

    /// Changes the truth alone, and returns the change in the neighbours' numbers.
    #[inline]
    pub fn toggle_mine(&mut self, at: At) -> i8 {
        let change = if self.is_mine(at) { -1 } else { 1 };
        self.truth[at as usize] ^= MINE;
        for neighbour in self.field.around(at) {
            self.truth[neighbour as usize] =
                self.truth[neighbour as usize].wrapping_add_signed(change);
        }
        change
    }

    /// Covers the board again, and makes the first click.
    pub fn restart(&mut self) {
        self.field.reset_to(&self.blank);
        self.field.learn(self.start, State::Safe, [0; 2]);
        self.opened_up_to = 0;
        self.grade = Grade::Gentle;
    }

    /// Whether every safe cell is known.
    pub fn is_won(&self) -> bool {
        i64::from(self.field.unknown) == self.field.mines_left
    }

    /// Plays from the start, and returns the grade if reasoning up to `ceiling` wins.
    pub fn solve(&mut self, ceiling: Grade, budget: &mut Budget) -> Result<Option<Grade>, Spent> {
        self.restart();
        self.advance(ceiling, budget)?;
        Ok(self.is_won().then_some(self.grade))
    }

    /// Plays on until the game is won or reasoning up to `ceiling` finds nothing.
    pub fn advance(&mut self, ceiling: Grade, budget: &mut Budget) -> Result<(), Spent> {
        self.advance_quickly(ceiling);
        while !self.is_won() && self.think_hard(ceiling, budget)? {
            self.advance_quickly(ceiling);
        }
        self.field.charge(budget)
    }

    /// Uses single numbers, and pairs only when those have run dry, so the grade is the least.
    pub fn advance_quickly(&mut self, ceiling: Grade) {
        loop {
            while let Some(finding) = self.field.trail.get(self.opened_up_to).copied() {
                self.opened_up_to += 1;
                self.open(finding.at);
            }
            self.apply_singles();
            if self.opened_up_to < self.field.trail.len() {
                continue;
            }
            if ceiling == Grade::Gentle || self.is_won() || !self.field.apply_pair() {
                return;
            }
            self.grade = self.grade.max(Grade::Standard);
        }
    }

    /// Opens a cell if it is known to be safe.
    #[inline]
    pub fn open(&mut self, at: At) {
        if self.field.state(at) == State::Safe {
            debug_assert!(!self.is_mine(at));
            match self.truth[at as usize] {
                SILENT.. => self.field.silence(at),
                number => self.field.open(at, number),
            }
        }
    }

    pub fn apply_singles(&mut self) {
        let consistent = self.field.apply_singles().is_ok();
        debug_assert!(consistent, "true numbers never clash");
    }

    /// One round of the easiest reasoning beyond pairs. Returns whether it found anything.
    pub fn think_hard(&mut self, ceiling: Grade, budget: &mut Budget) -> Result<bool, Spent> {
        let grade =
            if ceiling >= Grade::Hard && (self.clear_rest() || self.field.apply_chains(budget)?) {
                Grade::Hard
            } else if ceiling == Grade::Evil && self.count_layouts(budget)? {
                Grade::Evil
            } else {
                return Ok(false);
            };
        self.grade = self.grade.max(grade);
        Ok(true)
    }

    /// With every mine found, all that is left is safe.
    fn clear_rest(&mut self) -> bool {
        self.field.mines_left == 0 && {
            let rest: Vec<At> = self.field.unknown_cells().collect();
            self.field.learn_each(rest.into_iter().map(|at| (at, State::Safe)))
        }
    }

    fn count_layouts(&mut self, budget: &mut Budget) -> Result<bool, Spent> {
        // No more than a hint may spend, so that every move of a dealt board can be shown.
        let found = budget.lend(Budget::default().part(4), |budget| {
            let survey = Survey::of(&self.field, budget).ok()?;
            let certain: Vec<_> = survey.certain().collect();
            if !certain.is_empty() || survey.has_slack() {
                return Some(certain);
            }
            let chances = survey.chances(budget).ok()?.ok()?;
            Some(self.field.settled_by(&chances.spread(&self.field)))
        });
        budget.spend(1)?;
        Ok(self.field.learn_each(found.unwrap_or_default()))
    }
}
