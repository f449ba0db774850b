//! Constraints as clauses for the SAT solver.
//!
//! Only cells are decided. Once they all are, propagation finds any constraint that is broken.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::Budget;
use super::diagram::{ACCEPT, Diagram, Entry};

/// A count that needs more helping variables is not encoded.
const LARGEST_COUNTER: usize = 150_000;

pub struct Clauses {
    solver: Solver<Meter>,
    buffer: Vec<Lit>,
}

struct Meter {
    budget: Budget,
    /// A conflict takes longer the more variables there are to propagate.
    steps_for_a_conflict: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Term {
    Fixed(bool),
    Variable(Lit),
}

impl Callbacks for Meter {
    fn on_new_clause(&mut self, clause: &[Lit], _: ClauseKind) {
        self.budget.spend(self.steps_for_a_conflict + clause.len() / 4);
    }

    fn stop(&self) -> bool {
        self.budget.0 == 0
    }
}

impl Clauses {
    pub fn new() -> Self {
        Self {
            solver: Solver::new(
                SolverOpts::default(),
                Meter { budget: Budget(0), steps_for_a_conflict: 0 },
            ),
            buffer: Vec::new(),
        }
    }

    pub fn new_cell(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// `None` if the budget runs out.
    pub fn can_hold(&mut self, assumptions: &[Lit], budget: &mut Budget) -> Option<bool> {
        let steps = 4 + self.solver.num_vars() as usize / 24;
        if !budget.spend(steps) {
            return None;
        }
        *self.solver.cb_mut() = Meter { budget: *budget, steps_for_a_conflict: steps };
        let answer = self.solver.solve_limited(assumptions);
        *budget = self.solver.cb().budget;
        (answer != lbool::UNDEF).then(|| answer == lbool::TRUE)
    }

    /// In the last layout that was found.
    pub fn holds(&self, lit: Lit) -> bool {
        self.solver.value_lit(lit) == lbool::TRUE
    }

    pub fn add(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.buffer.clear();
        self.buffer.extend(lits);
        self.solver.add_clause_reuse(&mut self.buffer);
    }

    /// Returns false if that is too large.
    pub fn add_count(&mut self, mines: &[Lit], least: i32, most: i32) -> bool {
        let safe = Vec::from_iter(mines.iter().map(|&mine| !mine));
        self.add_at_most(mines, most) && self.add_at_most(&safe, mines.len() as i32 - least)
    }

    /// `mines` has the variable of each entry that is not known.
    pub fn add_diagram(&mut self, diagram: &Diagram, entries: &[Entry], mines: &[Option<Lit>]) {
        let reach = diagram.reach(entries);
        // Each says that the path from its node ends in acceptance.
        let mut terms = vec![Term::Fixed(false); diagram.nodes.len()];
        terms[ACCEPT] = Term::Fixed(true);
        for (index, node) in
            diagram.nodes.iter().enumerate().skip(2).filter(|&(index, _)| reach[index] != 0)
        {
            let [if_safe, if_mine] = node.next.map(|next| terms[next]);
            terms[index] = match mines[node.slot] {
                None if entries[node.slot].known == Some(true) => if_mine,
                Some(mine) if if_safe != if_mine => self.add_choice(mine, if_safe, if_mine),
                _ => if_safe,
            };
        }
        self.add_or(&[], terms[diagram.root]);
    }

    fn add_choice(&mut self, mine: Lit, if_safe: Term, if_mine: Term) -> Term {
        if let (Term::Fixed(_), Term::Fixed(needs_mine)) = (if_safe, if_mine) {
            return Term::Variable(mine.apply_sign(needs_mine));
        }
        let choice = self.new_helper();
        self.add_or(&[!choice, mine], if_safe);
        self.add_or(&[!choice, !mine], if_mine);
        match (if_safe, if_mine) {
            (Term::Variable(one), other) | (other, Term::Variable(one)) => {
                self.add_or(&[!choice, one], other)
            }
            _ => {}
        }
        Term::Variable(choice)
    }

    fn add_or(&mut self, lits: &[Lit], term: Term) {
        match term {
            Term::Fixed(true) => {}
            Term::Fixed(false) => self.add(lits.iter().copied()),
            Term::Variable(last) => self.add(lits.iter().copied().chain([last])),
        }
    }

    /// A sequential counter.
    fn add_at_most(&mut self, lits: &[Lit], most: i32) -> bool {
        match most {
            ..0 => self.add([]),
            0 => lits.iter().for_each(|&lit| self.add([!lit])),
            _ if most as usize >= lits.len() => {}
            _ if most as usize == lits.len() - 1 => self.add(lits.iter().map(|&lit| !lit)),
            _ if most as usize * (lits.len() - most as usize) > LARGEST_COUNTER => return false,
            _ => self.add_counter(lits, most as usize),
        }
        true
    }

    fn add_counter(&mut self, lits: &[Lit], most: usize) {
        // Each says that more than its index are true so far.
        let mut above: Vec<Option<Lit>> = vec![None; most];
        for (index, &lit) in lits.iter().enumerate() {
            if let Some(full) = above[most - 1] {
                self.add([!full, !lit]);
            }
            // A lower count could not get past the limit any more.
            let lowest = most.saturating_sub(lits.len() - 1 - index);
            for count in (lowest..most.min(index + 1)).rev() {
                let next = self.new_helper();
                if let Some(same) = above[count] {
                    self.add([!same, next]);
                }
                let one_less = count.checked_sub(1).and_then(|count| above[count]);
                self.add([!lit, next].into_iter().chain(one_less.map(|before| !before)));
                above[count] = Some(next);
            }
        }
    }

    fn new_helper(&mut self) -> Lit {
        Lit::new(self.solver.new_var(lbool::UNDEF, false), true)
    }
}
