//! Where each cell lies on a board that is not turned, in device pixels from its top-left corner.
//!
//! Hexagons stand on a point, in rows that overlap. A torus is ringed by copies of its far edges.

use mineshaft_rules::{Cell, Grid, GridKind};

use crate::geometry::Rect;

/// From one row of regular hexagons to the next, in widths of a hexagon.
const HEX_PITCH: f64 = 0.866;

/// A column and a row. Those of a torus's copies lie one step off the board.
pub type Slot = [i32; 2];

#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    grid: Grid,
    /// From one column to the next.
    pub size: i32,
    /// From one row to the next.
    pub pitch: i32,
    /// How far the points of a hexagon reach into the rows beside it.
    pub overhang: i32,
    /// How far the odd rows lie to the right.
    pub indent: i32,
    /// How many copies lie along each edge.
    ring: i32,
}

impl Lattice {
    /// With cells as near to `size` as whole pixels allow, and no larger.
    pub fn new(grid: Grid, size: i32) -> Self {
        let ring = i32::from(grid.kind() == GridKind::Torus);
        if grid.kind() != GridKind::Hex {
            let size = size.max(1);
            return Self { grid, size, pitch: size, overhang: 0, indent: 0, ring };
        }
        let indent = (size / 2).max(1);
        let pitch = (f64::from(2 * indent) * HEX_PITCH + 0.5) as i32;
        Self { grid, size: 2 * indent, pitch, overhang: (pitch + 5) / 6, indent, ring }
    }

    /// The largest cell with which the board fits into this room.
    pub fn fitting_size(grid: Grid, [width, height]: [f64; 2]) -> f64 {
        let [columns, rows] = Self::new(grid, 1).slots().map(f64::from);
        if grid.kind() == GridKind::Hex {
            // Each row's pitch may be rounded up by half a pixel.
            let rounding = rows / 2.0 + 2.0;
            (width / (columns + 0.5)).min((height - rounding) / ((rows + 1.0 / 3.0) * HEX_PITCH))
        } else {
            (width / columns).min(height / rows)
        }
    }

    pub fn extent(self) -> [i32; 2] {
        let [columns, rows] = self.slots();
        [columns * self.size + self.indent, rows * self.pitch + 2 * self.overhang]
    }

    /// The corner of the first cell's row and column.
    pub fn start(self) -> [i32; 2] {
        [self.ring * self.size, self.ring * self.pitch + self.overhang]
    }

    /// The square around a slot's middle that is as wide as its cell.
    pub fn square(self, [column, row]: Slot) -> Rect {
        let [left, top] = self.start();
        Rect::square(
            left + column * self.size + (row & 1) * self.indent,
            top + row * self.pitch - (self.size - self.pitch) / 2,
            self.size,
        )
    }

    /// The slot whose middle is nearest to a pixel, if that is on the board.
    pub fn slot_at(self, [x, y]: [i32; 2]) -> Option<Slot> {
        let [left, top] = self.start();
        let in_row = |row: i32| [(x - left - (row & 1) * self.indent).div_euclid(self.size), row];
        let distance = |slot: &Slot| {
            let Rect { left, top, .. } = self.square(*slot);
            [x - left, y - top]
                .map(|by| i64::from(2 * by + 1 - self.size).pow(2))
                .iter()
                .sum::<i64>()
        };
        let rows = [-self.overhang, self.overhang].map(|by| (y - top + by).div_euclid(self.pitch));
        let nearest = rows.map(in_row).into_iter().min_by_key(distance)?;
        (self.confined(nearest) == nearest).then_some(nearest)
    }

    /// The corners of a block that holds every slot that shows in `rect`.
    pub fn slots_under(self, rect: Rect) -> [Slot; 2] {
        let [left, top] = self.start();
        let slot = |x: i32, y: i32| {
            self.confined([(x - left).div_euclid(self.size), (y - top).div_euclid(self.pitch)])
        };
        [
            slot(rect.left - self.indent, rect.top - self.overhang),
            slot(rect.right - 1, rect.bottom - 1 + self.overhang),
        ]
    }

    /// The cell that a slot shows.
    #[inline]
    pub fn cell(self, [column, row]: Slot) -> Cell {
        let along = |place: i32, side: u32| if place < 0 { side - 1 } else { place as u32 % side };
        Cell::new(along(column, self.grid.width()), along(row, self.grid.height()))
    }

    fn slots(self) -> [i32; 2] {
        [self.grid.width(), self.grid.height()].map(|side| side as i32 + 2 * self.ring)
    }

    fn confined(self, slot: Slot) -> Slot {
        [0, 1].map(|axis| slot[axis].min(self.slots()[axis] - 1 - self.ring).max(-self.ring))
    }
}
