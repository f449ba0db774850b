use std::collections::BinaryHeap;

use super::shape::Shape;
use crate::{Cell, Grid, Layout, Rng};

/// Estimates the fewest clicks that win a known layout with flags and chords, by always chording
/// the cell that saves the most.
///
/// ```
/// use mineshaft_rules::{Cell, Grid, Layout, Zini};
///
/// let layout = Layout::new(Grid::new(3, 3)?, [Cell::new(1, 1)])?;
/// assert_eq!((layout.bbbv(), Zini::of(&layout).greedy()), (8, 5));
/// # Ok::<(), mineshaft_rules::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Zini<'a> {
    layout: &'a Layout,
    shape: Shape,
    /// What chording each cell would save on the covered board.
    premiums: Vec<i8>,
}

impl<'a> Zini<'a> {
    /// Prepares the estimates.
    pub fn of(layout: &'a Layout) -> Self {
        let grid = layout.grid();
        let shape = Shape::of(layout);
        let mut premiums = vec![0; grid.area() as usize];
        for cell in grid.cells() {
            let Some(mines) = layout.number(cell) else { continue };
            premiums[grid.index(cell)] +=
                shape.openings_around(cell).count() as i8 - mines as i8 - 2;
            if !shape.is_in_opening(cell) {
                block(grid, cell).for_each(|near| premiums[grid.index(near)] += 1);
            }
        }
        Self { layout, shape, premiums }
    }

    /// ZiNi. Ties go to the first cell, column by column.
    pub fn greedy(&self) -> u32 {
        Run::new(self, false, None).finish()
    }

    /// Human ZiNi: every opening is clicked first, and only open cells are chorded.
    pub fn human(&self) -> u32 {
        Run::new(self, true, None).finish()
    }

    /// Random ZiNi: the best of [`Zini::greedy`] and of `runs` that break ties at random.
    pub fn random(&self, runs: u32, rng: &mut Rng) -> u32 {
        (0..runs).map(|_| Run::new(self, false, Some(rng)).finish()).fold(self.greedy(), u32::min)
    }
}

struct Run<'a> {
    zini: &'a Zini<'a>,
    grid: Grid,
    human: bool,
    rng: Option<&'a mut Rng>,
    premiums: Vec<i8>,
    /// Open, or for a mine, flagged.
    done: Vec<bool>,
    /// From the top: a premium, which may since have fallen, a tie-break, and a cell's x and y.
    candidates: BinaryHeap<u64>,
    /// For each cell, the premium of its latest entry there, or -1.
    offered: Vec<i8>,
    /// Cells whose premium has risen since the last choice.
    raised: Vec<Cell>,
    clicks: u32,
}

impl<'a> Run<'a> {
    fn new(zini: &'a Zini<'a>, human: bool, rng: Option<&'a mut Rng>) -> Self {
        Self {
            zini,
            grid: zini.layout.grid(),
            human,
            rng,
            premiums: zini.premiums.clone(),
            done: vec![false; zini.premiums.len()],
            candidates: BinaryHeap::new(),
            offered: vec![-1; zini.premiums.len()],
            raised: Vec::new(),
            clicks: 0,
        }
    }

    fn finish(mut self) -> u32 {
        let grid = self.grid;
        let Zini { layout, shape, .. } = self.zini;
        if self.human {
            (0..shape.openings() as usize)
                .for_each(|opening| self.click(shape.cells_of(opening)[0]));
        } else {
            grid.cells().for_each(|cell| self.offer(cell));
        }
        let columns =
            (0..grid.width()).flat_map(|x| (0..grid.height()).map(move |y| Cell::new(x, y)));
        for cell in columns {
            let needs_click =
                layout.clue(cell) == Some(0) || !layout.is_mine(cell) && !shape.is_in_opening(cell);
            if needs_click {
                while let Some(best) = self.best() {
                    self.chord(best);
                }
                self.click(cell);
            }
        }
        self.clicks
    }

    fn best(&mut self) -> Option<Cell> {
        while let Some(cell) = self.raised.pop() {
            self.offer(cell);
        }
        loop {
            let entry = self.candidates.pop()?;
            let premium = (entry >> 56) as i8;
            let cell = Cell::new(entry as u32 >> 16, entry as u32 & 0xffff);
            let index = self.grid.index(cell);
            if self.offered[index] == premium {
                self.offered[index] = -1;
                if self.premiums[index] == premium {
                    return Some(cell);
                }
                self.offer(cell);
            }
        }
    }

    fn offer(&mut self, cell: Cell) {
        let index = self.grid.index(cell);
        let premium = self.premiums[index];
        if premium > self.offered[index]
            && (self.done[index] || !self.human)
            && self.zini.layout.clue(cell).is_some()
        {
            let order = match &mut self.rng {
                Some(rng) => rng.below(1 << 24),
                None => self.grid.area() - (cell.x * self.grid.height() + cell.y),
            };
            self.offered[index] = premium;
            self.candidates.push(
                (premium as u64) << 56 | u64::from(order) << 32 | u64::from(cell.x << 16 | cell.y),
            );
        }
    }

    fn click(&mut self, cell: Cell) {
        self.clicks += u32::from(!self.done[self.grid.index(cell)]);
        self.open(cell);
    }

    fn chord(&mut self, cell: Cell) {
        self.click(cell);
        self.clicks += 1;
        for near in self.grid.neighbours(cell) {
            if !self.zini.layout.is_mine(near) {
                self.open(near);
            } else if self.settle(near) {
                self.clicks += 1;
                self.grid.neighbours(near).for_each(|helped| self.raise(helped));
            }
        }
    }

    fn open(&mut self, cell: Cell) {
        let grid = self.grid;
        let shape = &self.zini.shape;
        if !self.settle(cell) {
            return;
        }
        if !shape.is_in_opening(cell) {
            block(grid, cell).for_each(|near| self.premiums[grid.index(near)] -= 1);
        } else if self.zini.layout.clue(cell) == Some(0) {
            for &member in shape.openings_around(cell).flat_map(|opening| shape.cells_of(opening)) {
                self.premiums[grid.index(member)] -= 1;
                if self.settle(member) {
                    self.raise(member);
                }
            }
        }
        self.raise(cell);
    }

    /// Returns whether it had yet to be opened or flagged.
    fn settle(&mut self, cell: Cell) -> bool {
        !std::mem::replace(&mut self.done[self.grid.index(cell)], true)
    }

    fn raise(&mut self, cell: Cell) {
        self.premiums[self.grid.index(cell)] += 1;
        self.raised.push(cell);
    }
}

fn block(grid: Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    grid.neighbours(cell).chain([cell])
}
