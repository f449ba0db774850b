//! What a floor shows beyond its numbers. It holds nothing that the player cannot see.

use std::any::Any;

use mineshaft_engine::face::{self, Face, Faces, MineCount};
use mineshaft_rules::{Cell, Grid};

use super::Layer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenery {
    pub layer: Layer,
    /// The floor has been dealt, and the lantern stands in its opening.
    pub has_lantern: bool,
    /// The oil has run out.
    pub is_dark: bool,
    pub mine_counts: Vec<MineCount>,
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

/// What a cell's decoration stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glint {
    pub is_gem: bool,
    /// The mines in its vein, if a relic tells them.
    pub vein_mines: Option<u8>,
}

impl Glint {
    pub fn of(decoration: u32) -> Option<Self> {
        let is_gem = decoration & 2 != 0;
        let vein_mines = ((decoration >> 2) as u8).checked_sub(1);
        (decoration != 0).then_some(Self { is_gem, vein_mines })
    }
}

impl face::Scenery for Scenery {
    /// Tells walls from rubble, and bare mines from those that went off.
    fn face(&self, cell: Cell, face: Face) -> Face {
        match face {
            _ if self.has(cell, WALL) => Face::Wall,
            Face::Exploded if self.has(cell, BARE) => Face::BareMine,
            face => face,
        }
    }

    fn decoration(&self, cell: Cell, face: Face) -> u32 {
        if !self.glints(cell, face) {
            return 0;
        }
        let vein = self.vein_count(cell).map_or(0, |count| count.mines + 1);
        1 | u32::from(self.gem == Some(cell)) << 1 | vein << 2
    }

    fn mine_counts(&self) -> &[MineCount] {
        &self.mine_counts
    }
}

impl Scenery {
    pub(super) fn new(layer: Layer, grid: Grid) -> Self {
        let cells = vec![0; grid.area() as usize];
        Self {
            layer,
            has_lantern: false,
            is_dark: false,
            mine_counts: Vec::new(),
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

    /// `None` unless the board lies among the strata.
    pub fn of(board: &dyn Faces) -> Option<&Self> {
        (board.scenery()? as &dyn Any).downcast_ref()
    }

    /// Whether a cell that shows this face has ore in sight.
    pub fn glints(&self, cell: Cell, face: Face) -> bool {
        self.has(cell, GLINT) && matches!(face, Face::Covered | Face::Flag | Face::Question)
    }

    /// The count of the vein that `cell` belongs to, if that is known.
    pub fn vein_count(&self, cell: Cell) -> Option<&MineCount> {
        let index = self.grid.index(cell) as u32;
        self.mine_counts
            .iter()
            .take_while(|count| !count.is_row)
            .find(|count| count.cells.contains(&index))
    }

    /// A count for each row, or none at all.
    pub fn row_counts(&self) -> &[MineCount] {
        &self.mine_counts[self.mine_counts.partition_point(|count| !count.is_row)..]
    }

    /// A row's count, less the flags and the mines that `board` shows in it.
    pub fn unflagged_in_row(&self, board: &dyn Faces, y: u32) -> Option<i32> {
        let count = self.row_counts().get(y as usize)?;
        let faces = (0..self.grid.width()).map(|x| board.face(Cell::new(x, y)));
        let marked =
            faces.filter(|face| matches!(face, Face::Flag | Face::BareMine | Face::Exploded));
        Some(count.mines as i32 - marked.count() as i32)
    }

    pub(super) fn has(&self, cell: Cell, bit: u8) -> bool {
        self.cells[self.grid.index(cell)] & bit != 0
    }

    pub(super) fn set(&mut self, cell: Cell, bit: u8, on: bool) {
        let bits = &mut self.cells[self.grid.index(cell)];
        *bits = if on { *bits | bit } else { *bits & !bit };
    }
}
