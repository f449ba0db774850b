//! The rule that all mines form one group.

use super::{Finding, Known};
use crate::{Board, Place};

/// Each place's neighbours.
#[derive(Debug)]
pub struct Graph(Vec<Vec<Place>>);

/// A depth-first walk over the cells that may be mines, which finds those that hold the group together.
struct Walk<'a> {
    graph: &'a Graph,
    known: &'a Known,
    /// From 1. A cell that was not reached has 0.
    order: Vec<usize>,
    visited: usize,
    is_needed: Vec<bool>,
}

impl Graph {
    pub fn of(board: &Board) -> Self {
        Self(
            (0..board.area())
                .map(|place| board.around(place).into_iter().flatten().collect())
                .collect(),
        )
    }

    pub fn settle(&self, known: &Known) -> Option<Vec<Finding>> {
        let Some(first) = known.iter().position(|&cell| cell == Some(true)) else {
            return Some(Vec::new());
        };
        let places = known.len();
        let mut walk = Walk {
            graph: self,
            known,
            order: vec![0; places],
            visited: 0,
            is_needed: vec![false; places],
        };
        walk.visit(first);
        let mut findings = Vec::new();
        for (place, cell) in known.iter().enumerate() {
            let is_reached = walk.order[place] > 0;
            match cell {
                Some(true) if !is_reached => return None,
                None if !is_reached || walk.is_needed[place] => {
                    findings.push(Finding { place, is_mine: is_reached })
                }
                _ => {}
            }
        }
        Some(findings)
    }

    /// For each group of a layout that has several: two mines, and safe cells of which one must be a mine
    /// to join those two.
    pub fn gaps(&self, known: &Known, layout: &[bool]) -> Vec<([Place; 2], Vec<Place>)> {
        // A known mine stands for its group, which makes a stronger lesson.
        let mut mines = Vec::from_iter((0..layout.len()).filter(|&place| layout[place]));
        mines.sort_by_cached_key(|&place| u32::from(known[place].is_none()));
        let mut groups: Vec<(Place, Vec<bool>)> = Vec::new();
        for mine in mines {
            if !groups.iter().any(|(_, group)| group[mine]) {
                groups.push((mine, self.flood(mine, |place| layout[place])));
            }
        }
        let gap = |index: usize| {
            let (mine, group) = &groups[index];
            let (other, _) = groups.get(usize::from(index == 0))?;
            let touches =
                |place: Place, area: &[bool]| self.0[place].iter().any(|&near| area[near]);
            let beyond =
                self.flood(*other, |place| known[place] != Some(false) && !touches(place, group));
            let between = (0..layout.len()).filter(|&place| {
                known[place].is_none() && touches(place, group) && touches(place, &beyond)
            });
            Some(([*mine, *other], between.collect()))
        };
        (0..groups.len()).filter_map(gap).collect()
    }

    fn flood(&self, start: Place, is_open: impl Fn(Place) -> bool) -> Vec<bool> {
        let mut is_reached = vec![false; self.0.len()];
        is_reached[start] = true;
        let mut waiting = vec![start];
        while let Some(place) = waiting.pop() {
            for &near in &self.0[place] {
                if !is_reached[near] && is_open(near) {
                    is_reached[near] = true;
                    waiting.push(near);
                }
            }
        }
        is_reached
    }
}

impl Walk<'_> {
    /// Gives the earliest cell that this branch touches, and whether it holds a known mine.
    fn visit(&mut self, place: Place) -> (usize, bool) {
        self.visited += 1;
        self.order[place] = self.visited;
        let mut earliest = self.visited;
        let mut has_mine = self.known[place] == Some(true);
        for &near in &self.graph.0[place] {
            if self.order[near] > 0 {
                earliest = earliest.min(self.order[near]);
            } else if self.known[near] != Some(false) {
                let (branch_earliest, branch_has_mine) = self.visit(near);
                self.is_needed[place] |= branch_has_mine && branch_earliest >= self.order[place];
                earliest = earliest.min(branch_earliest);
                has_mine |= branch_has_mine;
            }
        }
        (earliest, has_mine)
    }
}
