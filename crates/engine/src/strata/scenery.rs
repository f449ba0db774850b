//! What a floor shows beyond its numbers. It holds nothing that the player cannot see.

use mineshaft_rules::{Cell, Grid};
use serde::{Deserialize, Serialize};

use super::Place;
use crate::face::{Face, Faces};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenery {
    pub place: Place,
    /// The floor has been dealt, and the lantern stands in its opening.
    pub has_lantern: bool,
    /// The oil has run out.
    pub is_dark: bool,
    pub tallies: Vec<Tally>,
    /// The one glint that pays far more.
    pub gem: Option<Cell>,
    pub(super) veins: Vec<Vec<Cell>>,
    grid: Grid,
    /// For each cell, a sum of the bits below.
    cells: Vec<u8>,
}

pub(super) const WALL: u8 = 1;
pub(super) const GLINT: u8 = 2;
/// A mine that was in sight from the start.
pub(super) const BARE: u8 = 4;

/// A relic's clue: some cells, and how many of them are mines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// It counts a whole row, rather than a vein.
    pub is_row: bool,
    /// As indices.
    pub cells: Vec<u32>,
    pub mines: u32,
}

impl Scenery {
    pub(super) fn new(place: Place, grid: Grid) -> Self {
        let cells = vec![0; grid.area() as usize];
        Self {
            place,
            has_lantern: false,
            is_dark: false,
            tallies: Vec::new(),
            gem: None,
            veins: Vec::new(),
            grid,
            cells,
        }
    }

    /// Each vein's cells, those that have been dug included.
    pub fn veins(&self) -> &[Vec<Cell>] {
        &self.veins
    }

    /// Tells walls from rubble, and bare mines from those that went off.
    pub fn face(&self, cell: Cell, face: Face) -> Face {
        match face {
            _ if self.has(cell, WALL) => Face::Wall,
            Face::Exploded if self.has(cell, BARE) => Face::BareMine,
            face => face,
        }
    }

    /// Whether a cell that shows this face has ore in sight.
    pub fn glints(&self, cell: Cell, face: Face) -> bool {
        self.has(cell, GLINT) && matches!(face, Face::Covered | Face::Flag | Face::Question)
    }

    /// The count of the vein that `cell` belongs to, if that is known.
    pub fn vein_tally(&self, cell: Cell) -> Option<&Tally> {
        let index = self.grid.index(cell) as u32;
        self.tallies
            .iter()
            .take_while(|tally| !tally.is_row)
            .find(|tally| tally.cells.contains(&index))
    }

    /// A count for each row, or none at all.
    pub fn row_tallies(&self) -> &[Tally] {
        &self.tallies[self.tallies.partition_point(|tally| !tally.is_row)..]
    }

    /// A row's count, less the flags and the mines that `board` shows in it.
    pub fn unflagged_in_row(&self, board: &dyn Faces, y: u32) -> Option<i32> {
        let tally = self.row_tallies().get(y as usize)?;
        let faces = (0..self.grid.width()).map(|x| board.face(Cell::new(x, y)));
        let marked =
            faces.filter(|face| matches!(face, Face::Flag | Face::BareMine | Face::Exploded));
        Some(tally.mines as i32 - marked.count() as i32)
    }

    pub(super) fn has(&self, cell: Cell, bit: u8) -> bool {
        self.cells[self.grid.index(cell)] & bit != 0
    }

    pub(super) fn set(&mut self, cell: Cell, bit: u8, on: bool) {
        let bits = &mut self.cells[self.grid.index(cell)];
        *bits = if on { *bits | bit } else { *bits & !bit };
    }
}
