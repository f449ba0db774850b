//! What a player sees of a puzzle, and the reasoning that a person can do on it in one go.

use std::rc::Rc;

use super::{Constraint, Finding, Known, Share, Test};
use crate::Place;

#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) known: Vec<Option<bool>>,
    pub(crate) constraints: Vec<Rc<Constraint>>,
    /// For each place, the indices of the constraints that are about it.
    pub(crate) touching: Vec<Vec<usize>>,
}

impl Position {
    pub(crate) fn new(known: Vec<Option<bool>>) -> Self {
        Self { touching: vec![Vec::new(); known.len()], known, constraints: Vec::new() }
    }

    pub(crate) fn add(&mut self, constraint: Rc<Constraint>) {
        constraint
            .cells
            .iter()
            .for_each(|&place| self.touching[place].push(self.constraints.len()));
        self.constraints.push(constraint);
    }

    pub fn known(&self) -> &[Option<bool>] {
        &self.known
    }

    pub fn unknown(&self) -> impl Iterator<Item = Place> + Clone {
        (0..self.known.len()).filter(|&place| self.known[place].is_none())
    }

    pub fn is_solved(&self) -> bool {
        !self.known.contains(&None)
    }

    /// With the rules, and of the clues only these.
    pub(crate) fn with_only(&self, clues: &[usize]) -> Self {
        let mut position = Self::new(self.known.clone());
        let kept = self
            .constraints
            .iter()
            .filter(|part| part.clue().is_none_or(|clue| clues.contains(&clue)));
        kept.for_each(|constraint| position.add(constraint.clone()));
        position
    }

    /// The indices of the constraints about any of these cells, in order.
    pub(crate) fn touching_any(&self, places: impl Iterator<Item = Place>) -> Vec<usize> {
        let mut indices = Vec::from_iter(places.flat_map(|place| &self.touching[place]).copied());
        indices.sort_unstable();
        indices.dedup();
        indices
    }

    /// Each other constraint that limits the mines among the cells that it shares with this one.
    pub(crate) fn shares_for(&self, reader: usize, known: &Known) -> Vec<(usize, Share)> {
        let constraint = &self.constraints[reader];
        if matches!(constraint.test, Test::Connected(_)) {
            return Vec::new();
        }
        let touches = |place: Place| self.touching[place].iter().map(move |&giver| (giver, place));
        let mut common = Vec::from_iter(constraint.unknown(known).flat_map(touches));
        common.sort_unstable();
        let share = |common: &[(usize, Place)]| {
            let giver = common[0].0;
            let is_usable = giver != reader && (2..=Share::MOST_CELLS).contains(&common.len());
            let cells = is_usable.then(|| common.iter().map(|&(_, place)| place).collect())?;
            let share = self.constraints[giver].share(known, cells);
            share.tells().then_some((giver, share))
        };
        common.chunk_by(|one, next| one.0 == next.0).filter_map(share).collect()
    }

    /// What is settled when one clue limits the mines among the cells that it shares with another.
    pub(crate) fn settled_by_two(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        for (reader, constraint) in self.constraints.iter().enumerate() {
            for (_, share) in self.shares_for(reader, &self.known) {
                findings.extend(constraint.settle(&self.known, &share).into_iter().flatten());
            }
        }
        findings
    }

    /// Whether a supposition breaks a clue, when each round reads every clue by itself.
    pub(crate) fn refutes(&self, supposed: Finding, rounds: usize) -> bool {
        let mut known = self.known.clone();
        let mut news = vec![supposed];
        for _ in 0..rounds {
            for finding in &news {
                if known[finding.place].replace(finding.is_mine) == Some(!finding.is_mine) {
                    return true;
                }
            }
            for index in self.touching_any(news.drain(..).map(|finding| finding.place)) {
                let Some(findings) = self.constraints[index].settle(&known, &Share::NONE) else {
                    return true;
                };
                news.extend(findings);
            }
        }
        false
    }

    /// What is known once single clues have settled all that they can. No new clue shows.
    pub(crate) fn after_single_clues(&self) -> Vec<Option<bool>> {
        let mut known = self.known.clone();
        let mut waiting = Vec::from_iter(0..self.constraints.len());
        while !waiting.is_empty() {
            let mut settled = Vec::new();
            for index in waiting {
                for finding in
                    self.constraints[index].settle(&known, &Share::NONE).into_iter().flatten()
                {
                    known[finding.place] = Some(finding.is_mine);
                    settled.push(finding.place);
                }
            }
            waiting = self.touching_any(settled.into_iter());
        }
        known
    }
}
