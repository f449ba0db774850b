//! Reads a position into a field. Most of a board's mines follow from single numbers, so those are
//! found for all cells at once, in loops over bytes that the compiler turns into vector code.

use fearless_simd::{Level, dispatch};
use mineshaft_rules::{Cell, Position, Tile};

use super::{At, Field, Spot, State};
use crate::scan::each_index;

/// What is left after these is quicker done cell by cell.
const SWEEPS: usize = 2;

// Chosen so that a sum over nine cells keeps the unknown ones and the mines apart.
const UNKNOWN: u8 = 0x01;
const MINE: u8 = 0x10;
/// Stands for the number of a cell that shows none.
const UNSEEN: u8 = 0x40;
/// Among the cells on the board, which are 1.
const SILENT: u8 = 2;

impl Field {
    /// The trail lacks what was settled at a glance.
    pub fn of(position: &Position) -> Self {
        dispatch!(Level::new(), _simd => Self::read(position))
    }

    #[inline(always)]
    fn read(position: &Position) -> Self {
        let grid = position.grid();
        let mut field = Self::all_border(position.grid());
        let len = field.len();
        let stride = field.stride as usize;
        let mut planes = vec![0; 6 * len];
        let mut planes = planes.chunks_exact_mut(len);
        let [cells, numbers, on_board, sums, verdicts, scratch] =
            [(); 6].map(|()| planes.next().unwrap_or_default());
        numbers.fill(UNSEEN);
        for y in 0..grid.height() {
            let first = field.at(Cell::new(0, y)) as usize;
            let row = position.row(y);
            on_board[first..][..row.len()].fill(1);
            for (&tile, number) in row.iter().zip(&mut numbers[first..]) {
                *number = match tile {
                    Tile::Open(shown) => shown.min(9),
                    Tile::Exploded => UNSEEN | MINE,
                    Tile::Covered | Tile::Flag | Tile::Question => UNSEEN | UNKNOWN,
                };
            }
        }
        for at in position.silent_cells().map(|cell| field.at(cell) as usize) {
            numbers[at] = UNSEEN;
            on_board[at] = SILENT;
        }
        for (cell, number) in cells.iter_mut().zip(&mut *numbers) {
            (*cell, *number) =
                if *number < UNSEEN { (0, *number) } else { (*number - UNSEEN, UNSEEN) };
        }
        for _ in 0..if field.links.is_none() { SWEEPS } else { 0 } {
            sum_around(cells, stride, scratch, sums);
            for ((verdict, &sum), &number) in verdicts.iter_mut().zip(&*sums).zip(&*numbers) {
                let need = number.wrapping_sub(sum >> 4);
                *verdict = u8::from(need == sum & 15) << 4 | u8::from(need == 0);
            }
            sum_around(verdicts, stride, scratch, sums);
            for (cell, &verdicts) in cells.iter_mut().zip(&*sums) {
                let settled = if verdicts >= MINE { MINE } else { u8::from(verdicts == 0) };
                *cell = if *cell == UNKNOWN { settled } else { *cell };
            }
        }
        if let Some(links) = &field.links {
            gather(cells, links, sums, verdicts);
        } else {
            sum_around(cells, stride, scratch, sums);
            unknown_around(cells, stride, verdicts);
        }
        field.fill(cells, numbers, on_board, sums, verdicts);
        field.mines_left += i64::from(position.mines());
        for ((is_live, &number), &sum) in scratch.iter_mut().zip(&*numbers).zip(&*sums) {
            *is_live = u8::from(number != UNSEEN) & u8::from(sum != number << 4);
        }
        each_index(scratch, |&is_live| is_live != 0, |at| field.wake(at as At));
        field
    }

    #[inline(always)]
    fn fill(&mut self, cells: &[u8], numbers: &[u8], on_board: &[u8], sums: &[u8], masks: &[u8]) {
        let len = self.spots.len();
        let [cells, numbers, on_board, sums, masks] =
            [cells, numbers, on_board, sums, masks].map(|plane| &plane[..len]);
        for (at, spot) in self.spots.iter_mut().enumerate() {
            let known = if numbers[at] == UNSEEN { State::Safe } else { State::Open };
            let known = if on_board[at] == 0 { State::Border } else { known };
            let known = if on_board[at] == SILENT { State::Silent } else { known };
            let known = if cells[at] == MINE { State::Mine } else { known };
            let state = if cells[at] == UNKNOWN { State::Unknown } else { known };
            let need = (numbers[at] & 15) as i8 - ((sums[at] - cells[at]) >> 4) as i8;
            *spot = Spot { state, unknown: masks[at], need, awaits_pairing: false };
        }
        let count_in = |batch: &[u8], wanted| {
            batch.iter().fold(0, |sum: u8, &cell| sum + u8::from(cell == wanted))
        };
        let count =
            |wanted| cells.chunks(128).map(|batch| u32::from(count_in(batch, wanted))).sum::<u32>();
        self.unknown = count(UNKNOWN);
        self.mines_left = -i64::from(count(MINE));
    }
}

/// Does the work of [`sum_around`] and [`unknown_around`] on any grid. Each cell that is not known
/// to be safe adds itself to its neighbours.
fn gather(cells: &[u8], links: &[[At; 8]], sums: &mut [u8], masks: &mut [u8]) {
    sums.copy_from_slice(cells);
    each_index(
        cells,
        |&cell| cell != 0,
        |at| {
            let cell = cells[at];
            for (side, near) in links[at].into_iter().enumerate() {
                sums[near as usize] = sums[near as usize].wrapping_add(cell);
                masks[near as usize] |= (cell & UNKNOWN) << (7 - side);
            }
        },
    );
}

/// Sums each 3x3 block. The first and last rows, which are border, are left as they were.
#[inline(always)]
fn sum_around(plane: &[u8], stride: usize, rows: &mut [u8], sums: &mut [u8]) {
    let add_three = |plane: &[u8], step: usize, sums: &mut [u8]| {
        let terms = plane.iter().zip(&plane[step..]).zip(&plane[2 * step..]);
        for (sum, ((&before, &middle), &after)) in sums[step..].iter_mut().zip(terms) {
            *sum = before.wrapping_add(middle).wrapping_add(after);
        }
    };
    add_three(plane, 1, rows);
    add_three(rows, stride, sums);
}

/// A bit for each unknown neighbour, in reading order.
#[inline(always)]
fn unknown_around(cells: &[u8], stride: usize, masks: &mut [u8]) {
    masks.fill(0);
    let starts = [0, 1, 2, stride, stride + 2, 2 * stride, 2 * stride + 1, 2 * stride + 2];
    for start in starts.into_iter().rev() {
        for (mask, &cell) in
            masks[stride + 1..cells.len() - stride - 1].iter_mut().zip(&cells[start..])
        {
            *mask = *mask << 1 | cell & UNKNOWN;
        }
    }
}
