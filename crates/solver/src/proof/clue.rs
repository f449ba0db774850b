use mineshaft_rules::{Cell, Grid, GridKind, Position, Tile};

use crate::count::Constraint;

/// An open number, and what is known of the covered cells around it at some point of a proof.
/// Sets of cells are bits of its 5x5 block, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub at: Cell,
    pub number: u8,
    pub grid: Grid,
    unknown: u32,
    mines: u32,
    safe: u32,
}

impl Clue {
    pub fn at(position: &Position, at: Cell) -> Option<Self> {
        let number = position.clue(at)?;
        let grid = position.grid();
        let mut clue = Self { at, number, grid, unknown: 0, mines: 0, safe: 0 };
        for cell in grid.neighbours(at) {
            match position.tile(cell) {
                Tile::Open(_) => {}
                Tile::Exploded => clue.mines |= clue.bit(cell),
                Tile::Covered | Tile::Flag | Tile::Question => clue.unknown |= clue.bit(cell),
            }
        }
        Some(clue)
    }

    /// The mines that its unknown cells must hold.
    pub fn need(self) -> i32 {
        i32::from(self.number) - self.mines.count_ones() as i32
    }

    /// The number of its unknown cells.
    pub fn size(self) -> i32 {
        self.unknown.count_ones() as i32
    }

    pub fn is_broken(self) -> bool {
        !(0..=self.size()).contains(&self.need())
    }

    /// Whether known mines have lowered its need.
    pub fn is_reduced(self) -> bool {
        self.mines != 0
    }

    pub fn touches(self, cell: Cell) -> bool {
        self.unknown & self.bit(cell) != 0
    }

    pub fn overlaps(self, other: Clue) -> bool {
        self.grid.distance(self.at, other.at) <= self.reach()
            && self.cells().any(|cell| other.touches(cell))
    }

    /// How far away another clue can be and still share a cell with it.
    pub fn reach(self) -> u32 {
        if matches!(self.grid.kind(), GridKind::Knight | GridKind::Cross) { 4 } else { 2 }
    }

    /// Its unknown cells.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.members(self.unknown)
    }

    pub fn known_mines(self) -> impl Iterator<Item = Cell> + Clone {
        self.members(self.mines)
    }

    pub fn known_safe(self) -> impl Iterator<Item = Cell> + Clone {
        self.members(self.safe)
    }

    pub fn learn(&mut self, cell: Cell, mine: bool) {
        let bit = self.unknown & self.bit(cell);
        self.unknown &= !bit;
        *(if mine { &mut self.mines } else { &mut self.safe }) |= bit;
    }

    pub fn constraint(self) -> Constraint {
        let cells = self.cells().map(|cell| self.grid.index(cell) as u32).collect();
        Constraint { at: self.at, need: self.need(), cells }
    }

    fn bit(self, cell: Cell) -> u32 {
        let place = |cell: u32, at: u32, side: u32| match self.grid.kind() {
            GridKind::Torus => (cell + side + 1 - at) % side + 1,
            _ => (cell + 2).wrapping_sub(at),
        };
        let across = place(cell.x, self.at.x, self.grid.width());
        let down = place(cell.y, self.at.y, self.grid.height());
        if across < 5 && down < 5 { 1 << (down * 5 + across) } else { 0 }
    }

    fn members(self, mut set: u32) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let bit = (set != 0).then(|| set.trailing_zeros() as i32)?;
            set &= set - 1;
            self.grid.step(self.at, (bit % 5 - 2, bit / 5 - 2))
        })
    }
}
