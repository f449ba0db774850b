//! The lines of a proof.

use std::rc::Rc;

use crate::logic::{Constraint, Known, Share};
use crate::{Finding, Place, Position};

/// For each reader, no more sets of givers are tried.
const MOST_SETS: usize = 200;

#[derive(Clone, Debug)]
pub enum Line {
    Suppose(Finding),
    /// The cases are that a cell is a mine, and then that it is safe.
    Case(Finding),
    Step(Step),
    Conclude(Finding),
}

/// One constraint is read, perhaps with what others allow among some of its cells.
#[derive(Clone, Debug)]
pub struct Step {
    /// Each has cells of its own.
    pub givers: Vec<(Rc<Constraint>, Vec<Place>)>,
    pub reader: Rc<Constraint>,
    /// It has none if the reader cannot hold.
    pub findings: Vec<Finding>,
}

impl Line {
    pub fn step(&self) -> Option<&Step> {
        if let Line::Step(step) = self { Some(step) } else { None }
    }
}

impl Step {
    /// Those of these readers that settle a cell or cannot hold.
    pub fn of_one(
        position: &Position,
        known: &Known,
        readers: impl IntoIterator<Item = usize>,
    ) -> Vec<Self> {
        let step = |index: usize| {
            let reader = &position.constraints[index];
            let findings = news(reader.settle(known, &Share::NONE))?;
            Some(Self { givers: Vec::new(), reader: reader.clone(), findings })
        };
        readers.into_iter().filter_map(step).collect()
    }

    /// For each reader, those with the fewest givers that tell it anything.
    pub fn of_several(position: &Position, known: &Known, most_givers: usize) -> Vec<Self> {
        let mut steps = Vec::new();
        for (index, reader) in position.constraints.iter().enumerate() {
            let shares = position.shares_for(index, known);
            let before = steps.len();
            let mut sets = vec![(Vec::new(), Share::NONE)];
            for _ in 0..most_givers {
                sets = larger_sets(&sets, &shares);
                for (set, sum) in &sets {
                    let giver = |&member: &usize| {
                        (
                            position.constraints[shares[member].0].clone(),
                            shares[member].1.cells.clone(),
                        )
                    };
                    let step = |findings| Self {
                        givers: set.iter().map(giver).collect(),
                        reader: reader.clone(),
                        findings,
                    };
                    steps.extend(news(reader.settle(known, sum)).map(step));
                }
                if steps.len() > before {
                    break;
                }
            }
        }
        steps
    }

    pub fn constraints(&self) -> impl Iterator<Item = &Rc<Constraint>> {
        self.givers.iter().map(|(giver, _)| giver).chain([&self.reader])
    }

    pub fn shares(&self, known: &Known) -> Vec<Share> {
        self.givers.iter().map(|(giver, cells)| giver.share(known, cells.clone())).collect()
    }

    /// Whether it still follows from this much.
    pub fn follows_from(&self, known: &Known) -> bool {
        let sum = self.shares(known).iter().fold(Share::NONE, |sum, share| sum.plus(share));
        match self.reader.settle(known, &sum) {
            Some(found) => {
                !self.findings.is_empty()
                    && self.findings.iter().all(|finding| found.contains(finding))
            }
            None => self.findings.is_empty(),
        }
    }
}

/// `None` if there are none, and no findings for a contradiction.
fn news(settled: Option<Vec<Finding>>) -> Option<Vec<Finding>> {
    settled.map_or(Some(Vec::new()), |findings| (!findings.is_empty()).then_some(findings))
}

/// Each set of indices into `shares`, with a later one that has no cell in common with it.
fn larger_sets(
    sets: &[(Vec<usize>, Share)],
    shares: &[(usize, Share)],
) -> Vec<(Vec<usize>, Share)> {
    let mut larger = Vec::new();
    for (set, sum) in sets {
        for (member, (_, share)) in
            shares.iter().enumerate().skip(set.last().map_or(0, |last| last + 1))
        {
            let fits = sum.cells.len() + share.cells.len() <= Share::MOST_CELLS;
            if fits
                && larger.len() < MOST_SETS
                && !share.cells.iter().any(|place| sum.cells.contains(place))
            {
                larger.push(([&set[..], &[member]].concat(), sum.plus(share)));
            }
        }
    }
    larger
}
