//! Finds the play that wins the most of a list of layouts. A position is the layouts that still
//! fit it, and each is one word.

use arrayvec::ArrayVec;
use fearless_simd::Simd;
use rustc_hash::FxHashMap;

use super::layouts::{Layouts, MAX_CELLS};
use crate::budget::{Budget, Spent};
use crate::scan::bits;

/// A run of [`Endgame::stack`].
#[derive(Clone, Copy, Default)]
struct Run {
    start: u32,
    len: u32,
}

/// A position's layouts, by the number that a cell shows, the most first.
type Parts = ArrayVec<Run, 9>;

#[derive(Clone, Copy)]
enum Wins {
    Exactly(u32),
    AtMost(u32),
}

pub struct Endgame {
    cells: u64,
    neighbours: [u64; MAX_CELLS],
    /// The layouts of the positions on the way to the current one.
    stack: Vec<u64>,
    known: FxHashMap<u64, Wins>,
    /// The most guesses tried in a position past the first. With fewer than there are cells, the
    /// wins can be had, but might not be the most.
    breadth: usize,
    budget: Budget,
}

impl Default for Endgame {
    fn default() -> Self {
        let (stack, known) = Default::default();
        Self {
            cells: 0,
            neighbours: [0; MAX_CELLS],
            stack,
            known,
            breadth: 0,
            budget: Budget::steps(0),
        }
    }
}

impl Endgame {
    /// The best of `guesses` (indices of cells, the most promising first) and the layouts that it
    /// wins. If the budget runs out, the best of those that were finished.
    #[inline(always)]
    pub fn best<S: Simd>(
        &mut self,
        simd: S,
        layouts: &Layouts,
        guesses: &[u8],
        breadth: usize,
        budget: &mut Budget,
    ) -> Option<(u8, u32)> {
        self.neighbours[..layouts.cells.len()].copy_from_slice(&layouts.neighbours);
        self.cells = !u64::MAX.unbounded_shl(layouts.cells.len() as u32);
        self.stack.clone_from(&layouts.all);
        self.known.clear();
        self.breadth = breadth;
        self.budget = *budget;
        let whole = Run { start: 0, len: layouts.all.len() as u32 };
        let mut best = None;
        let mut tried = 0;
        for &cell in guesses {
            let most = best.map_or(0, |(_, wins)| wins);
            match self.guess(simd, whole, cell, 0, most, &mut tried) {
                Ok(Some(wins)) if wins > most => best = Some((cell, wins)),
                Ok(_) => {}
                Err(Spent) => break,
            }
        }
        *budget = self.budget;
        // Where no cell can tell anything, one layout is won whatever is done.
        best.or((tried == 0 && budget.spend(1).is_ok()).then_some((*guesses.first()?, 1)))
    }

    /// The layouts won, or if that is no more than `to_beat`, any number up to `to_beat`.
    fn wins<S: Simd>(
        &mut self,
        simd: S,
        run: Run,
        opened: u64,
        to_beat: u32,
    ) -> Result<u32, Spent> {
        simd.vectorize(
            #[inline(always)]
            || {
                self.budget.spend(run.len as usize + 8)?;
                let mut ever = 0;
                let mut always = u64::MAX;
                for &layout in self.layouts(run) {
                    ever |= layout;
                    always &= layout;
                }
                let undecided = ever & !always;
                let mut opened = opened;
                for cell in bits(self.cells & !ever & !opened) {
                    opened |= 1 << cell;
                    if self.neighbours[cell] & undecided == 0 {
                        continue;
                    }
                    let (counts, _) = self.count_numbers(run, cell);
                    if !counts.contains(&run.len) {
                        return self.follow(simd, run, cell, &counts, opened, to_beat);
                    }
                }
                if run.len == 2 {
                    Ok(1)
                } else {
                    self.choose(simd, run, undecided, opened, to_beat)
                }
            },
        )
    }

    /// For a position where no safe cell tells anything.
    #[inline(always)]
    fn choose<S: Simd>(
        &mut self,
        simd: S,
        run: Run,
        undecided: u64,
        opened: u64,
        to_beat: u32,
    ) -> Result<u32, Spent> {
        let key = self
            .layouts(run)
            .iter()
            .fold(0_u64, |key, &layout| key.wrapping_add(scrambled(layout)));
        match self.known.get(&key) {
            Some(&Wins::Exactly(wins)) => return Ok(wins),
            Some(&Wins::AtMost(wins)) if wins <= to_beat => return Ok(wins),
            _ => {}
        }
        let mines = count_mines(self.layouts(run), undecided);
        let mut safest: ArrayVec<u32, MAX_CELLS> = bits(undecided)
            .filter(|&cell| run.len - mines[cell] > to_beat)
            .map(|cell| mines[cell] << 6 | cell as u32)
            .collect();
        safest.sort_unstable();
        let mut most = to_beat.max(1);
        let mut tried = 0_u64;
        for key in safest {
            if run.len - (key >> 6) <= most || tried.count_ones() as usize >= self.breadth {
                break;
            }
            let wins = self.guess(simd, run, key as u8 & 63, opened, most, &mut tried)?;
            most = most.max(wins.unwrap_or(0));
        }
        self.known
            .insert(key, if most > to_beat { Wins::Exactly(most) } else { Wins::AtMost(most) });
        Ok(most)
    }

    /// `None` if the cell is no better than one that was `tried`, or can show only one number.
    #[inline(always)]
    fn guess<S: Simd>(
        &mut self,
        simd: S,
        run: Run,
        cell: u8,
        opened: u64,
        to_beat: u32,
        tried: &mut u64,
    ) -> Result<Option<u32>, Spent> {
        self.budget.spend(run.len as usize)?;
        let (counts, ever) = self.count_numbers(run, cell.into());
        // A cell that is safe whenever this one is could have gone first at no cost.
        if *tried & !ever != 0 || counts.iter().filter(|&&count| count > 0).count() < 2 {
            return Ok(None);
        }
        *tried |= 1 << cell;
        self.follow(simd, run, cell.into(), &counts, opened | 1 << cell, to_beat).map(Some)
    }

    /// Of the layouts in which `cell` is safe: how many show each number, and their mines together.
    #[inline(always)]
    fn count_numbers(&self, run: Run, cell: usize) -> ([u32; 9], u64) {
        let around = self.neighbours[cell];
        let mut counts = [0; 16];
        let mut ever = 0;
        for &layout in self.layouts(run) {
            let is_safe = !layout >> cell & 1;
            counts[(layout & around).count_ones() as usize & 15] += is_safe as u32;
            ever |= layout & is_safe.wrapping_neg();
        }
        (std::array::from_fn(|number| counts[number]), ever)
    }

    #[inline(always)]
    fn follow<S: Simd>(
        &mut self,
        simd: S,
        run: Run,
        cell: usize,
        counts: &[u32; 9],
        opened: u64,
        to_beat: u32,
    ) -> Result<u32, Spent> {
        let top = self.stack.len();
        let mut possible = counts.iter().sum::<u32>();
        for part in self.part(run, cell, counts) {
            if possible <= to_beat || part.len == 1 {
                break;
            }
            let others = possible - part.len;
            possible = others + self.wins(simd, part, opened, to_beat.saturating_sub(others))?;
        }
        self.stack.truncate(top);
        Ok(possible)
    }

    #[inline(always)]
    fn part(&mut self, run: Run, cell: usize, counts: &[u32; 9]) -> Parts {
        let mut parts = Parts::new();
        let mut places = [0; 32];
        let top = self.stack.len();
        let mut end = 0;
        for (place, &len) in places.iter_mut().zip(counts) {
            *place = end;
            if len > 0 {
                let rank = parts.iter().take_while(|part| part.len >= len).count();
                parts.insert(rank, Run { start: top as u32 + end, len });
            }
            end += len;
        }
        // Layouts with a mine on the cell land on one spare word, which saves a branch.
        places[16..].fill(end);
        self.stack.resize(top + end as usize + 1, 0);
        let (earlier, sorted) = self.stack.split_at_mut(top);
        for &layout in &earlier[run.start as usize..][..run.len as usize] {
            let is_mine = (layout >> cell & 1) as u32;
            let place = &mut places
                [((layout & self.neighbours[cell]).count_ones() + 16 * is_mine) as usize & 31];
            sorted[*place as usize] = layout;
            *place += 1 - is_mine;
        }
        parts
    }

    #[inline(always)]
    fn layouts(&self, run: Run) -> &[u64] {
        &self.stack[run.start as usize..][..run.len as usize]
    }
}

/// In how many of the layouts each of `cells` is a mine.
#[inline(always)]
fn count_mines(layouts: &[u64], cells: u64) -> [u32; MAX_CELLS] {
    let mut mines = [0; MAX_CELLS];
    // Each byte counts one cell, so eight words count all 64, 255 layouts at a time.
    for batch in layouts.chunks(255) {
        let mut counters = [0_u64; 8];
        for &layout in batch {
            for (bit, counter) in counters.iter_mut().enumerate() {
                *counter += layout >> bit & 0x0101_0101_0101_0101;
            }
        }
        for cell in bits(cells) {
            mines[cell] += u32::from((counters[cell % 8] >> (cell & 56)) as u8);
        }
    }
    mines
}

/// Sums of these tell sets of layouts apart.
#[inline(always)]
fn scrambled(layout: u64) -> u64 {
    let mixed = (layout ^ layout >> 29 ^ 0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 29
}
