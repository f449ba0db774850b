//! The cells that a clue is about, in their order.

use crate::{Board, Place};

#[derive(Clone, Debug, Default)]
pub struct Scope {
    pub slots: Vec<Slot>,
    /// The first follows the last.
    pub is_ring: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub place: Place,
    pub is_dark: bool,
    /// It does not follow the slot before it.
    pub is_after_gap: bool,
}

impl Scope {
    /// `None` is a gap.
    pub fn of(board: &Board, places: impl IntoIterator<Item = Option<Place>>) -> Self {
        let mut slots = Vec::new();
        let mut is_after_gap = true;
        for place in places {
            slots.extend(place.map(|place| Slot {
                place,
                is_dark: board.is_dark(place),
                is_after_gap,
            }));
            is_after_gap = place.is_none();
        }
        Self { slots, is_ring: false }
    }

    pub fn around(board: &Board, place: Place) -> Self {
        let mut ring = board.around(place);
        let gap = ring.iter().position(Option::is_none);
        ring.rotate_left(gap.unwrap_or(0));
        Self { is_ring: gap.is_none(), ..Self::of(board, ring) }
    }

    pub fn places(&self) -> Vec<Place> {
        self.slots.iter().map(|slot| slot.place).collect()
    }

    pub fn count(&self, mines: &[bool]) -> u32 {
        self.slots.iter().filter(|slot| mines[slot.place]).count() as u32
    }

    /// The mines on dark cells, and those on light ones.
    pub fn count_by_shade(&self, mines: &[bool]) -> [u32; 2] {
        let dark =
            self.slots.iter().filter(|slot| mines[slot.place] && slot.is_dark).count() as u32;
        [dark, self.count(mines) - dark]
    }

    /// The lengths of the runs of mines, shortest first.
    pub fn runs(&self, mines: &[bool]) -> Vec<u32> {
        let mut runs = vec![0];
        for slot in &self.slots {
            if slot.is_after_gap && !self.is_ring || !mines[slot.place] {
                runs.push(0);
            }
            let last = runs.len() - 1;
            runs[last] += u32::from(mines[slot.place]);
        }
        if self.is_ring && runs.len() > 1 {
            runs[0] += runs.pop().unwrap_or(0);
        }
        runs.retain(|&length| length > 0);
        runs.sort_unstable();
        runs
    }
}
