use std::fmt;

use crate::{BoardError, Cell, Game, Grid, Move, Outcome, Rng, Spec};

/// What dealing keeps free of mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeepClear {
    /// A mine may lie anywhere.
    Nothing,
    /// This cell is safe.
    Cell(Cell),
    /// This cell is a zero. Where the mines leave no room for that, it is just safe.
    Opening(Cell),
}

/// Where the mines lie.
#[derive(Clone, PartialEq, Eq)]
pub struct Layout {
    spec: Spec,
    /// For each cell, its adjacent mines, plus `MINE` if it is one.
    cells: Vec<u8>,
}

const MINE: u8 = 0x10;

impl Layout {
    /// A layout with mines on exactly these cells.
    pub fn new(grid: Grid, mines: impl IntoIterator<Item = Cell>) -> Result<Self, BoardError> {
        let mut cells = vec![0; grid.area() as usize];
        let mut count = 0;
        for mine in mines {
            if !grid.contains(mine) {
                return Err(BoardError::MineOffBoard(mine));
            }
            if cells[grid.index(mine)] >= MINE {
                return Err(BoardError::RepeatedMine(mine));
            }
            lay_mine(grid, &mut cells, mine);
            count += 1;
        }
        Ok(Self { spec: Spec::new(grid.width(), grid.height(), count)?, cells })
    }

    /// Deals uniformly among the layouts that respect `keep_clear`.
    pub fn deal(spec: Spec, keep_clear: KeepClear, rng: &mut Rng) -> Self {
        let grid = spec.grid();
        let mut candidates: Vec<u32> = (0..grid.area()).collect();
        if let KeepClear::Cell(start) | KeepClear::Opening(start) = keep_clear {
            let opening =
                keep_clear == KeepClear::Opening(start) && spec.has_room_for_opening(start);
            let block = grid.neighbours(start).filter(|_| opening).chain([start]);
            for cell in block.filter(|&cell| grid.contains(cell)) {
                candidates[grid.index(cell)] = u32::MAX;
            }
            candidates.retain(|&index| index != u32::MAX);
        }
        let mut cells = vec![0; grid.area() as usize];
        for _ in 0..spec.mines() {
            let drawn = rng.below(candidates.len() as u32) as usize;
            lay_mine(grid, &mut cells, grid.cell(candidates.swap_remove(drawn) as usize));
        }
        Self { spec, cells }
    }

    /// The size and the mine count.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// The size.
    #[inline]
    pub fn grid(&self) -> Grid {
        self.spec.grid()
    }

    /// Whether `cell` holds a mine.
    ///
    /// # Panics
    /// If `cell` is off the board.
    #[inline]
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.number(cell).is_none()
    }

    /// The number that `cell` shows when open, or `None` for a mine.
    ///
    /// # Panics
    /// If `cell` is off the board.
    #[inline]
    pub fn number(&self, cell: Cell) -> Option<u8> {
        Some(self.cells[self.grid().index(cell)]).filter(|&value| value < MINE)
    }

    /// The mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Cell> + Clone {
        let mut next = 0;
        std::iter::from_fn(move || {
            next = self.mine_from(next)? + 1;
            Some(self.grid().cell(next - 1))
        })
    }

    fn mine_from(&self, index: usize) -> Option<usize> {
        Some(index + self.cells[index..].iter().position(|&value| value >= MINE)?)
    }

    /// The 3BV: the fewest clicks that win without flags. Each opening takes one, and so does
    /// each number that touches no zero.
    pub fn bbbv(&self) -> u32 {
        let mut game = Game::new(self.clone());
        let zeros = self.grid().cells().filter(|&cell| self.number(cell) == Some(0));
        let openings =
            zeros.filter(|&zero| game.apply(Move::Open(zero)) != Outcome::Nothing).count();
        openings as u32 + self.spec.safe_cells() - game.opened()
    }
}

fn lay_mine(grid: Grid, cells: &mut [u8], mine: Cell) {
    cells[grid.index(mine)] += MINE;
    for neighbour in grid.neighbours(mine) {
        cells[grid.index(neighbour)] += 1;
    }
}

/// Writes one line a row, with `*` for a mine and `.` for a safe cell.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.grid().cells() {
            if cell.x == 0 && cell.y > 0 {
                f.write_str("\n")?;
            }
            f.write_str(if self.is_mine(cell) { "*" } else { "." })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout {}\n{self}", self.spec)
    }
}
