//! What a search has proved so far, and how, so that a hint can carry just the part it needs.
//! Flags are never premises. They only make a proof cheaper, as the player has done that work.

use mineshaft_rules::{Cell, Position, Tile};

use super::Hint;
use super::clue::Clue;
use super::clue_set::{ClueSet, MineCount};
use super::line::{Line, Rule};
use super::pattern::{Argument, Pattern};
use crate::frame::Frame;

/// More crowded numbers than this share one line.
const MAX_CROWDED_LINES: usize = 2;

#[derive(Clone, Copy)]
struct Fact {
    mine: bool,
    effort: u32,
    /// `None` for a mine beside a number that needs all its covered cells. Which number is left
    /// open until the end, so that one can serve for several mines.
    argument: Option<u32>,
}

pub struct Ledger<'a> {
    position: &'a Position,
    is_counted: bool,
    facts: Vec<Option<Fact>>,
    arguments: Vec<Argument>,
    /// The clues that still touch unknown cells, in reading order.
    clues: Vec<Clue>,
    begun: bool,
}

impl<'a> Ledger<'a> {
    pub fn new(position: &'a Position, is_counted: bool) -> Self {
        let grid = position.grid();
        let clues =
            grid.cells().filter_map(|cell| Clue::at(position, cell)).filter(|clue| clue.size() > 0);
        let facts = vec![None; grid.area() as usize];
        Self {
            position,
            is_counted,
            facts,
            arguments: Vec::new(),
            clues: clues.collect(),
            begun: false,
        }
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Whether the crowded numbers have been marked.
    pub fn has_begun(&self) -> bool {
        self.begun
    }

    pub fn unknown_cells(&self) -> Vec<Cell> {
        let covered =
            self.position.grid().cells().filter(|&cell| !self.position.tile(cell).is_opened());
        covered.filter(|&cell| self.fact(cell).is_none()).collect()
    }

    /// Every clue, with the mine count if that is known.
    pub fn clue_set(&self) -> ClueSet {
        let known = self.position.grid().cells().filter(|&cell| {
            self.position.tile(cell) == Tile::Exploded
                || self.fact(cell).is_some_and(|fact| fact.mine)
        });
        let total = self.position.mines();
        let left = total as i32 - known.count() as i32;
        let unknown_cells = self.unknown_cells().len() as i32;
        ClueSet {
            clues: self.clues.clone(),
            count: self.is_counted.then_some(MineCount { total, left, unknown_cells }),
        }
    }

    pub fn mark_crowded(&mut self) {
        let crowded = self.clues.iter().filter(|clue| clue.need() == clue.size());
        for cell in crowded.flat_map(|clue| clue.cells()) {
            self.facts[self.position.grid().index(cell)] =
                Some(Fact { mine: true, effort: 1, argument: None });
        }
        self.begun = true;
        self.update_clues();
    }

    /// Takes on the arguments' findings, each from the easiest that gives it.
    pub fn adopt(&mut self, mut arguments: Vec<Argument>) {
        arguments.sort_by_cached_key(|argument| self.effort(argument));
        for argument in arguments {
            let effort = self.effort(&argument);
            let index = self.arguments.len() as u32;
            for (cell, mine) in argument.findings() {
                self.facts[self.position.grid().index(cell)].get_or_insert(Fact {
                    mine,
                    effort,
                    argument: Some(index),
                });
            }
            self.arguments.push(argument);
        }
        self.update_clues();
    }

    /// An argument's effort with that of its premises.
    pub fn effort(&self, argument: &Argument) -> u32 {
        let mut premises = self.premises(argument);
        premises.sort_by_cached_key(|&cell| self.position.grid().index(cell) as u32);
        let efforts = premises.chunk_by(|a, b| a == b).filter_map(|same| {
            let fact = self.fact(same[0])?;
            Some(if self.is_flagged_mine(same[0], fact.mine) {
                fact.effort / 4
            } else {
                fact.effort
            })
        });
        efforts.fold(argument.effort(), u32::saturating_add)
    }

    /// The hint that ends in `last`, with every argument that it rests on.
    pub fn conclude(self, last: Argument) -> Hint {
        let effort = self.effort(&last);
        let (earlier, crowded) = self.support(&last);
        let mut arguments = self.cover(crowded);
        arguments.extend(earlier.into_iter().cloned());
        let is_routine = |argument: &Argument| {
            argument.findings().all(|(cell, mine)| self.is_flagged_mine(cell, mine))
        };
        let routine_lines =
            arguments.iter().take_while(|&a| is_routine(a)).map(|a| a.lines.len()).sum();

        let novel = arguments.iter().filter(|&argument| !is_routine(argument)).chain([&last]);
        let ideas: Vec<&Argument> =
            novel.filter(|argument| argument.pattern != Pattern::SingleNumber).collect();
        let (pattern, reduced) = match ideas[..] {
            [] => (Pattern::SingleNumber, false),
            [only] => (only.pattern, only.is_reduced()),
            _ if ideas.iter().any(|idea| idea.uses_mine_count()) => (Pattern::MineCount, false),
            _ if last.pattern == Pattern::Cases => (Pattern::Cases, false),
            _ => (Pattern::Chain, false),
        };

        let grid = self.position.grid();
        let tidy = |cells: Vec<Cell>| {
            let mut cells = cells;
            cells.sort_by_cached_key(|&cell| grid.index(cell) as u32);
            cells.dedup();
            cells
        };
        let found = |wanted: bool| {
            last.findings().filter(move |&(_, mine)| mine == wanted).map(|(cell, _)| cell)
        };
        let leaned_on = self
            .premises(&last)
            .into_iter()
            .filter(|&cell| self.fact(cell).is_some_and(|fact| fact.mine));
        let mines = tidy(
            found(true)
                .chain(leaned_on)
                .filter(|&cell| self.position.tile(cell).can_open())
                .collect(),
        );
        let safe = tidy(found(false).collect());
        let wrong_flags =
            safe.iter().copied().filter(|&cell| self.position.tile(cell) == Tile::Flag).collect();
        let lines: Vec<Line> =
            arguments.into_iter().chain([last]).flat_map(|argument| argument.lines).collect();
        let clues = tidy(lines.iter().flat_map(|line| &line.clues).map(|clue| clue.at).collect());
        Hint {
            safe,
            mines,
            wrong_flags,
            clues,
            pattern,
            reduced,
            lines,
            frame: Frame::whole(grid),
            routine_lines,
            effort,
        }
    }

    /// The earlier arguments that `last` rests on, in order, and the crowded mines that they use.
    fn support(&self, last: &Argument) -> (Vec<&Argument>, Vec<Cell>) {
        let grid = self.position.grid();
        let mut needed = vec![false; self.arguments.len()];
        let mut crowded = vec![false; self.facts.len()];
        for (index, argument) in
            self.arguments.iter().chain([last]).enumerate().collect::<Vec<_>>().into_iter().rev()
        {
            if !needed.get(index).copied().unwrap_or(true) {
                continue;
            }
            let premises = if argument.uses_mine_count() {
                grid.cells().collect()
            } else {
                self.premises(argument)
            };
            for cell in premises {
                match self.fact(cell).map(|fact| fact.argument) {
                    Some(Some(earlier)) if (earlier as usize) < index => {
                        needed[earlier as usize] = true
                    }
                    Some(None) => crowded[grid.index(cell)] = true,
                    _ => {}
                }
            }
        }
        let earlier = self
            .arguments
            .iter()
            .zip(needed)
            .filter(|(_, needed)| *needed)
            .map(|(argument, _)| argument);
        (earlier.collect(), grid.cells().filter(|&cell| crowded[grid.index(cell)]).collect())
    }

    /// Few crowded numbers that prove all of `mines` between them, flagged ones first.
    fn cover(&self, mines: Vec<Cell>) -> Vec<Argument> {
        let grid = self.position.grid();
        let mut wanted = vec![false; self.facts.len()];
        mines.iter().for_each(|&mine| wanted[grid.index(mine)] = true);
        let mut lines = Vec::new();
        for mine in mines {
            if !wanted[grid.index(mine)] {
                continue;
            }
            let clues = grid.neighbours(mine).filter_map(|cell| Clue::at(self.position, cell));
            let gain = |clue: &Clue| {
                (clue.cells().filter(|&cell| wanted[grid.index(cell)]).count(), -clue.size())
            };
            let best = clues.filter(|clue| clue.need() == clue.size()).max_by_key(gain);
            lines.extend(best.and_then(Line::single).inspect(|line| {
                line.mines.iter().for_each(|&cell| wanted[grid.index(cell)] = false);
            }));
        }
        let (flagged, unflagged): (Vec<Line>, Vec<Line>) = lines
            .into_iter()
            .partition(|line| line.mines.iter().all(|&cell| self.is_flagged_mine(cell, true)));
        let merged = [flagged, unflagged].into_iter().flat_map(|lines| {
            if lines.len() <= MAX_CROWDED_LINES {
                return lines;
            }
            let clues = lines.iter().map(|line| line.clues[0]).collect();
            let mut mines: Vec<_> = lines.into_iter().flat_map(|line| line.mines).collect();
            mines.sort_by_cached_key(|&cell| grid.index(cell) as u32);
            mines.dedup();
            vec![Line::new(Rule::Crowded, clues).concluding(mines, true)]
        });
        merged.map(|line| Argument::new(Pattern::SingleNumber, line)).collect()
    }

    fn premises(&self, argument: &Argument) -> Vec<Cell> {
        argument.lines.iter().flat_map(Line::premises).collect()
    }

    fn is_flagged_mine(&self, cell: Cell, mine: bool) -> bool {
        mine && self.position.tile(cell) == Tile::Flag
    }

    fn fact(&self, cell: Cell) -> Option<Fact> {
        self.facts[self.position.grid().index(cell)]
    }

    fn update_clues(&mut self) {
        let mut clues = std::mem::take(&mut self.clues);
        clues.retain_mut(|clue| {
            for cell in clue.cells() {
                if let Some(fact) = self.fact(cell) {
                    clue.learn(cell, fact.mine);
                }
            }
            clue.size() > 0
        });
        self.clues = clues;
    }
}
