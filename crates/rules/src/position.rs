use crate::{BoardError, Cell, Grid, GridKind, Tile};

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
    /// A bit for each cell. It never ends in a zero word, so equal positions compare equal.
    pub(crate) silent: Vec<u64>,
}

impl Position {
    /// A position with every cell covered.
    pub fn covered(grid: Grid, mines: u32) -> Self {
        Self { grid, mines, tiles: vec![Tile::Covered; grid.area() as usize], silent: Vec::new() }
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

    /// Whether `cell` is known to be safe but shows no number. Its tile is then as blank as a 0, and
    /// says nothing about its neighbours.
    ///
    /// # Panics
    /// If `cell` is off the board.
    #[inline]
    pub fn is_silent(&self, cell: Cell) -> bool {
        let index = self.grid.index(cell);
        self.silent.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    /// The silent cells, row by row.
    pub fn silent_cells(&self) -> impl Iterator<Item = Cell> {
        let cells =
            (0..self.tiles.len().min(64 * self.silent.len())).map(|index| self.grid.cell(index));
        cells.filter(|&cell| self.is_silent(cell))
    }

    /// The mines that `cell` says are among its neighbours, or `None` if it is not open or silent.
    ///
    /// # Panics
    /// If `cell` is off the board.
    #[inline]
    pub fn clue(&self, cell: Cell) -> Option<u8> {
        match self.tile(cell) {
            Tile::Open(number) if !self.is_silent(cell) => Some(number),
            _ => None,
        }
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
        let index = self.grid.index(cell);
        self.tiles[index] = tile;
        if let Some(word) = self.silent.get_mut(index / 64) {
            *word &= !(1 << (index % 64));
            while self.silent.pop_if(|word| *word == 0).is_some() {}
        }
    }

    /// The same cells, with other neighbours.
    pub fn with_kind(self, kind: GridKind) -> Result<Self, BoardError> {
        Ok(Self { grid: self.grid.with_kind(kind)?, ..self })
    }

    /// Makes `cell` open and silent.
    ///
    /// # Panics
    /// If `cell` is off the board.
    pub fn set_silent(&mut self, cell: Cell) {
        let index = self.grid.index(cell);
        self.tiles[index] = Tile::Open(0);
        self.silent.resize(self.silent.len().max(index / 64 + 1), 0);
        self.silent[index / 64] |= 1 << (index % 64);
    }

    /// Turns every flag into [`Tile::Exploded`], the one tile that is known to be a mine.
    pub fn trust_flags(&mut self) {
        for tile in self.tiles.iter_mut().filter(|tile| **tile == Tile::Flag) {
            *tile = Tile::Exploded;
        }
    }
}
