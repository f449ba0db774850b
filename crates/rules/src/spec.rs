use std::fmt;

use crate::{BoardError, Cell, Grid, GridKind};

/// A size and a mine count that leaves at least one safe cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    grid: Grid,
    mines: u32,
}

impl Spec {
    /// 9x9 with 10 mines.
    pub const EASY: Self = Self::levels(GridKind::Square)[0];
    /// 16x16 with 40 mines.
    pub const NORMAL: Self = Self::levels(GridKind::Square)[1];
    /// 30x16 with 99 mines.
    pub const HARD: Self = Self::levels(GridKind::Square)[2];
    /// 8x8 with 10 mines, the beginner board of the ranking sites.
    pub const TOURNAMENT: Self = Self::unchecked(GridKind::Square, [8, 8, 10]);

    /// Easy, Normal and Hard on a kind of grid. They are about as long and as hard on every kind.
    pub const fn levels(kind: GridKind) -> [Self; 3] {
        let [easy, normal, hard] = match kind {
            GridKind::Square => [[9, 9, 10], [16, 16, 40], [30, 16, 99]],
            GridKind::Hex => [[8, 8, 11], [16, 16, 51], [30, 16, 122]],
            GridKind::Torus => [[8, 8, 9], [14, 14, 39], [24, 16, 97]],
            GridKind::Knight => [[9, 9, 13], [16, 16, 48], [30, 16, 118]],
            GridKind::Cross => [[9, 9, 15], [15, 15, 48], [24, 16, 117]],
        };
        [Self::unchecked(kind, easy), Self::unchecked(kind, normal), Self::unchecked(kind, hard)]
    }

    const fn unchecked(kind: GridKind, [width, height, mines]: [u32; 3]) -> Self {
        Self { grid: Grid { width, height, kind }, mines }
    }

    /// Checks a size and a mine count. The grid is of squares.
    pub fn new(width: u32, height: u32, mines: u32) -> Result<Self, BoardError> {
        Self::on(Grid::new(width, height)?, mines)
    }

    /// Checks a mine count for a grid of any kind.
    pub fn on(grid: Grid, mines: u32) -> Result<Self, BoardError> {
        if mines > grid.max_mines() {
            return Err(BoardError::TooManyMines { grid, requested: mines });
        }
        Ok(Self { grid, mines })
    }

    /// The same size and mine count, with other neighbours.
    pub fn with_kind(self, kind: GridKind) -> Result<Self, BoardError> {
        Ok(Self { grid: self.grid.with_kind(kind)?, ..self })
    }

    /// The board's size and kind.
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
