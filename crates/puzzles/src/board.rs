//! Where a puzzle's cells lie.

use mineshaft_rules::{Cell, Grid, GridKind};

/// An index into the board's rectangle, row by row. It may be a gap.
pub type Place = usize;
pub type Offset = (i32, i32);

const RING_OF_COLUMNS: [Offset; 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiling {
    Grid(GridKind),
    /// Hexagons that stand in columns, as in Hexcells. Each takes two rows.
    Columns,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    tiling: Tiling,
    grid: Grid,
    is_cell: Vec<bool>,
}

impl Tiling {
    pub const SQUARE: Self = Self::Grid(GridKind::Square);
    pub const HEX: Self = Self::Grid(GridKind::Hex);

    pub fn name(self) -> &'static str {
        match self {
            Self::Grid(kind) => kind.name(),
            Self::Columns => "columns",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let columns = name.eq_ignore_ascii_case(Self::Columns.name()).then_some(Self::Columns);
        GridKind::named(name).map(Self::Grid).or(columns)
    }
}

impl Board {
    /// `None` if the tiling cannot have this size.
    pub fn new(tiling: Tiling, width: usize, is_cell: Vec<bool>) -> Option<Self> {
        let mut grid = Grid::new(width as u32, is_cell.len().checked_div(width)? as u32).ok()?;
        if let Tiling::Grid(kind) = tiling {
            grid = grid.with_kind(kind).ok()?;
        }
        Some(Self { tiling, grid, is_cell })
    }

    pub fn full(tiling: Tiling, width: usize, height: usize) -> Option<Self> {
        Self::new(tiling, width, vec![true; width * height])
    }

    pub fn tiling(&self) -> Tiling {
        self.tiling
    }

    pub fn width(&self) -> usize {
        self.grid.width() as usize
    }

    /// Its places, gaps included.
    pub fn area(&self) -> usize {
        self.is_cell.len()
    }

    pub fn is_cell(&self, place: Place) -> bool {
        self.is_cell.get(place) == Some(&true)
    }

    pub fn cells(&self) -> impl Iterator<Item = Place> + Clone {
        (0..self.area()).filter(|&place| self.is_cell[place])
    }

    pub fn xy(&self, place: Place) -> [i32; 2] {
        [place % self.width(), place / self.width()].map(|along| along as i32)
    }

    /// `None` for a gap, and off the board.
    pub fn cell_at(&self, [x, y]: [i32; 2]) -> Option<Place> {
        let cell = Cell::new(x.try_into().ok()?, y.try_into().ok()?);
        self.grid.contains(cell).then(|| self.grid.index(cell)).filter(|&place| self.is_cell[place])
    }

    /// It never wraps round.
    pub fn beside(&self, place: Place, (across, down): Offset) -> Option<Place> {
        let [x, y] = self.xy(place);
        self.cell_at([x + across, y + down])
    }

    pub fn is_dark(&self, place: Place) -> bool {
        let [x, y] = self.xy(place);
        (x + y) % 2 == 1
    }

    /// Whether a cell's neighbours lie round it, so that they can form runs.
    pub fn has_rings(&self) -> bool {
        !matches!(self.tiling, Tiling::Grid(GridKind::Knight | GridKind::Cross))
    }

    /// A cell's neighbours, clockwise if they form a ring, with `None` for each that is missing.
    pub fn around(&self, place: Place) -> Vec<Option<Place>> {
        let Tiling::Grid(kind) = self.tiling else {
            return RING_OF_COLUMNS.iter().map(|&offset| self.beside(place, offset)).collect();
        };
        let cell = self.grid.cell(place);
        let clockwise: &[usize] =
            if kind == GridKind::Hex { &[0, 1, 3, 5, 4, 2] } else { &[0, 1, 2, 4, 7, 6, 5, 3] };
        let neighbour = |&index: &usize| {
            let near = self.grid.index(self.grid.step(cell, kind.steps(cell.y)[index])?);
            self.is_cell[near].then_some(near)
        };
        clockwise.iter().map(neighbour).collect()
    }

    /// The cells of a row, if `axis` is 1, or of a column.
    pub fn line(&self, axis: usize, index: usize) -> Vec<Place> {
        self.cells().filter(|&place| self.xy(place)[axis] == index as i32).collect()
    }
}
