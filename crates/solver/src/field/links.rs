//! The neighbours of every spot, for the grids where they are not the eight around it.

use std::sync::Arc;

use arrayvec::ArrayVec;
use mineshaft_rules::{Cell, GridKind};

use super::{At, Field, Spot, State};

/// For each spot, its neighbours by side. Opposite sides add up to 7, and a side that has no
/// neighbour leads to the border.
pub type Links = Arc<[[At; 8]]>;

impl Field {
    pub(super) fn make_links(&self) -> Links {
        let grid = self.grid;
        let mut links = vec![[0; 8]; self.len()];
        for y in 0..grid.height() {
            let steps = grid.kind().steps(y);
            let first = self.at(Cell::new(0, y));
            let mut offsets = [0; 8];
            let mut used = [0; 8];
            for (side, &(across, down)) in ((8 - steps.len()) / 2..).zip(steps) {
                offsets[side] = down * self.stride as i32 + across;
                used[side] = At::MAX;
            }
            for at in first..first + grid.width() {
                links[at as usize] =
                    std::array::from_fn(|side| at.wrapping_add_signed(offsets[side]) & used[side]);
            }
        }
        if grid.kind() == GridKind::Torus {
            let (right, bottom) = (grid.width() - 1, grid.height() - 1);
            let sides = (0..=bottom).flat_map(|y| [Cell::new(0, y), Cell::new(right, y)]);
            for cell in
                sides.chain((1..right).flat_map(|x| [Cell::new(x, 0), Cell::new(x, bottom)]))
            {
                for (link, near) in
                    links[self.at(cell) as usize].iter_mut().zip(grid.neighbours(cell))
                {
                    *link = self.at(near);
                }
            }
        }
        links.into()
    }

    /// Compares a clue with each one that shares an unknown cell with it.
    pub(super) fn pair_up_by_links(&mut self, at: At, spot: Spot) -> bool {
        self.work += 16;
        // Each other clue, and the shared cells as sides of this one and of that one.
        let mut others = ArrayVec::<(At, u8, u8), 56>::new();
        for (side, cell) in self.around(at).into_iter().enumerate() {
            if spot.unknown >> side & 1 == 0 {
                continue;
            }
            for (onward, other) in self.around(cell).into_iter().enumerate() {
                if other == at || !self.spots[other as usize].is_clue() {
                    continue;
                }
                let ours = 1 << side;
                let theirs = 0x80 >> onward;
                match others.iter_mut().find(|known| known.0 == other) {
                    Some(known) => *known = (other, known.1 | ours, known.2 | theirs),
                    None => others.push((other, ours, theirs)),
                }
            }
        }
        for (other_at, ours, theirs) in others {
            let other = self.spots[other_at as usize];
            let own = (at, spot.unknown & !ours);
            let theirs = (other_at, other.unknown & !theirs);
            let (mines, safe) = match i32::from(spot.need - other.need) {
                _ if own.1 | theirs.1 == 0 => continue,
                surplus if surplus == own.1.count_ones() as i32 => (own, theirs),
                surplus if -surplus == theirs.1.count_ones() as i32 => (theirs, own),
                _ => continue,
            };
            self.learn_all(mines.0, mines.1, State::Mine, [at, other_at]);
            self.learn_all(safe.0, safe.1, State::Safe, [at, other_at]);
            return true;
        }
        false
    }
}
