//! A game in play. This is the only part of guessing that holds a layout, and all that it passes
//! on is the numbers of the cells that are opened.

use mineshaft_rules::{Cell, Layout};

use super::prepared::PreparedPosition;
use crate::budget::Budget;
use crate::deal::Grade;
use crate::deal::dig::Dig;
use crate::field::{At, State};

pub struct Round {
    pub dig: Dig,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Won,
    /// Nothing is safe, and the position is prepared.
    Stuck,
    /// The position is too large or tangled to prepare.
    Tangled,
}

impl Round {
    /// `start` must be safe.
    pub fn new(layout: &Layout, start: Cell) -> Self {
        let mut dig = Dig::of(layout, start);
        dig.restart();
        Self { dig }
    }

    /// Opens safe cells until there is none. The position must have the board's size.
    pub fn advance(&mut self, prepared: &mut PreparedPosition) -> Stop {
        loop {
            self.dig.advance_quickly(Grade::Standard);
            if let Some(stop) = self.think(prepared) {
                return stop;
            }
        }
    }

    /// Once singles and pairs have run dry. `None` if something more was found.
    pub fn think(&mut self, prepared: &mut PreparedPosition) -> Option<Stop> {
        if self.dig.is_won() {
            return Some(Stop::Won);
        }
        std::mem::swap(&mut self.dig.field, &mut prepared.field);
        let learned = prepared.learn_more(&mut Budget::default());
        std::mem::swap(&mut self.dig.field, &mut prepared.field);
        match learned {
            Ok(true) => None,
            Ok(false) => {
                prepared.field.reset_to(&self.dig.field);
                prepared.classify();
                Some(Stop::Stuck)
            }
            Err(_) => Some(Stop::Tangled),
        }
    }

    /// Returns whether the cell was safe.
    pub fn guess(&mut self, at: At) -> bool {
        !self.dig.is_mine(at) && {
            self.dig.field.learn(at, State::Safe, [0; 2]);
            true
        }
    }
}
