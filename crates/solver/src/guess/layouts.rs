//! Lists the layouts of a few cells, each as the bits of one word.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::prepared::PreparedPosition;
use crate::budget::Spent;
use crate::field::At;

pub const MAX_CELLS: usize = 64;

#[derive(Default)]
pub struct Layouts {
    /// The unknown cells, and then the safe ones beside them.
    pub cells: ArrayVec<At, MAX_CELLS>,
    /// For each cell, a bit for each of its neighbours.
    pub neighbours: ArrayVec<u64, MAX_CELLS>,
    pub all: Vec<u64>,
}

impl Layouts {
    /// `links` are the whole chain, or a region with a fixed total. Fails past `limit` layouts.
    pub fn list(
        &mut self,
        prepared: &PreparedPosition,
        links: Range<usize>,
        limit: usize,
    ) -> Result<(), Spent> {
        self.cells.clear();
        self.all.clear();
        let chain = &prepared.chain;
        for link in &chain.links[links.clone()] {
            self.cells.try_extend_from_slice(prepared.cells(link)).map_err(|_| Spent)?;
        }
        let useful =
            prepared.safe.iter().filter(|&&at| prepared.field.count_unknown_around(at) > 0);
        useful.copied().try_for_each(|at| self.cells.try_push(at)).map_err(|_| Spent)?;
        let bit = |near| self.cells.iter().position(|&at| at == near).map_or(0, |bit| 1 << bit);
        self.neighbours =
            self.cells.iter().map(|&at| prepared.field.unknown_around(at).map(bit).sum()).collect();
        let entries = chain.links[links.start].states.clone();
        let entry =
            entries.max_by(|&a, &b| chain.reach[a].total_cmp(&chain.reach[b])).ok_or(Spent)?;
        self.walk(prepared, links, entry as u32, (0, 0), limit)
    }

    /// `laid` is the layout so far, and the number of its cells.
    fn walk(
        &mut self,
        prepared: &PreparedPosition,
        mut links: Range<usize>,
        state: u32,
        laid: (u64, u32),
        limit: usize,
    ) -> Result<(), Spent> {
        let Some(link) = links.next().map(|link| &prepared.chain.links[link]) else {
            self.all.push(laid.0);
            return if self.all.len() > limit { Err(Spent) } else { Ok(()) };
        };
        for step in
            prepared.chain.steps[link.steps.clone()].iter().filter(|step| step.from == state)
        {
            for mines in subsets(link.size, step.mines) {
                let laid = (laid.0 | mines.unbounded_shl(laid.1), laid.1 + link.size);
                self.walk(prepared, links.clone(), step.to, laid, limit)?;
            }
        }
        Ok(())
    }
}

/// Each way to set `chosen` of the lowest `bits`.
fn subsets(bits: u32, chosen: u32) -> impl Iterator<Item = u64> {
    let next = move |&set: &u128| {
        let carried = set + (set & set.wrapping_neg());
        let next = carried | (set ^ carried).checked_shr(set.trailing_zeros() + 2)?;
        (next >> bits == 0).then_some(next)
    };
    std::iter::successors(Some((1 << chosen) - 1), next).map(|set| set as u64)
}
