use std::fmt;

use crate::{BoardError, Cell, Grid};

/// A size and a mine count that leaves at least one safe cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    grid: Grid,
    mines: u32,
}

impl Spec {
    /// 9x9 with 10 mines.
    pub const EASY: Self = Self { grid: Grid { width: 9, height: 9 }, mines: 10 };
    /// 16x16 with 40 mines.
    pub const NORMAL: Self = Self { grid: Grid { width: 16, height: 16 }, mines: 40 };
    /// 30x16 with 99 mines.
    pub const HARD: Self = Self { grid: Grid { width: 30, height: 16 }, mines: 99 };
    /// 8x8 with 10 mines, the beginner board of the ranking sites.
    pub const TOURNAMENT: Self = Self { grid: Grid { width: 8, height: 8 }, mines: 10 };

    /// Checks a size and a mine count.
    pub fn new(width: u32, height: u32, mines: u32) -> Result<Self, BoardError> {
        let grid = Grid::new(width, height)?;
        if mines > grid.max_mines() {
            return Err(BoardError::TooManyMines { grid, requested: mines });
        }
        Ok(Self { grid, mines })
    }

    /// The board's size.
    pub const fn grid(self) -> Grid {
        self.grid
    }

    /// The number of mines.
    pub const fn mines(self) -> u32 {
        self.mines
    }

    /// The number of cells without a mine.
    pub const fn safe_cells(self) -> u32 {
        self.grid.area() - self.mines
    }

    /// Whether the mines fit outside `cell` and its neighbours.
    pub fn has_room_for_opening(self, cell: Cell) -> bool {
        (self.grid.neighbours(cell).count() as u32) < self.safe_cells()
    }
}

/// Writes `30x16x99`.
impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.grid, self.mines)
    }
}
