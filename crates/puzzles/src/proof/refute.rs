//! Supposes the opposite of a move, and follows one clue at a time to a contradiction.

use std::collections::BTreeSet;

use super::step::{Line, Step};
use crate::logic::Known;
use crate::{Budget, Finding, Place, Position};

/// How many cells are tried for a split into cases.
const SPLITS_TRIED: usize = 16;

pub struct Prover<'a> {
    position: &'a Position,
    budget: &'a mut Budget,
    most_givers: usize,
}

#[derive(Default)]
struct Refutation {
    lines: Vec<Line>,
    /// The cells that it takes from the suppositions around it.
    premises: BTreeSet<Place>,
}

impl<'a> Prover<'a> {
    pub fn new(position: &'a Position, budget: &'a mut Budget) -> Self {
        Self { position, budget, most_givers: 0 }
    }

    /// `splits` is how deep cases may nest.
    pub fn suppose(mut self, goal: Finding, most_givers: usize, splits: u32) -> Option<Vec<Line>> {
        self.most_givers = most_givers;
        let refutation = self.refute(&self.position.known, goal.opposite(), splits)?;
        Some(
            [vec![Line::Suppose(goal.opposite())], refutation.lines, vec![Line::Conclude(goal)]]
                .concat(),
        )
    }

    fn refute(&mut self, before: &Known, supposed: Finding, splits: u32) -> Option<Refutation> {
        let mut known = before.to_vec();
        known[supposed.place] = Some(supposed.is_mine);
        let mut taken = Vec::new();
        let mut changed = vec![supposed.place];
        let mut refutation = loop {
            let mut steps =
                Step::of_one(self.position, &known, self.position.touching_any(changed.drain(..)));
            if steps.is_empty() {
                self.budget.spend(2 * self.most_givers * self.position.constraints.len());
                steps = Step::of_one(self.position, &known, 0..self.position.constraints.len());
                steps.extend(Step::of_several(self.position, &known, self.most_givers));
            }
            if !self.budget.spend(1 + steps.len()) {
                return None;
            }
            if let Some(broken) = steps
                .iter()
                .filter(|step| step.findings.is_empty())
                .min_by_key(|step| step.givers.len())
            {
                taken.push((broken.clone(), Vec::new()));
                break Refutation::default();
            }
            if steps.is_empty() {
                break self.split(&known, splits.checked_sub(1)?)?;
            }
            for mut step in steps {
                // One that an earlier step has overtaken is found afresh in the next round.
                step.findings.retain(|finding| known[finding.place].is_none());
                let has_shares = step
                    .givers
                    .iter()
                    .flat_map(|(_, cells)| cells)
                    .all(|&place| known[place].is_none());
                if has_shares && !step.findings.is_empty() && step.follows_from(&known) {
                    step.findings
                        .iter()
                        .for_each(|finding| known[finding.place] = Some(finding.is_mine));
                    changed.extend(step.findings.iter().map(|finding| finding.place));
                    taken.push((step.clone(), step.findings));
                }
            }
        };
        for (mut step, found) in taken.into_iter().rev() {
            found.iter().for_each(|finding| known[finding.place] = None);
            step.findings.retain(|finding| refutation.premises.remove(&finding.place));
            if found.is_empty() || !step.findings.is_empty() {
                self.add_premises(&step, known.clone(), &mut refutation.premises);
                refutation.lines.insert(0, Line::Step(step));
            }
        }
        Some(refutation)
    }

    /// Adds the fewest supposed cells that the step needs.
    fn add_premises(
        &self,
        step: &Step,
        mut known: Vec<Option<bool>>,
        premises: &mut BTreeSet<Place>,
    ) {
        for &place in step.constraints().flat_map(|constraint| &constraint.cells) {
            if self.position.known[place].is_none()
                && known[place].is_some()
                && !premises.contains(&place)
            {
                let value = known[place].take();
                if !step.follows_from(&known) {
                    known[place] = value;
                    premises.insert(place);
                }
            }
        }
    }

    /// Splits on the cell whose cases end soonest.
    fn split(&mut self, known: &Known, splits: u32) -> Option<Refutation> {
        let mut places = Vec::from_iter((0..known.len()).filter(|&place| known[place].is_none()));
        let clues_at = |place: Place| {
            self.position.touching[place]
                .iter()
                .filter(|&&index| self.position.constraints[index].clue().is_some())
                .count()
        };
        places.sort_by_cached_key(|&place| u32::MAX - clues_at(place) as u32);
        let cases = |place| [true, false].map(|is_mine| Finding { place, is_mine });
        let tried = places
            .into_iter()
            .take(SPLITS_TRIED)
            .map(|place| (place, cases(place).map(|case| self.refute(known, case, 0))));
        let length =
            |case: &Option<Refutation>| case.as_ref().map_or(1_000, |case| case.lines.len());
        let (place, quick) =
            tried.min_by_key(|(_, cases)| cases.iter().map(length).sum::<usize>())?;
        let mut whole = Refutation::default();
        for (case, quick) in cases(place).into_iter().zip(quick) {
            let mut refutation = quick.or_else(|| self.refute(known, case, splits))?;
            if !refutation.premises.remove(&place) {
                return Some(refutation);
            }
            whole.lines.push(Line::Case(case));
            whole.lines.extend(refutation.lines);
            whole.premises.extend(refutation.premises);
        }
        Some(whole)
    }
}
