//! The way into a dealt board, for the crates of modes and for authorities. No screen may use it, and
//! the layering test checks that.

use mineshaft_rules::{Cell, Grid, Layout};
use serde::{Deserialize, Serialize};

use crate::bitmap;
use crate::board::Grade;
use crate::dealing::Dealt;

/// What a [`Dealt`] holds.
pub struct Deal {
    pub layout: Layout,
    pub start: Cell,
    /// `None` for random mines.
    pub grade: Option<Grade>,
    pub stairs: Option<Cell>,
    /// How many digs the stairs are away, if the mode counts them.
    pub digs: Option<u32>,
}

impl Deal {
    /// `None` if the mines do not make a board of this size.
    pub fn open(dealt: &Dealt, grid: Grid) -> Option<Self> {
        Some(Self {
            layout: dealt.layout(grid)?,
            start: dealt.start(grid),
            grade: dealt.grade,
            stairs: stairs(dealt, grid),
            digs: digs(dealt),
        })
    }

    pub fn seal(&self) -> Dealt {
        let grid = self.layout.grid();
        let index = |cell| if grid.contains(cell) { grid.index(cell) as u32 } else { u32::MAX };
        Dealt {
            mines: bitmap::pack_layout(&self.layout),
            start: index(self.start),
            grade: self.grade,
            stairs: self.stairs.map(index),
            digs: self.digs,
        }
    }
}

/// They may lie off the board.
pub fn stairs(dealt: &Dealt, grid: Grid) -> Option<Cell> {
    dealt.stairs.map(|index| grid.cell(index as usize))
}

pub fn digs(dealt: &Dealt) -> Option<u32> {
    dealt.digs
}

/// Something that holds mines, on its way through code that must not see them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sealed<T>(T);

pub fn seal<T>(secret: T) -> Sealed<T> {
    Sealed(secret)
}

pub fn unseal<T>(sealed: &Sealed<T>) -> &T {
    &sealed.0
}
