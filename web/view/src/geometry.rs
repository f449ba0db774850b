//! Points and rectangles, of pixels and of cells.

use mineshaft_rules::{Cell, Grid, GridKind};

/// A position in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn distance(self, other: Point) -> f64 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    pub fn midway(self, other: Point) -> Point {
        Point { x: (self.x + other.x) / 2.0, y: (self.y + other.y) / 2.0 }
    }
}

/// Whole device pixels, right and bottom excluded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn square(left: i32, top: i32, side: i32) -> Rect {
        Rect { left, top, right: left + side, bottom: top + side }
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn grown(self, by: i32) -> Rect {
        let Rect { left, top, right, bottom } = self;
        Rect { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
    }

    pub fn moved(self, [across, down]: [i32; 2]) -> Rect {
        let Rect { left, top, right, bottom } = self;
        Rect { left: left + across, top: top + down, right: right + across, bottom: bottom + down }
    }

    /// Mirrored in the diagonal, so that its width is its height.
    pub fn transposed(self) -> Rect {
        Rect { left: self.top, top: self.left, right: self.bottom, bottom: self.right }
    }

    pub fn union(self, other: Rect) -> Rect {
        Rect {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn intersection(self, other: Rect) -> Option<Rect> {
        let shared = Rect {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.width() > 0 && shared.height() > 0).then_some(shared)
    }
}

/// A block of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellRange {
    pub first: Cell,
    pub last: Cell,
}

impl CellRange {
    /// The smallest range that holds every cell.
    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Option<CellRange> {
        let ranges = cells.into_iter().map(|cell| CellRange { first: cell, last: cell });
        ranges.reduce(|all, one| CellRange {
            first: Cell::new(all.first.x.min(one.first.x), all.first.y.min(one.first.y)),
            last: Cell::new(all.last.x.max(one.last.x), all.last.y.max(one.last.y)),
        })
    }

    /// Like [`CellRange::around`], but a cell of a torus that is nearer to the first across an edge
    /// counts as lying on that edge, where its copy is shown.
    pub fn around_nearest(grid: Grid, cells: &mut dyn Iterator<Item = Cell>) -> Option<CellRange> {
        let first = cells.next()?;
        let along = |place: u32, first: u32, side: u32| match grid.kind() {
            GridKind::Torus if place > first + side / 2 => 0,
            GridKind::Torus if first > place + side / 2 => side - 1,
            _ => place,
        };
        let nearest = |cell: Cell| {
            Cell::new(along(cell.x, first.x, grid.width()), along(cell.y, first.y, grid.height()))
        };
        Self::around(cells.map(nearest).chain([first]))
    }

    /// With so many more cells on each side, as far as the grid goes.
    pub fn grown(self, by: u32, grid: Grid) -> CellRange {
        let Self { first, last } = self;
        CellRange {
            first: Cell::new(first.x.saturating_sub(by), first.y.saturating_sub(by)),
            last: Cell::new(
                (last.x + by).min(grid.width() - 1),
                (last.y + by).min(grid.height() - 1),
            ),
        }
    }

    pub fn middle(self) -> Cell {
        Cell::new(self.first.x.midpoint(self.last.x), self.first.y.midpoint(self.last.y))
    }

    pub fn columns(self) -> u32 {
        self.last.x - self.first.x + 1
    }

    pub fn rows(self) -> u32 {
        self.last.y - self.first.y + 1
    }

    #[inline(always)]
    pub fn contains(self, cell: Cell) -> bool {
        (self.first.x..=self.last.x).contains(&cell.x)
            && (self.first.y..=self.last.y).contains(&cell.y)
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let row = move |y| (self.first.x..=self.last.x).map(move |x| Cell::new(x, y));
        (self.first.y..=self.last.y).flat_map(row)
    }
}
