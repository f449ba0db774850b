//! Which cells are the same in every layout.

use super::{Answer, Budget, Finding, Position, Search};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certain {
    /// Row by row.
    pub findings: Vec<Finding>,
    /// If the budget ran out, there may be more.
    pub is_complete: bool,
}

impl Position {
    pub fn certain(&self, budget: &mut Budget) -> Certain {
        let easy = self.after_single_clues();
        let mut search = Search::new(self, &easy, &[]);
        let mut known = easy.clone();
        // For each place, whether some layout has it safe, and whether one has a mine there.
        let mut seen = vec![[false; 2]; known.len()];
        let mut is_complete = true;
        let searched =
            Vec::from_iter(self.unknown().filter(|place| {
                easy[*place].is_none() && search.spare.binary_search(place).is_err()
            }));
        for place in searched {
            for is_mine in [true, false] {
                if seen[place][usize::from(is_mine)] || known[place].is_some() {
                    continue;
                }
                match search.layout(&[Finding { place, is_mine }], budget) {
                    Answer::Layout(layout) => seen
                        .iter_mut()
                        .zip(layout)
                        .for_each(|(seen, is_mine)| seen[usize::from(is_mine)] = true),
                    Answer::Impossible => known[place] = Some(!is_mine),
                    Answer::OverBudget => is_complete = false,
                }
            }
        }
        for &place in &search.spare {
            known[place] = search.sample.and_then(|sample| known[sample]);
        }
        let findings =
            self.unknown().filter_map(|place| Some(Finding { place, is_mine: known[place]? }));
        Certain { findings: findings.collect(), is_complete }
    }

    /// Looks for a layout in which `finding` is wrong.
    pub(crate) fn counterexample(&self, finding: Finding, budget: &mut Budget) -> Answer {
        budget.spend(20 + 2 * self.constraints.len());
        Search::new(self, &self.after_single_clues(), &[finding.place])
            .layout(&[finding.opposite()], budget)
    }

    /// False too if the budget runs out.
    pub(crate) fn has_certain_cell(&self, budget: &mut Budget) -> bool {
        self.after_single_clues() != self.known
            || !self.settled_by_two().is_empty()
            || !self.certain(budget).findings.is_empty()
    }
}
