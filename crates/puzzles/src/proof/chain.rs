//! A proof in several moves, for a game in which the player need not mark the mines that they know.

use super::Hint;
use super::step::{Line, Step};
use super::words::{Explanation, Names, Writer};
use crate::{Board, Budget, Clue, Finding, Place, Position};
use mineshaft_text::Lang;

/// Each hint rests on what was known before it. The last is the goal's.
pub struct Chain {
    links: Vec<Link>,
}

struct Link {
    known: Vec<Option<bool>>,
    hint: Hint,
}

impl Chain {
    /// With no `goal`, any safe cell will do. Of two that are as easy, it takes that of less `distance`.
    pub(crate) fn find(
        mut position: Position,
        goal: Option<Finding>,
        distance: &dyn Fn(Place) -> u32,
        budget: &mut Budget,
    ) -> Option<Self> {
        let is_wanted = |found: &Finding| goal.map_or(!found.is_mine, |goal| goal == *found);
        let mut links = Vec::new();
        loop {
            let mut hints = next_hints(&position, goal, budget)?;
            hints.sort_by_cached_key(|hint| {
                hint.findings.iter().map(|found| distance(found.place)).min().unwrap_or(0)
            });
            if let Some(last) = hints.iter().find(|hint| hint.findings.iter().any(is_wanted)) {
                links.push(Link { known: position.known.clone(), hint: last.clone() });
                return Some(Self::of_needed(links, &position));
            }
            let known = position.known.clone();
            for hint in hints {
                let is_new = |found: &Finding| position.known[found.place].is_none();
                if hint.findings.iter().any(is_new) {
                    for found in &hint.findings {
                        position.known[found.place] = Some(found.is_mine);
                    }
                    links.push(Link { known: known.clone(), hint });
                }
            }
            if position.known == known {
                return None;
            }
        }
    }

    pub fn findings(&self) -> &[Finding] {
        &self.links[self.links.len() - 1].hint.findings
    }

    /// `name` gives the words for a clue that stands on no cell.
    pub(crate) fn explain(
        &self,
        board: &Board,
        clues: &[Clue],
        lang: Lang,
        name: &dyn Fn(usize) -> Option<String>,
    ) -> Explanation {
        let hints = Vec::from_iter(self.links.iter().map(|link| (&link.hint, &link.known[..])));
        Writer::new(board, clues, lang, Names::Letters, name).explain(&hints)
    }

    /// Keeps the last link, and those that found a cell which a kept one reads.
    fn of_needed(mut links: Vec<Link>, position: &Position) -> Self {
        let mut kept = Vec::from_iter(links.pop());
        let mut read = Vec::from_iter(kept.iter().flat_map(|link| link.cells_read(position)));
        for link in links.into_iter().rev() {
            if link.hint.findings.iter().any(|found| read.contains(&found.place)) {
                read.extend(link.cells_read(position));
                kept.insert(0, link);
            }
        }
        Self { links: kept }
    }
}

impl Link {
    fn cells_read(&self, position: &Position) -> Vec<Place> {
        let steps = self.hint.lines.iter().filter_map(Line::step);
        let listed = position.constraints.iter().filter(|constraint| {
            constraint.clue().is_some_and(|clue| self.hint.clues.contains(&clue))
        });
        let cells = steps.flat_map(Step::constraints).chain(listed).flat_map(|it| &it.cells);
        cells.copied().filter(|&place| self.known[place].is_some()).collect()
    }
}

/// All that single clues settle or, if that is nothing, one harder move.
fn next_hints(
    position: &Position,
    goal: Option<Finding>,
    budget: &mut Budget,
) -> Option<Vec<Hint>> {
    let steps = Step::of_one(position, &position.known, 0..position.constraints.len());
    if !steps.is_empty() {
        return Some(steps.into_iter().map(Hint::of_step).collect());
    }
    let Some(goal) = goal else { return Some(vec![position.hint(budget)?]) };
    let clues = position.needed_clues(goal, position.clues_from_afar(goal), budget);
    Some(vec![position.prove(goal, clues, budget)])
}
