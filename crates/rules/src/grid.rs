use std::fmt;

use crate::{BoardError, GridKind};

/// A place on a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The number of king's moves to `other`: 1 for a neighbour among squares.
    pub fn distance(self, other: Cell) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

/// A board's size, with both sides from 1 to [`Grid::MAX_SIDE`], and its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) kind: GridKind,
}

impl Grid {
    /// The longest side of any board.
    pub const MAX_SIDE: u32 = 1000;

    /// Checks a size. The grid is of squares.
    pub fn new(width: u32, height: u32) -> Result<Self, BoardError> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&width) {
            return Err(BoardError::Width(width));
        }
        if !sides.contains(&height) {
            return Err(BoardError::Height(height));
        }
        Ok(Self { width, height, kind: GridKind::Square })
    }

    /// The same size, with other neighbours.
    pub fn with_kind(self, kind: GridKind) -> Result<Self, BoardError> {
        if kind == GridKind::Torus && self.width.min(self.height) < 3 {
            return Err(BoardError::SmallTorus(self));
        }
        Ok(Self { kind, ..self })
    }

    /// Which cells are neighbours.
    #[inline]
    pub const fn kind(self) -> GridKind {
        self.kind
    }

    /// The number of columns.
    pub const fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u32 {
        self.height
    }

    /// The number of cells.
    pub const fn area(self) -> u32 {
        self.width * self.height
    }

    /// The most mines that leave a safe cell.
    pub const fn max_mines(self) -> u32 {
        self.area() - 1
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The position of `cell` in [`Grid::cells`].
    ///
    /// # Panics
    /// If `cell` is off the board.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        assert!(self.contains(cell), "cell off the board");
        (cell.y * self.width + cell.x) as usize
    }

    /// The inverse of [`Grid::index`].
    #[inline]
    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index as u32 % self.width, index as u32 / self.width)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// The cells that `cell`'s number counts, in the order of [`GridKind::steps`].
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.kind.steps(cell.y).iter().filter_map(move |&step| self.step(cell, step))
    }

    /// The cell so many steps across and down from `cell`, or `None` off the board. On a torus it
    /// wraps round.
    #[inline]
    pub fn step(self, cell: Cell, (across, down): (i32, i32)) -> Option<Cell> {
        let to = Cell::new(cell.x.wrapping_add_signed(across), cell.y.wrapping_add_signed(down));
        if self.contains(to) {
            return Some(to);
        }
        let wrapped = |place: u32, side: u32| (place as i32).rem_euclid(side as i32) as u32;
        (self.kind == GridKind::Torus && self.contains(cell))
            .then(|| Cell::new(wrapped(to.x, self.width), wrapped(to.y, self.height)))
    }

    /// [`Cell::distance`], but on a torus the short way round.
    #[inline]
    pub fn distance(self, from: Cell, to: Cell) -> u32 {
        let along = |gap: u32, side: u32| match self.kind {
            GridKind::Torus => gap.min(side.saturating_sub(gap)),
            _ => gap,
        };
        along(from.x.abs_diff(to.x), self.width).max(along(from.y.abs_diff(to.y), self.height))
    }
}

/// Writes the size alone, as `30x16`.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
