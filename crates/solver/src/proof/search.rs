//! Finds the easiest proof of any goal. Rules are tried from the easiest up, and whatever they
//! prove on the way becomes a premise for the next round.

use mineshaft_rules::{Cell, Position};

use super::clue::Clue;
use super::clue_set::ClueSet;
use super::ledger::Ledger;
use super::line::{Line, Rule};
use super::pattern::{Argument, Pattern};
use super::{Hint, refute};
use crate::budget::{Budget, Spent};
use crate::count::clashing_core;

/// The goals, nearest first, that the deep search looks at, and those it writes out in full.
const GOALS_EXAMINED: usize = 40;
const GOALS_PROVED: usize = 6;

struct Search<'a> {
    position: &'a Position,
    ledger: Ledger<'a>,
    /// In reading order. They are all mines, or all safe.
    goals: Vec<Cell>,
    goals_are_mines: bool,
    near: Option<Cell>,
    budget: Budget,
}

/// Cells that are certain, of which any one is to be proved.
pub struct Goals {
    /// In reading order.
    pub cells: Vec<Cell>,
    pub are_mines: bool,
    pub near: Option<Cell>,
}

pub fn find(position: &Position, is_counted: bool, goals: Goals, budget: Budget) -> Hint {
    let Goals { cells: goals, are_mines: goals_are_mines, near } = goals;
    let ledger = Ledger::new(position, is_counted);
    let mut search = Search { position, ledger, goals, goals_are_mines, near, budget };
    let argument = search.run();
    search.ledger.conclude(argument)
}

impl Search<'_> {
    fn run(&mut self) -> Argument {
        if let Some(argument) = self.easiest(&self.singles()) {
            return argument;
        }
        self.ledger.mark_crowded();
        loop {
            let mut arguments = self.singles();
            if arguments.is_empty() {
                let clues = self.ledger.clues();
                arguments = Line::pairs(clues).map(|line| Argument::of_pair(line, clues)).collect();
            }
            if let Some(argument) = self.easiest(&arguments) {
                return argument;
            }
            if arguments.is_empty() {
                arguments = self.counts();
                if arguments.is_empty() || self.easiest(&arguments).is_some() {
                    arguments.extend(self.refutations(arguments.is_empty()));
                    return self.easiest(&arguments).unwrap_or_else(|| self.enumerated());
                }
            }
            if self.budget.spend(20 * self.ledger.clues().len()).is_err() {
                return self.enumerated();
            }
            self.ledger.adopt(arguments);
        }
    }

    /// Of the arguments that reach a goal, the best by effort and distance.
    fn easiest(&self, arguments: &[Argument]) -> Option<Argument> {
        let scored = arguments.iter().filter_map(|argument| {
            let reached =
                argument.findings().map(|(cell, _)| cell).filter(|&cell| self.is_goal(cell));
            let distance = reached.map(|cell| self.distance(cell)).min()?;
            Some((
                argument,
                self.ledger.effort(argument).saturating_mul(2).saturating_add(distance),
            ))
        });
        scored.min_by_key(|&(_, score)| score).map(|(argument, _)| argument.clone())
    }

    fn singles(&self) -> Vec<Argument> {
        // A board can have a great many crowded numbers, which the ledger handles wholesale.
        let wanted =
            |clue: &&Clue| self.goals_are_mines || clue.need() == 0 || self.ledger.has_begun();
        let lines =
            self.ledger.clues().iter().filter(wanted).filter_map(|&clue| Line::single(clue));
        lines.map(|line| Argument::new(Pattern::SingleNumber, line)).collect()
    }

    fn counts(&mut self) -> Vec<Argument> {
        let clue_set = self.ledger.clue_set();
        let balances = self.budget.lend(self.budget.part(8), |budget| clue_set.balances(budget));
        let tight = balances
            .into_iter()
            .flatten()
            .filter(|(balance, _)| balance.slack() == 0 && balance.elsewhere > 0);
        let arguments = tight.map(|(balance, clues)| {
            let mut elsewhere = self.ledger.unknown_cells();
            elsewhere.retain(|&cell| !clues.iter().any(|clue| clue.touches(cell)));
            let line = Line::new(Rule::Count(balance), clues)
                .concluding(elsewhere, balance.left > balance.needed);
            Argument::new(Pattern::MineCount, line)
        });
        arguments.collect()
    }

    /// Refutations on the fewest clues; failing those, if `may_count`, on the mine count.
    fn refutations(&mut self, may_count: bool) -> Vec<Argument> {
        let mut by_distance = self.goals.clone();
        by_distance.sort_by_cached_key(|&goal| self.distance(goal));
        let beside_clue = |goal: &Cell| {
            self.position.grid().neighbours(*goal).any(|cell| self.position.clue(cell).is_some())
        };
        let examined: Vec<Cell> =
            by_distance.iter().copied().filter(beside_clue).take(GOALS_EXAMINED).collect();
        let mut scenes: Vec<(Cell, ClueSet)> = examined
            .iter()
            .filter_map(|&goal| Some((goal, self.fewest_clues(goal).ok()??)))
            .collect();
        scenes.sort_by_cached_key(|(goal, clue_set)| {
            4 * clue_set.clues.len() as u32 + self.distance(*goal)
        });
        if scenes.is_empty() && may_count {
            let goals =
                by_distance.iter().filter(|goal| !beside_clue(goal)).take(1).chain(&examined);
            scenes = goals.take(GOALS_PROVED).map(|&goal| (goal, self.ledger.clue_set())).collect();
        }
        let proofs = scenes.iter().take(GOALS_PROVED).filter_map(|(goal, clue_set)| {
            let share = self.budget.part(3);
            self.budget
                .lend(share, |budget| refute::prove(clue_set, *goal, self.goals_are_mines, budget))
                .ok()
        });
        proofs.collect()
    }

    /// Clues that force `goal` without the mine count, none of which can be left out.
    fn fewest_clues(&mut self, goal: Cell) -> Result<Option<ClueSet>, Spent> {
        let grid = self.position.grid();
        self.budget.spend(10 * self.ledger.clues().len())?;
        let mut clues = self.ledger.clues().to_vec();
        clues.sort_by_cached_key(|clue| grid.distance(clue.at, goal));
        let supposing = |mut clue: Clue| {
            clue.learn(goal, !self.goals_are_mines);
            clue.constraint()
        };
        let constraints: Vec<_> = clues.iter().copied().map(supposing).collect();
        let core =
            self.budget.lend(self.budget.part(8), |budget| clashing_core(&constraints, budget))?;
        Ok(core.map(|core| {
            let mut core = Vec::from_iter(core.into_iter().map(|index| clues[index]));
            core.sort_by_cached_key(|clue| grid.index(clue.at) as u32);
            ClueSet { clues: core, count: None }
        }))
    }

    /// The last resort, for a proof too long to write out.
    fn enumerated(&mut self) -> Argument {
        let goal =
            *self.goals.iter().min_by_key(|&&goal| self.distance(goal)).expect("there is a goal");
        let clue_set =
            self.fewest_clues(goal).ok().flatten().unwrap_or_else(|| self.ledger.clue_set());
        let line =
            Line::new(Rule::Enumerated { with_count: clue_set.count.is_some() }, clue_set.clues);
        Argument::new(Pattern::Cases, line.concluding([goal], self.goals_are_mines))
    }

    fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search_by_key(&(cell.y, cell.x), |goal| (goal.y, goal.x)).is_ok()
    }

    fn distance(&self, cell: Cell) -> u32 {
        self.near.map_or(0, |near| self.position.grid().distance(near, cell))
    }
}
