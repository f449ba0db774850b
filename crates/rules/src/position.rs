use crate::{Cell, Grid, Tile};

/// What a player can see: the tiles and the total mine count. It cannot hold a hidden mine, and
/// nothing promises that any layout fits it.
///
/// ```
/// use mineshaft_rules::{Cell, Grid, Position, Tile};
///
/// let mut position = Position::covered(Grid::new(3, 1)?, 1);
/// position.set(Cell::new(0, 0), Tile::Open(1));
/// assert_eq!(position.tile(Cell::new(1, 0)), Tile::Covered);
/// # Ok::<(), mineshaft_rules::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) grid: Grid,
    pub(crate) mines: u32,
    pub(crate) tiles: Vec<Tile>,
}

impl Position {
    /// A position with every cell covered.
    pub fn covered(grid: Grid, mines: u32) -> Self {
        Self { grid, mines, tiles: vec![Tile::Covered; grid.area() as usize] }
    }

    /// The size.
    #[inline]
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// All the mines on the board, flagged and exploded ones included.
    pub fn mines(&self) -> u32 {
        self.mines
    }

    /// What `cell` shows.
    ///
    /// # Panics
    /// If `cell` is off the board.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.grid.index(cell)]
    }

    /// What each cell of row `y` shows.
    ///
    /// # Panics
    /// If the row is off the board.
    #[inline]
    pub fn row(&self, y: u32) -> &[Tile] {
        &self.tiles[self.grid.index(Cell::new(0, y))..][..self.grid.width() as usize]
    }

    /// Changes what `cell` shows.
    ///
    /// # Panics
    /// If `cell` is off the board.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.tiles[self.grid.index(cell)] = tile;
    }

    /// Turns every flag into [`Tile::Exploded`], the one tile that is known to be a mine.
    pub fn trust_flags(&mut self) {
        for tile in self.tiles.iter_mut().filter(|tile| **tile == Tile::Flag) {
            *tile = Tile::Exploded;
        }
    }
}
