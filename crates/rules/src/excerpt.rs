use std::collections::BTreeSet;

use crate::{Cell, Position};

/// A position of which less is known than its player knows, as in a cropped screenshot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// What it shows. A hidden cell is covered here.
    pub position: Position,
    /// Whether the position's mine count is known. If not, it means nothing.
    pub is_counted: bool,
    /// For each of [`Excerpt::SIDES`], whether the board may go on beyond it.
    pub cut: [bool; 4],
    /// The cells that may be anything, open or covered.
    pub hidden: BTreeSet<Cell>,
}

impl Excerpt {
    /// The names of the sides.
    pub const SIDES: [&str; 4] = ["left", "top", "right", "bottom"];

    /// The total number of mines, if it is known.
    pub fn mines(&self) -> Option<u32> {
        self.is_counted.then(|| self.position.mines())
    }

    /// Sets or forgets the total number of mines.
    pub fn set_mines(&mut self, mines: Option<u32>) {
        self.is_counted = mines.is_some();
        self.position.mines = mines.unwrap_or(0);
    }

    /// Whether the mine count can prove anything. Beyond a cut side there may be any number of them.
    pub fn count_applies(&self) -> bool {
        self.is_counted && !self.cut.contains(&true)
    }

    /// The names of the sides that are cut.
    pub fn cut_sides(&self) -> Vec<&'static str> {
        Self::SIDES
            .into_iter()
            .zip(self.cut)
            .filter(|&(_, is_cut)| is_cut)
            .map(|(name, _)| name)
            .collect()
    }
}

impl From<Position> for Excerpt {
    fn from(position: Position) -> Self {
        Self { position, is_counted: true, cut: [false; 4], hidden: BTreeSet::new() }
    }
}
