//! Finds the easiest move, and its proof.

mod chain;
mod refute;
mod step;
mod words;

pub use self::chain::Chain;
use self::refute::Prover;
use self::step::{Line, Step};
pub use self::words::{Explanation, Names, Page};
use crate::logic::Answer;
use crate::{Budget, Finding, Position};

/// How many of the shortest proofs are checked for clues that they can do without.
const PROOFS_CHECKED: usize = 8;
/// How many certain cells get a supposition, and how many a proof by cases.
const GOALS_SUPPOSED: usize = 60;
const GOALS_SPLIT: usize = 6;
/// A longer proof only lists its clues.
const MOST_LINES: usize = 80;

/// A move and its proof.
#[derive(Clone, Debug)]
pub struct Hint {
    pub findings: Vec<Finding>,
    /// Their indices. They prove the move together with the rules, and none can be left out.
    pub clues: Vec<usize>,
    /// It has none if it is too long to tell.
    lines: Vec<Line>,
}

impl Position {
    /// `None` if nothing is certain, or if the budget runs out before anything is.
    pub fn hint(&self, budget: &mut Budget) -> Option<Hint> {
        let mut steps = Step::of_one(self, &self.known, 0..self.constraints.len());
        if steps.is_empty() {
            steps = Step::of_several(self, &self.known, 1);
        }
        let mut hints = Vec::from_iter(steps.into_iter().map(Hint::of_step));
        if hints.is_empty() {
            hints = self.deep_hints(budget);
        }
        hints.sort_by_cached_key(Hint::effort);
        let mut best: Option<Hint> = None;
        for hint in hints.into_iter().take(PROOFS_CHECKED) {
            if best.as_ref().is_some_and(|best| best.effort() <= hint.effort()) {
                break;
            }
            let goal = hint.findings[0];
            let needed = self.needed_clues(goal, hint.clues.clone(), budget);
            let hint = if needed.len() == hint.clues.len() {
                hint
            } else {
                self.prove(goal, needed, budget)
            };
            best = best.into_iter().chain([hint]).min_by_key(Hint::effort);
        }
        best
    }

    fn deep_hints(&self, budget: &mut Budget) -> Vec<Hint> {
        let mut goals = self.certain(budget).findings;
        goals.sort_by_cached_key(|goal| u32::MAX - self.touching[goal.place].len() as u32);
        let supposing = |&goal: &Finding| {
            Some(Hint::of_lines(vec![goal], Prover::new(self, budget).suppose(goal, 1, 0)?))
        };
        let mut hints = Vec::from_iter(goals.iter().take(GOALS_SUPPOSED).filter_map(supposing));
        if hints.iter().all(|hint| hint.lines.len() > 6) {
            for &goal in goals.iter().take(GOALS_SPLIT) {
                let clues = self.needed_clues(goal, self.clues_from_afar(goal), budget);
                hints.push(self.prove(goal, clues, budget));
            }
        }
        hints
    }

    /// The clues that still tell something, with those nearest to the goal last.
    fn clues_from_afar(&self, goal: Finding) -> Vec<usize> {
        let is_wide = |index: usize| self.constraints[index].cells.len() > 20;
        let mut order = Vec::new();
        let mut is_listed = vec![false; self.constraints.len()];
        let mut places = vec![goal.place];
        while !places.is_empty() {
            let mut next = self.touching_any(places.into_iter());
            next.retain(|&index| {
                !is_wide(index) && !std::mem::replace(&mut is_listed[index], true)
            });
            places = next
                .iter()
                .flat_map(|&index| self.constraints[index].unknown(&self.known))
                .collect();
            order.extend(next);
        }
        order.extend((0..is_listed.len()).filter(|&index| !is_listed[index]));
        let telling = order.into_iter().rev().map(|index| &self.constraints[index]);
        telling
            .filter(|part| part.unknown(&self.known).next().is_some())
            .filter_map(|part| part.clue())
            .collect()
    }

    /// Takes away all that the goal can do without, the first of them first.
    fn needed_clues(
        &self,
        goal: Finding,
        mut clues: Vec<usize>,
        budget: &mut Budget,
    ) -> Vec<usize> {
        let mut size = (clues.len() / 2).max(1);
        while size > 0 {
            let mut start = 0;
            while start < clues.len() {
                let rest =
                    [&clues[..start], clues.get(start + size..).unwrap_or_default()].concat();
                match self.with_only(&rest).counterexample(goal, budget) {
                    Answer::Impossible => clues = rest,
                    _ => start += size,
                }
            }
            size /= 2;
        }
        clues.sort_unstable();
        clues
    }

    fn prove(&self, goal: Finding, clues: Vec<usize>, budget: &mut Budget) -> Hint {
        let position = self.with_only(&clues);
        let mut steps = Step::of_one(&position, &self.known, 0..position.constraints.len());
        steps.extend(Step::of_several(&position, &self.known, 6));
        if let Some(step) = steps
            .into_iter()
            .filter(|step| step.findings.contains(&goal))
            .min_by_key(|step| step.givers.len())
        {
            return Hint::of_step(step);
        }
        let mut share = Budget(budget.0 / 4);
        budget.0 -= share.0;
        let lines = Prover::new(&position, &mut share)
            .suppose(goal, 4, 8)
            .filter(|lines| lines.len() <= MOST_LINES);
        budget.0 += share.0;
        Hint { findings: vec![goal], clues, lines: lines.unwrap_or_default() }
    }
}

impl Hint {
    /// `None` if it only lists its clues.
    pub fn length(&self) -> Option<usize> {
        (!self.lines.is_empty()).then_some(self.lines.len())
    }

    fn of_step(step: Step) -> Self {
        Self::of_lines(step.findings.clone(), vec![Line::Step(step)])
    }

    fn of_lines(findings: Vec<Finding>, lines: Vec<Line>) -> Self {
        let parts = lines.iter().filter_map(Line::step).flat_map(Step::constraints);
        let mut clues = Vec::from_iter(parts.filter_map(|constraint| constraint.clue()));
        clues.sort_unstable();
        clues.dedup();
        Self { findings, clues, lines }
    }

    fn effort(&self) -> (usize, usize) {
        let parts =
            Vec::from_iter(self.lines.iter().filter_map(Line::step).flat_map(Step::constraints));
        let length = self.length().map_or(1_000 + self.clues.len(), |lines| lines + parts.len());
        (length, parts.iter().map(|constraint| constraint.cells.len()).sum())
    }
}
