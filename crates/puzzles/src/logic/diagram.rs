//! A decision diagram: every way to fill some cells is a path that ends in acceptance or rejection.

use std::collections::BTreeMap;

use super::Counts;

pub const REJECT: usize = 0;
pub const ACCEPT: usize = 1;
const MOST_STATES: usize = 30_000;

#[derive(Debug)]
pub struct Diagram {
    /// Each leads to earlier ones, and no path skips a cell.
    pub nodes: Vec<Node>,
    pub root: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    pub slot: usize,
    /// Where a safe cell leads, and where a mine does.
    pub next: [usize; 2],
}

/// What is known of one of a diagram's cells.
#[derive(Clone, Copy)]
pub struct Entry {
    pub known: Option<bool>,
    /// Whether a mine here adds to the count that is being followed.
    pub is_counted: bool,
}

impl Diagram {
    /// `next` reads one cell, and gives `None` once the clue cannot hold. `None` if it would be too large.
    pub fn build<State: Ord + Clone>(
        slots: usize,
        start: State,
        next: impl Fn(&State, usize, bool) -> Option<State>,
        accepts: impl Fn(&State) -> bool,
    ) -> Option<Self> {
        let mut states = vec![start];
        let mut layers = Vec::new();
        let mut size = 0;
        for slot in 0..slots {
            let mut numbers = BTreeMap::new();
            let mut later = Vec::new();
            let mut number = |state: State| {
                *numbers.entry(state).or_insert_with_key(|state| {
                    later.push(state.clone());
                    later.len() - 1
                })
            };
            let edges =
                |state| [false, true].map(|is_mine| next(state, slot, is_mine).map(&mut number));
            layers.push(Vec::from_iter(states.iter().map(edges)));
            states = later;
            size += states.len();
            if size > MOST_STATES {
                return None;
            }
        }
        let mut nodes = vec![Node::default(); 2];
        let mut below =
            Vec::from_iter(states.iter().map(|state| if accepts(state) { ACCEPT } else { REJECT }));
        for (slot, layer) in layers.iter().enumerate().rev() {
            let mut merged = BTreeMap::from([([REJECT; 2], REJECT)]);
            let node = |edges: &[Option<usize>; 2]| {
                let next = edges.map(|edge| edge.map_or(REJECT, |state| below[state]));
                *merged.entry(next).or_insert_with(|| {
                    nodes.push(Node { slot, next });
                    nodes.len() - 1
                })
            };
            below = layer.iter().map(node).collect();
        }
        Some(Self { nodes, root: below[0] })
    }

    /// For each node, the counts with which a path can reach it.
    pub fn reach(&self, entries: &[Entry]) -> Vec<Counts> {
        let mut reach = vec![0; self.nodes.len()];
        reach[self.root] = 1;
        for (index, node) in self.nodes.iter().enumerate().skip(2).rev() {
            for (value, added) in entries[node.slot].choices() {
                reach[node.next[value]] |= reach[index] << added;
            }
        }
        reach
    }

    /// For each cell, whether it can be safe and whether it can be a mine, if the count must be one of
    /// `allowed`. `None` if nothing fits.
    pub fn possible(&self, entries: &[Entry], allowed: Counts) -> Option<Vec<[bool; 2]>> {
        let reach = self.reach(entries);
        if reach[ACCEPT] & allowed == 0 {
            return None;
        }
        // For each node, the counts from which a path goes on to acceptance.
        let mut wanted = vec![0; self.nodes.len()];
        wanted[ACCEPT] = allowed;
        let mut possible = vec![[false; 2]; entries.len()];
        for (index, node) in self.nodes.iter().enumerate().skip(2) {
            for (value, added) in entries[node.slot].choices() {
                let counts = wanted[node.next[value]] >> added;
                wanted[index] |= counts;
                possible[node.slot][value] |= reach[index] & counts != 0;
            }
        }
        Some(possible)
    }
}

impl Entry {
    /// 0 for safe and 1 for a mine, each with what it adds to the count.
    fn choices(self) -> impl Iterator<Item = (usize, u32)> {
        let values =
            usize::from(self.known == Some(true))..1 + usize::from(self.known != Some(false));
        values.map(move |value| (value, u32::from(self.is_counted && value == 1)))
    }
}
