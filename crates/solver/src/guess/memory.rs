//! The guesses of early positions, which come up in game after game. A guess depends on the
//! position alone, so remembering one changes nothing but the time.

use arrayvec::ArrayVec;
use mineshaft_rules::Grid;
use rustc_hash::FxHashMap;

use super::search::Choice;
use crate::field::{Field, State};

const MAX_KNOWN: usize = 14;
const MAX_POSITIONS: usize = 100_000;

#[derive(PartialEq, Eq, Hash)]
pub struct Key {
    board: (Grid, i64),
    known: ArrayVec<u32, MAX_KNOWN>,
}

#[derive(Default)]
pub struct Memory(FxHashMap<Key, Choice>);

impl Key {
    /// `None` unless the position is an early one.
    pub fn of(field: &Field) -> Option<Self> {
        let mut known = ArrayVec::new();
        for (at, state) in (0..).zip(field.states()) {
            match state {
                State::Open => known.try_push(at << 4 | field.need(at) as u32).ok()?,
                State::Mine => known.try_push(at << 4 | 15).ok()?,
                State::Silent => known.try_push(at << 4 | 14).ok()?,
                _ => {}
            }
        }
        Some(Self { board: (field.grid(), field.mines_left), known })
    }
}

impl Memory {
    pub fn recall(&mut self, key: Option<Key>, choose: impl FnOnce() -> Choice) -> Choice {
        let Some(key) = key else { return choose() };
        if self.0.len() == MAX_POSITIONS {
            self.0.clear();
        }
        *self.0.entry(key).or_insert_with(choose)
    }
}
