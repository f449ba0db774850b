//! Makes a random layout solvable by moving mines a short way, where rejection would take too long.
//!
//! Where logic stalls, an unknown cell swaps with a nearby cell of the other kind. Whatever was
//! deduced from the changed cells is forgotten and deduced afresh, and the swap stays unless it
//! leaves more cells unknown. Mines never travel far, so the density stays even.
//!
//! Forgetting is cut short on large boards, and skips what deep reasoning found, so a pass can
//! lean on stale deductions. Only a pass that wins without any swap counts.

use mineshaft_rules::{Cell, GridKind, Rng};

use super::Grade;
use super::dig::Dig;
use crate::budget::{Budget, Spent};
use crate::field::{At, Finding, State};

const MAX_FORGOTTEN: usize = 400;
/// Rounds without progress before mines may move between zones.
const PATIENCE: u32 = 200;

/// When a cell became known, and from which clues.
#[derive(Clone, Copy, Default)]
struct Origin {
    time: u32,
    because: [At; 2],
}

pub struct Repair<'a> {
    dig: &'a mut Dig,
    rng: &'a mut Rng,
    ceiling: Grade,
    /// Whether a cell may hold a mine.
    allowed: &'a dyn Fn(Cell) -> bool,
    origins: Vec<Origin>,
    time: u32,
    /// What the current swap made unknown, and what each was.
    forgotten: Vec<(At, State)>,
    /// Holds every unknown cell, and some that are known by now.
    pending: Vec<At>,
    is_pending: Vec<bool>,
}

impl<'a> Repair<'a> {
    pub fn new(
        dig: &'a mut Dig,
        ceiling: Grade,
        allowed: &'a dyn Fn(Cell) -> bool,
        rng: &'a mut Rng,
    ) -> Self {
        let spots = dig.field.len();
        let origins = vec![Origin::default(); spots];
        let is_pending = vec![false; spots];
        Self {
            dig,
            rng,
            ceiling,
            allowed,
            origins,
            time: 0,
            forgotten: Vec::new(),
            pending: Vec::new(),
            is_pending,
        }
    }

    /// Returns the grade of the repaired layout.
    pub fn run(mut self, budget: &mut Budget) -> Result<Grade, Spent> {
        loop {
            self.time = 0;
            if let Some(grade) = self.dig.solve(self.ceiling, budget)? {
                return Ok(grade);
            }
            self.note_findings();
            self.is_pending.fill(false);
            self.pending.clear();
            for at in self.dig.field.unknown_cells().collect::<Vec<_>>() {
                self.keep_pending(at);
            }
            let mut idle_rounds = 0;
            while !self.dig.is_won() {
                let before = self.dig.field.unknown;
                self.round(idle_rounds, budget)?;
                idle_rounds = if self.dig.field.unknown < before { 0 } else { idle_rounds + 1 };
                if idle_rounds == 0 && self.ceiling > Grade::Standard {
                    self.dig.advance(self.ceiling, budget)?;
                    self.note_findings();
                }
            }
        }
    }

    /// Tries a swap at each unknown cell that touches a known one, in random order.
    fn round(&mut self, idle_rounds: u32, budget: &mut Budget) -> Result<(), Spent> {
        let field = &self.dig.field;
        let is_pending = &mut self.is_pending;
        self.pending.retain(|&at| {
            is_pending[at as usize] = field.state(at) == State::Unknown;
            is_pending[at as usize]
        });
        budget.spend(self.pending.len() / 2 + 1)?;
        let on_front = |at: &At| {
            field
                .around(*at)
                .iter()
                .any(|&n| matches!(field.state(n), State::Open | State::Silent | State::Mine))
        };
        let mut front: Vec<At> = self.pending.iter().copied().filter(on_front).collect();
        while !front.is_empty() && !self.dig.is_won() {
            let at = front.swap_remove(self.rng.below(front.len() as u32) as usize);
            if self.dig.field.state(at) == State::Unknown {
                self.try_swap_near(at, idle_rounds);
                self.dig.field.charge(budget)?;
                budget.spend(10)?;
            }
        }
        Ok(())
    }

    /// The longer the repair is stuck, the farther it reaches and the more ground it will give.
    fn try_swap_near(&mut self, at: At, idle_rounds: u32) {
        let Some(first) = self.pick_near(at, u32::from(idle_rounds > 4)) else { return };
        let reach = 2 + self.rng.below(1 + (idle_rounds / 8).min(6));
        let Some(second) = self.pick_near(first, reach) else { return };
        let crosses_zones = self.zone(first) != self.zone(second);
        if self.dig.is_mine(first) == self.dig.is_mine(second)
            || crosses_zones && idle_rounds < PATIENCE
        {
            return;
        }
        let tolerated = self.dig.field.unknown + self.rng.below(1 + idle_rounds / 16);

        self.forget_from([first, second]);
        self.swap([first, second]);
        for index in 0..self.forgotten.len() {
            for clue in self.dig.field.around(self.forgotten[index].0) {
                self.dig.field.wake(clue);
            }
        }
        self.dig.advance_quickly(self.ceiling);
        if self.dig.field.unknown <= tolerated || self.dig.is_won() {
            self.note_findings();
            while let Some((at, _)) = self.forgotten.pop() {
                self.keep_pending(at);
            }
            return;
        }

        while let Some(Finding { at, .. }) = self.dig.field.trail.pop() {
            self.dig.field.forget(at, self.dig.truth[at as usize]);
        }
        self.swap([first, second]);
        while let Some((at, state)) = self.forgotten.pop() {
            self.dig.field.learn(
                at,
                if state == State::Mine { state } else { State::Safe },
                [0; 2],
            );
            self.dig.open(at);
        }
        self.dig.field.trail.clear();
        self.dig.opened_up_to = 0;
        self.dig.field.rest();
    }

    /// Corners, edges, the ring inside them and the rest each keep their share of mines. Left
    /// alone, mines drift to the edges, where they are easiest to deduce.
    fn zone(&self, at: At) -> (u32, bool) {
        let cell = self.dig.field.cell(at);
        let grid = self.dig.spec.grid();
        if grid.kind() == GridKind::Torus {
            return (2, false);
        }
        let (across, down) =
            (cell.x.min(grid.width() - 1 - cell.x), cell.y.min(grid.height() - 1 - cell.y));
        (across.min(down).min(2), across + down == 0)
    }

    fn pick_near(&mut self, at: At, reach: u32) -> Option<At> {
        let centre = self.dig.field.cell(at);
        let [x, y] = [centre.x, centre.y]
            .map(|place| (place + self.rng.below(2 * reach + 1)).wrapping_sub(reach));
        let cell = Cell::new(x, y);
        (self.dig.spec.grid().contains(cell) && (self.allowed)(cell))
            .then(|| self.dig.field.at(cell))
    }

    /// Both cells must be unknown.
    fn swap(&mut self, cells: [At; 2]) {
        for at in cells {
            let change = self.dig.toggle_mine(at);
            for clue in self.dig.field.around(at) {
                if self.dig.field.state(clue) == State::Open {
                    self.dig.field.renumber(clue, change);
                }
            }
        }
    }

    /// Forgets the cells, all that the numbers around them decided, and all that followed.
    fn forget_from(&mut self, cells: [At; 2]) {
        for at in cells {
            self.forget(at);
            for clue in self.dig.field.around(at) {
                self.forget_decided_by(clue, 0);
            }
        }
        let mut next = 0;
        while let Some(&(at, _)) = self.forgotten.get(next)
            && self.forgotten.len() < MAX_FORGOTTEN
        {
            next += 1;
            self.forget_decided_by(at, 0);
            for clue in self.dig.field.around(at) {
                self.forget_decided_by(clue, self.origins[at as usize].time);
            }
        }
    }

    fn forget_decided_by(&mut self, clue: At, after: u32) {
        if self.dig.field.state(clue) == State::Border {
            return;
        }
        for at in self.dig.field.around(clue) {
            let Origin { time, because } = self.origins[at as usize];
            if time > after && because.contains(&clue) {
                self.forget(at);
            }
        }
    }

    fn forget(&mut self, at: At) {
        let state = self.dig.field.state(at);
        if state != State::Unknown {
            self.dig.field.forget(at, self.dig.truth[at as usize]);
            self.forgotten.push((at, state));
        }
    }

    fn note_findings(&mut self) {
        for Finding { at, because } in self.dig.field.trail.drain(..) {
            self.time += 1;
            self.origins[at as usize] = Origin { time: self.time, because };
        }
        self.dig.opened_up_to = 0;
    }

    fn keep_pending(&mut self, at: At) {
        if !std::mem::replace(&mut self.is_pending[at as usize], true) {
            self.pending.push(at);
        }
    }
}
