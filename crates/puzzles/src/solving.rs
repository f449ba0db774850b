//! A puzzle that is being solved: the solution answers for each cell that has been settled.

use std::collections::VecDeque;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::logic::{Constraint, Share};
use crate::{Budget, Place, Position, Puzzle};

#[derive(Clone)]
pub struct Solving {
    mines: Rc<[bool]>,
    /// For each place, the clues that will show there.
    hidden: Vec<Vec<Rc<Constraint>>>,
    position: Position,
    /// The constraints that have not been read since one of their cells changed.
    unread: VecDeque<usize>,
    is_unread: Vec<bool>,
}

/// A puzzle's constraints, for solving it many times with some of its clues.
pub(crate) struct Compiled<'a> {
    pub puzzle: &'a Puzzle,
    rules: Vec<Rc<Constraint>>,
    clues: Vec<Rc<Constraint>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// The moments at which no single clue settles a cell. After each, all that is certain is settled.
    pub stops: u32,
    /// The cells that logic never settles.
    pub left: Vec<Place>,
    /// If the budget ran out, logic may get further.
    pub is_complete: bool,
}

impl<'a> Compiled<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let rules = puzzle.rules.iter().flat_map(|rule| rule.constraints(&puzzle.board));
        let clues = puzzle
            .clues
            .iter()
            .enumerate()
            .map(|(index, clue)| clue.constraint(&puzzle.board, index));
        Self { puzzle, rules: rules.map(Rc::new).collect(), clues: clues.map(Rc::new).collect() }
    }

    pub fn start(
        &self,
        given: impl IntoIterator<Item = Place>,
        has_clue: impl Fn(usize) -> bool,
    ) -> Solving {
        let board = &self.puzzle.board;
        let known = (0..board.area()).map(|place| (!board.is_cell(place)).then_some(false));
        let mut solving = Solving {
            mines: self.puzzle.mines[..].into(),
            hidden: vec![Vec::new(); board.area()],
            position: Position::new(known.collect()),
            unread: VecDeque::new(),
            is_unread: Vec::new(),
        };
        self.rules.iter().for_each(|constraint| solving.show(constraint.clone()));
        for (index, constraint) in
            self.clues.iter().enumerate().filter(|&(index, _)| has_clue(index))
        {
            match self.puzzle.clues[index].at {
                Some(place) => solving.hidden[place].push(constraint.clone()),
                None => solving.show(constraint.clone()),
            }
        }
        given.into_iter().for_each(|place| solving.reveal(place));
        solving
    }
}

impl Solving {
    pub fn of(puzzle: &Puzzle) -> Self {
        Compiled::of(puzzle).start(puzzle.given.iter().copied(), |_| true)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn reveal(&mut self, place: Place) {
        self.position.known[place] = Some(self.mines[place]);
        for &index in &self.position.touching[place] {
            if !std::mem::replace(&mut self.is_unread[index], true) {
                self.unread.push_back(index);
            }
        }
        std::mem::take(&mut self.hidden[place])
            .into_iter()
            .for_each(|constraint| self.show(constraint));
    }

    /// Goes on until no clue, read by itself, settles a cell.
    pub fn follow_single_clues(&mut self) {
        while let Some(index) = self.unread.pop_front() {
            let findings =
                self.position.constraints[index].settle(&self.position.known, &Share::NONE);
            findings.into_iter().flatten().for_each(|finding| self.reveal(finding.place));
            self.is_unread[index] = false;
        }
    }

    pub fn assess(mut self, budget: &mut Budget) -> Assessment {
        let mut assessment = Assessment { stops: 0, left: Vec::new(), is_complete: true };
        loop {
            self.follow_single_clues();
            if self.position.is_solved() {
                return assessment;
            }
            let certain = self.position.certain(budget);
            if certain.findings.is_empty() {
                return Assessment {
                    left: self.position.unknown().collect(),
                    is_complete: certain.is_complete,
                    ..assessment
                };
            }
            assessment.stops += 1;
            certain.findings.iter().for_each(|finding| self.reveal(finding.place));
        }
    }

    fn show(&mut self, constraint: Rc<Constraint>) {
        self.unread.push_back(self.is_unread.len());
        self.is_unread.push(true);
        self.position.add(constraint);
    }
}

impl Assessment {
    pub fn of(puzzle: &Puzzle) -> Self {
        Solving::of(puzzle).assess(&mut { Budget::WHOLE_PUZZLE })
    }

    pub fn is_fair(&self) -> bool {
        self.left.is_empty()
    }
}

/// The indices of clues that can all be taken away with the puzzle still fair. The total is the last to go.
pub fn unneeded_clues(puzzle: &Puzzle) -> Vec<usize> {
    let compiled = Compiled::of(puzzle);
    let mut budget = Budget::WHOLE_PUZZLE;
    let mut order = Vec::from_iter(0..puzzle.clues.len());
    order.sort_by_key(|&index| (puzzle.clues[index].is_total(), puzzle.clues[index].at.is_none()));
    let mut is_kept = vec![true; order.len()];
    for &index in &order {
        is_kept[index] = false;
        let solving = compiled.start(puzzle.given.iter().copied(), |index| is_kept[index]);
        is_kept[index] = !solving.assess(&mut budget).is_fair();
    }
    order.retain(|&index| !is_kept[index]);
    order
}
