//! Describes the positions that a move could lead to, one in each lane, in the terms that the
//! estimate was fitted on. Each is scaled to about 0 to 1. Changing one calls for a new fit.

mod board;
mod cell;
mod kinds;

use fearless_simd::prelude::*;

pub use self::board::BOARD_FEATURES;
pub use self::cell::CELL_FEATURES;
use self::cell::{Described, Window};
use self::kinds::Kinds;
use super::lanes::Lanes;
use super::outcomes::Outcomes;
use super::prepared::{NOOK, OPEN, PreparedPosition};
use crate::field::At;

/// Risks this near to 0, a half or 1 are taken to be that, as rounding blurs them.
const BLUR: f32 = 2e-5;

#[derive(Default)]
pub struct Features {
    /// Only the first `count` are in use.
    cells: Vec<Described>,
    count: usize,
    pub board: [Lanes; BOARD_FEATURES],
    /// 1 where nothing is left undecided.
    pub won: Lanes,
    /// The safe cells whose numbers will tell something.
    pub useful: Lanes,
    kinds: Kinds,
}

impl Features {
    /// The position is changed on the way, and put back.
    #[inline(always)]
    pub fn describe<S: Simd>(
        &mut self,
        simd: S,
        prepared: &mut PreparedPosition,
        tried: At,
        outcomes: &Outcomes,
    ) {
        let own = prepared.classes[tried as usize];
        let free_class = prepared.free_class();
        let watched = prepared.watched.len();
        let mut free_on_edge = prepared.free_on_edge;
        for near in prepared.field.unknown_around(tried).chain([tried]) {
            let class = &mut prepared.classes[near as usize];
            let neighbours = prepared.field.count_unknown_around(near);
            if *class == free_class && neighbours > NOOK {
                free_on_edge -= u32::from(PreparedPosition::is_edge(neighbours));
                prepared.watched.push(near);
            }
            *class += 1;
        }
        prepared.classes[tried as usize] = OPEN;

        self.kinds.sort(simd, prepared, outcomes);
        if self.cells.len() < prepared.watched.len() {
            self.cells.resize(prepared.watched.len(), Described::default());
        }
        self.count = 0;
        for &at in prepared.watched.iter().filter(|&&at| at != tried) {
            Window::around(simd, prepared, at, &self.kinds).describe(&mut self.cells[self.count]);
            self.count += 1;
        }
        self.describe_board(simd, prepared, outcomes, free_on_edge);

        prepared.watched.truncate(watched);
        prepared.classes[tried as usize] = own;
        for near in prepared.field.unknown_around(tried) {
            prepared.classes[near as usize] -= 1;
        }
    }

    /// The features of the watched cells that are not certainly mines in this lane.
    #[inline(always)]
    pub fn cells(&self, lane: usize) -> impl Iterator<Item = &[Lanes; CELL_FEATURES]> {
        let cells = self.cells[..self.count].iter();
        cells.filter(move |cell| cell.may_be_safe.0[lane] > 0.0).map(|cell| &cell.features)
    }
}
