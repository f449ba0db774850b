use mineshaft_rules::{Cell, Grid, Position, Tile};

use crate::count::Constraint;

/// An open number, and what is known of the covered cells around it at some point of a proof.
/// Sets of cells are bits of its 3x3 block, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub at: Cell,
    pub number: u8,
    unknown: u16,
    mines: u16,
    safe: u16,
}

impl Clue {
    pub fn at(position: &Position, at: Cell) -> Option<Self> {
        let Tile::Open(number) = position.tile(at) else { return None };
        let mut clue = Self { at, number, unknown: 0, mines: 0, safe: 0 };
        for cell in position.grid().neighbours(at) {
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
        self.at.distance(other.at) <= 2 && self.cells().any(|cell| other.touches(cell))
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

    pub fn constraint(self, grid: Grid) -> Constraint {
        let cells = self.cells().map(|cell| grid.index(cell) as u32).collect();
        Constraint { at: self.at, need: self.need(), cells }
    }

    fn bit(self, cell: Cell) -> u16 {
        let (across, down) =
            ((cell.x + 1).wrapping_sub(self.at.x), (cell.y + 1).wrapping_sub(self.at.y));
        if across < 3 && down < 3 { 1 << (down * 3 + across) } else { 0 }
    }

    fn members(self, mut set: u16) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let bit = (set != 0).then(|| set.trailing_zeros())?;
            set &= set - 1;
            Some(Cell::new(self.at.x + bit % 3 - 1, self.at.y + bit / 3 - 1))
        })
    }
}
