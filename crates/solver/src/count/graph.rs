//! All of a region's layouts as paths through a layered graph. Each layer decides one group, and
//! partial layouts that leave the same needs to the half-decided clues share a node.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::order;
use super::region::Region;
use super::weight::{Weight, add_scaled, dot};
use crate::budget::{Budget, Spent};

/// A node's key has four bits for each half-decided clue: the mines that it has been given.
type Key = u128;
const STEPS_PER_EDGE: usize = 6;
/// After a layer this narrow, a list finds a node sooner than a hash table.
const FEW_NODES: usize = 12;

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

pub struct Layer {
    pub group: usize,
    pub size: u8,
    pub edges: Range<usize>,
}

/// Holds only edges that lie on a complete path. Node 0 is the start, and the last the end.
pub struct Graph {
    pub layers: Vec<Layer>,
    pub edges: Vec<Edge>,
    /// For each node, the numbers of mines with which paths reach it lie in this range.
    pub mines: Vec<Range<u32>>,
}

/// Memory that the regions of a position share while their graphs are built.
#[derive(Default)]
pub struct Scratch {
    /// For each clue, its undecided cells, and its place in a key.
    room: Vec<i32>,
    shifts: Vec<u32>,
    keys: Vec<Key>,
    next_keys: Vec<Key>,
    nodes: FxHashMap<Key, u32>,
}

/// For each node, the layouts that reach it, by their number of mines.
pub struct NodeWeights {
    starts: Vec<usize>,
    weights: Vec<Weight>,
}

/// The weight with which a given cell is a mine, and with which it is safe.
#[derive(Clone, Copy)]
pub struct CellWeights {
    pub mine: Weight,
    pub safe: Weight,
}

impl CellWeights {
    pub const NONE: Self = Self { mine: Weight::ZERO, safe: Weight::ZERO };

    /// Counts layouts in which `mines` of `cells` interchangeable cells are mines.
    pub fn add(&mut self, layouts: Weight, mines: u32, cells: u32) {
        self.mine += layouts * Weight::new(mines.into());
        self.safe += layouts * Weight::new((cells - mines).into());
    }
}

impl Graph {
    /// Returns `None` if no layout fits the region.
    pub fn build(
        region: &Region,
        scratch: &mut Scratch,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Spent> {
        let Scratch { room, shifts, keys, next_keys, nodes } = scratch;
        room.clear();
        room.extend(region.clues.iter().map(|clue| clue.size));
        shifts.resize(room.len(), 0);
        keys.clear();
        keys.push(0);
        let mut free_slots = u32::MAX;
        let mut first_node = 0;
        let groups = region.groups.len();
        let mut layers = Vec::with_capacity(groups);
        let mut edges = Vec::with_capacity(6 * groups);
        for group in order::choose(region, budget)? {
            let cells = &region.groups[group as usize].cells;
            let clues = &region.groups[group as usize].clues;
            let size = cells.len() as i32;
            let mut one_mine = 0;
            let mut finished = 0;
            let mut freed = 0;
            for clue in clues.iter().map(|&clue| clue as usize) {
                if room[clue] == region.clues[clue].size {
                    if free_slots == 0 {
                        return Err(Spent);
                    }
                    shifts[clue] = 4 * free_slots.trailing_zeros();
                    free_slots &= free_slots - 1;
                }
                room[clue] -= size;
                one_mine += (1 as Key) << shifts[clue];
                if room[clue] == 0 {
                    finished += (region.clues[clue].need.clamp(0, 8) as Key) << shifts[clue];
                    freed |= 1 << (shifts[clue] / 4);
                }
            }
            free_slots |= freed;

            let first_edge = edges.len();
            let first_next = first_node + keys.len() as u32;
            next_keys.clear();
            if !nodes.is_empty() {
                nodes.clear();
            }
            for (from, &key) in (first_node..).zip(&*keys) {
                let mut least = 0;
                let mut most = size;
                for clue in clues.iter().map(|&clue| clue as usize) {
                    let need = region.clues[clue].need - (key >> shifts[clue] & 15) as i32;
                    least = least.max(need - room[clue]);
                    most = most.min(need);
                }
                budget.spend(STEPS_PER_EDGE * (most - least + 1).max(1) as usize)?;
                for mines in least..=most {
                    let next = key + one_mine * mines as Key - finished;
                    let fresh = next_keys.len() as u32;
                    let index = if keys.len() <= FEW_NODES {
                        next_keys
                            .iter()
                            .position(|&key| key == next)
                            .map_or(fresh, |index| index as u32)
                    } else {
                        *nodes.entry(next).or_insert(fresh)
                    };
                    if index == fresh {
                        next_keys.push(next);
                    }
                    edges.push(Edge { from, to: first_next + index, mines: mines as u8 });
                }
            }
            if next_keys.is_empty() {
                return Ok(None);
            }
            layers.push(Layer {
                group: group as usize,
                size: size as u8,
                edges: first_edge..edges.len(),
            });
            std::mem::swap(keys, next_keys);
            first_node = first_next;
        }
        Ok(Some(Self::without_dead_ends(layers, edges, first_node as usize)))
    }

    fn without_dead_ends(mut layers: Vec<Layer>, mut edges: Vec<Edge>, end: usize) -> Self {
        let mut alive = vec![false; end + 1];
        alive[end] = true;
        for edge in edges.iter().rev() {
            alive[edge.from as usize] |= alive[edge.to as usize];
        }
        let mut mines = vec![0..0; end + 1];
        mines[0] = 0..1;
        let mut kept = 0;
        for layer in &mut layers {
            let first = kept;
            for index in layer.edges.clone() {
                let edge = edges[index];
                if alive[edge.to as usize] {
                    let added = u32::from(edge.mines);
                    let from = mines[edge.from as usize].clone();
                    let to = &mut mines[edge.to as usize];
                    let start = if to.end == 0 { u32::MAX } else { to.start };
                    *to = start.min(from.start + added)..to.end.max(from.end + added);
                    edges[kept] = edge;
                    kept += 1;
                }
            }
            layer.edges = first..kept;
        }
        edges.truncate(kept);
        Self { layers, edges, mines }
    }

    /// The range of the region's possible numbers of mines. It may have gaps.
    pub fn mines(&self) -> Range<u32> {
        self.mines[self.mines.len() - 1].clone()
    }

    /// The groups that the clues alone settle, and whether they are mines.
    pub fn certain(&self) -> impl Iterator<Item = (usize, bool)> {
        self.layers.iter().filter_map(|layer| {
            let always =
                |mines| self.edges[layer.edges.clone()].iter().all(|edge| edge.mines == mines);
            (always(0) || always(layer.size)).then(|| (layer.group, !always(0)))
        })
    }

    /// The forward pass. It pays for the backward one too.
    pub fn count(&self, budget: &mut Budget) -> Result<NodeWeights, Spent> {
        let products: u64 =
            self.edges.iter().map(|edge| self.mines[edge.from as usize].len() as u64).sum();
        let entries: u64 = self.mines.iter().map(|mines| mines.len() as u64).sum();
        budget.spend(usize::try_from(products + 6 * entries).unwrap_or(usize::MAX))?;
        let mut starts = Vec::with_capacity(self.mines.len() + 1);
        starts.push(0);
        for mines in &self.mines {
            starts.push(starts[starts.len() - 1] + mines.len());
        }
        let mut table = NodeWeights { weights: vec![Weight::ZERO; entries as usize], starts };
        table.weights[0] = Weight::ONE;
        for layer in &self.layers {
            for &edge in &self.edges[layer.edges.clone()] {
                let (from, to) = self.spans(&table, edge);
                let (earlier, later) = table.weights.split_at_mut(to);
                add_scaled(later, &earlier[from], ways(layer.size, edge.mines));
            }
        }
        Ok(table)
    }

    /// The backward pass: each group's weights, given what a layout with each number of mines
    /// weighs on the rest of the board.
    pub fn cell_weights(&self, table: &NodeWeights, outside: &[Weight]) -> Vec<CellWeights> {
        let mut cell_weights = vec![CellWeights::NONE; self.layers.len()];
        let mut later = Vec::with_capacity(32);
        let mut here = Vec::with_capacity(32);
        later.extend_from_slice(outside);
        let mut later_start = table.weights.len() - outside.len();
        for layer in self.layers.iter().rev() {
            let edges = &self.edges[layer.edges.clone()];
            let start = table.starts[edges[0].from as usize];
            here.clear();
            here.resize(later_start - start, Weight::ZERO);
            let mut by_mines = [Weight::ZERO; 9];
            for &edge in edges {
                let (from, to) = self.spans(table, edge);
                let onward = &later[to - later_start..][..from.len()];
                let ways = ways(layer.size, edge.mines);
                add_scaled(&mut here[from.start - start..], onward, ways);
                by_mines[usize::from(edge.mines)] += dot(&table.weights[from], onward);
            }
            // A given cell is a mine in the ways to lay one mine fewer in the others.
            let weights = &mut cell_weights[layer.group];
            for others in 0..layer.size {
                let ways = ways(layer.size - 1, others);
                let others = usize::from(others);
                weights.safe += by_mines[others] * ways;
                weights.mine += by_mines[others + 1] * ways;
            }
            std::mem::swap(&mut later, &mut here);
            later_start = start;
        }
        cell_weights
    }

    /// The layouts that reach a node with this many mines.
    pub fn reaching(&self, table: &NodeWeights, node: u32, mines: u32) -> Weight {
        let range = &self.mines[node as usize];
        if !range.contains(&mines) {
            return Weight::ZERO;
        }
        table.weights[table.starts[node as usize] + (mines - range.start) as usize]
    }

    /// Where an edge's source lies in the table, and where its first entry lands.
    fn spans(&self, table: &NodeWeights, edge: Edge) -> (Range<usize>, usize) {
        let from = edge.from as usize;
        let to = edge.to as usize;
        let shift = self.mines[from].start + u32::from(edge.mines) - self.mines[to].start;
        (table.starts[from]..table.starts[from + 1], table.starts[to] + shift as usize)
    }
}

impl NodeWeights {
    /// The region's layouts, for each number of mines in [`Graph::mines`].
    pub fn totals(&self) -> &[Weight] {
        &self.weights[self.starts[self.starts.len() - 2]..]
    }
}

/// The ways to lay `mines` in a group of `cells`.
#[inline]
pub fn ways(cells: u8, mines: u8) -> Weight {
    Weight::whole(PASCAL[usize::from(cells)][usize::from(mines)])
}

pub static PASCAL: [[u8; 9]; 9] = {
    let mut rows = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut index = 9;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        if column > 0 {
            rows[row][column] = rows[row - 1][column - 1] + rows[row - 1][column];
        }
        index += 1;
    }
    rows
};
