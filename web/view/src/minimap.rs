//! How much of each part of a board is open, kept up move by move.

use mineshaft_engine::face::Faces;
use mineshaft_rules::Cell;

const MAX_SIDE: u32 = 128;

pub struct Minimap {
    /// The cells along each side of a block.
    block: u32,
    pub width: u32,
    pub height: u32,
    opened: Vec<u16>,
}

impl Minimap {
    pub fn of(board: &dyn Faces) -> Self {
        let grid = board.grid();
        let block = grid.width().max(grid.height()).div_ceil(MAX_SIDE);
        let (width, height) = (grid.width().div_ceil(block), grid.height().div_ceil(block));
        let mut map = Self { block, width, height, opened: vec![0; (width * height) as usize] };
        grid.cells()
            .filter(|&cell| board.face(cell).is_opened())
            .for_each(|cell| map.open(&[cell]));
        map
    }

    pub fn open(&mut self, cells: &[Cell]) {
        for cell in cells {
            self.opened[(cell.y / self.block * self.width + cell.x / self.block) as usize] += 1;
        }
    }

    pub fn block_of(&self, cell: Cell) -> [u32; 2] {
        [cell.x / self.block, cell.y / self.block]
    }

    /// From 0 for a covered block to 255 for an open one. One open cell is enough to show.
    pub fn openness(&self, x: u32, y: u32) -> u8 {
        match u32::from(self.opened[(y * self.width + x) as usize]) {
            0 => 0,
            opened => (128 + 127 * opened / self.block.pow(2)) as u8,
        }
    }
}
