//! What opening a cell would lead to: the chance of each number, and every cell's exact chance of
//! a mine after it. One pass each way over the position's own chain gives them for all numbers at
//! once, so nothing is counted afresh.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::lanes::{LANES, Lanes, convolved, shifted};
use super::prepared::PreparedPosition;
use crate::field::{At, State};

/// How the tried cell divides a link.
#[derive(Clone, Copy, Default)]
pub struct Split {
    /// 1 if the cell itself is in the link.
    own: u32,
    pub beside: u32,
    pub apart: u32,
    /// For a link that it touches, its draws begin here, with this many mines.
    first_draw: usize,
    fewest: u32,
    /// The lanes in use before this link.
    width: usize,
}

/// For one number of mines in a link, the chance that the tried cell is safe with each number of
/// them beside it; and the same times the mines beside it, and apart from it.
#[derive(Clone, Copy)]
struct Draw {
    chance: Lanes,
    beside: Lanes,
    apart: Lanes,
    width: usize,
}

#[derive(Default)]
pub struct Outcomes {
    /// The chance that the cell is safe and shows each number.
    pub chances: Lanes,
    /// For each link, the chance of a mine in its cells apart from the tried one, and beside it.
    pub risks: Vec<[Lanes; 2]>,
    pub splits: Vec<Split>,
    draws: Vec<Draw>,
    /// For each state, walks that reach it and walks that leave it, by the mines laid beside the cell.
    before: Vec<Lanes>,
    after: Vec<Lanes>,
    cell_weights: Vec<[Lanes; 2]>,
}

impl Split {
    pub fn is_touched(&self) -> bool {
        self.own + self.beside > 0
    }
}

impl Outcomes {
    #[inline(always)]
    pub fn try_cell<S: Simd>(&mut self, simd: S, prepared: &PreparedPosition, at: At) {
        self.split(prepared, at);
        simd.vectorize(
            #[inline(always)]
            || {
                self.forward(simd, prepared);
                self.backward(simd, prepared);
            },
        );
    }

    #[inline(always)]
    fn split(&mut self, prepared: &PreparedPosition, at: At) {
        self.splits.clear();
        self.splits.resize(prepared.chain.links.len(), Split::default());
        if prepared.field.state(at) == State::Unknown {
            self.splits[prepared.link_of(at)].own = 1;
        }
        for near in prepared.field.unknown_around(at) {
            self.splits[prepared.link_of(near)].beside += 1;
        }
    }

    #[inline(always)]
    fn forward<S: Simd>(&mut self, simd: S, prepared: &PreparedPosition) {
        let chain = &prepared.chain;
        self.draws.clear();
        self.before.clear();
        self.before.resize(chain.reach.len(), Lanes::ZERO);
        self.before[0] = Lanes::FIRST;
        let before = &mut self.before[..];
        let mut width = 1;
        for (link, split) in chain.links.iter().zip(&mut self.splits) {
            let steps = &chain.steps[link.steps.clone()];
            split.apart = link.size - split.own - split.beside;
            split.width = width;
            if !split.is_touched() {
                for step in steps {
                    let walks = before[step.from as usize].load(simd) * step.chance;
                    before[step.to as usize].add(walks);
                }
                continue;
            }
            let (fewest, most) = steps.iter().fold((u32::MAX, 0), |(fewest, most), step| {
                (fewest.min(step.mines), most.max(step.mines))
            });
            split.first_draw = self.draws.len();
            split.fewest = fewest;
            for mines in fewest..=most {
                self.draws.push(draw(simd, link.size, split, mines));
            }
            width = LANES.min(width + split.beside.min(most) as usize);
            for step in steps {
                let draw = &self.draws[split.first_draw + (step.mines - fewest) as usize];
                let walks = before[step.from as usize].load(simd) * step.chance;
                before[step.to as usize].add(convolved(walks, &draw.chance.0[..draw.width]));
            }
        }
        self.chances = before[before.len() - 1];
    }

    #[inline(always)]
    fn backward<S: Simd>(&mut self, simd: S, prepared: &PreparedPosition) {
        let chain = &prepared.chain;
        let zero = f32x8::splat(simd, 0.0);
        self.after.clear();
        self.after.resize(chain.reach.len(), Lanes::ZERO);
        self.after[chain.reach.len() - 1] = Lanes::FIRST;
        self.cell_weights.clear();
        self.cell_weights.resize(chain.reach.len(), [Lanes::ZERO; 2]);
        self.risks.resize(chain.links.len(), [Lanes::ZERO; 2]);
        let after = &mut self.after[..];
        let cell_weights = &mut self.cell_weights[..];
        let per_chance = f32x8::splat(simd, 1.0) / self.chances.load(simd).max(1e-20);
        for ((link, split), risks) in
            chain.links.iter().zip(&self.splits).zip(&mut self.risks).rev()
        {
            for step in &chain.steps[link.steps.clone()] {
                let from = step.from as usize;
                let walks = after[step.to as usize].load(simd) * step.chance;
                if split.is_touched() {
                    let draw = &self.draws[split.first_draw + (step.mines - split.fewest) as usize];
                    let mut walks = walks;
                    let mut sums = [zero; 3];
                    for lane in 0..draw.width {
                        sums[0] += walks * draw.chance.0[lane];
                        sums[1] += walks * draw.apart.0[lane];
                        sums[2] += walks * draw.beside.0[lane];
                        walks = shifted(walks);
                    }
                    after[from].add(sums[0]);
                    cell_weights[from][0].add(sums[1]);
                    cell_weights[from][1].add(sums[2]);
                } else {
                    after[from].add(walks);
                    cell_weights[from][0].add(walks * step.mines as f32);
                }
            }
            for (side, cells) in [split.apart, split.beside].into_iter().enumerate() {
                let mut mines = zero;
                // Horner's rule: one shift for each lane rather than for each state.
                for lane in (0..if cells == 0 { 0 } else { split.width }).rev() {
                    mines = shifted(mines);
                    let states = link.states.clone();
                    for (before, weights) in
                        self.before[states.clone()].iter().zip(&cell_weights[states])
                    {
                        mines += weights[side].load(simd) * before.0[lane];
                    }
                }
                risks[side] = Lanes::of(mines * per_chance * (1.0 / cells.max(1) as f32));
            }
        }
    }
}

/// Draws the tried cell and then its neighbours from the link, without putting back.
#[inline(always)]
fn draw<S: Simd>(simd: S, size: u32, split: &Split, mines: u32) -> Draw {
    let size = size as f32;
    let index = Lanes::INDEX.load(simd);
    let safety = if split.own == 1 { (size - mines as f32) / size } else { 1.0 };
    let left = (f32x8::splat(simd, mines as f32) - index).max(0.0);
    let mut chance = Lanes::FIRST.load(simd) * safety;
    for drawn in split.own..split.own + split.beside {
        let cells = f32x8::splat(simd, size - drawn as f32);
        chance = (chance * (cells - left).max(0.0) + shifted(chance * left)) / cells;
    }
    Draw {
        chance: Lanes::of(chance),
        beside: Lanes::of(chance * index),
        apart: Lanes::of(chance * left),
        width: LANES.min(split.beside.min(mines) as usize + 1),
    }
}
