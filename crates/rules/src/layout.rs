use std::fmt;

use crate::{BoardError, Cell, Game, Grid, GridKind, Move, Outcome, Rng, Spec};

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

/// Where the mines lie, and which safe cells are silent.
#[derive(Clone, PartialEq, Eq)]
pub struct Layout {
    spec: Spec,
    /// For each cell, its adjacent mines, plus `MINE` if it is one. Or it is `SILENT`.
    cells: Vec<u8>,
}

const MINE: u8 = 0x10;
const SILENT: u8 = 0x0f;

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
        Ok(Self { spec: Spec::on(grid, count)?, cells })
    }

    /// Deals uniformly among the layouts that respect `keep_clear`.
    pub fn deal(spec: Spec, keep_clear: KeepClear, rng: &mut Rng) -> Self {
        let grid = spec.grid();
        let mut candidates: Vec<u32> = (0..grid.area()).collect();
        if let KeepClear::Cell(start) | KeepClear::Opening(start) = keep_clear {
            let opening =
                keep_clear == KeepClear::Opening(start) && spec.has_room_for_opening(start);
            let mut block = vec![start];
            if opening {
                block.extend(grid.neighbours(start));
            }
            for cell in block.into_iter().filter(|&cell| grid.contains(cell)) {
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

    /// Takes a safe cell's number away. A mine stays as it is.
    ///
    /// # Panics
    /// If `cell` is off the board.
    pub fn silence(&mut self, cell: Cell) {
        if !self.is_mine(cell) {
            self.cells[self.spec.grid().index(cell)] = SILENT;
        }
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
        self.cells[self.grid().index(cell)] >= MINE
    }

    /// Whether `cell` is safe but shows no number.
    ///
    /// # Panics
    /// If `cell` is off the board.
    #[inline]
    pub fn is_silent(&self, cell: Cell) -> bool {
        self.cells[self.grid().index(cell)] == SILENT
    }

    /// The mines among `cell`'s neighbours, or `None` if it is a mine or silent.
    ///
    /// # Panics
    /// If `cell` is off the board.
    #[inline]
    pub fn clue(&self, cell: Cell) -> Option<u8> {
        Some(self.cells[self.grid().index(cell)]).filter(|&value| value < SILENT)
    }

    /// The number that `cell` shows when open, or `None` for a mine. A silent cell is as blank as
    /// a 0, and [`Layout::clue`] tells the two apart.
    ///
    /// # Panics
    /// If `cell` is off the board.
    #[inline]
    pub fn number(&self, cell: Cell) -> Option<u8> {
        match self.cells[self.grid().index(cell)] {
            MINE.. => None,
            SILENT => Some(0),
            number => Some(number),
        }
    }

    /// The mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Cell> + Clone {
        let mut next = 0;
        std::iter::from_fn(move || {
            next = self.mine_from(next)? + 1;
            Some(self.grid().cell(next - 1))
        })
    }

    /// Whether any cell is silent.
    pub fn has_silent_cells(&self) -> bool {
        self.cells.contains(&SILENT)
    }

    fn mine_from(&self, index: usize) -> Option<usize> {
        Some(index + self.cells[index..].iter().position(|&value| value >= MINE)?)
    }

    /// The 3BV: the fewest clicks that win without flags. Each opening takes one, and so does
    /// each other safe cell that touches no zero.
    pub fn bbbv(&self) -> u32 {
        let mut game = Game::new(self.clone());
        let zeros = self.grid().cells().filter(|&cell| self.clue(cell) == Some(0));
        let openings =
            zeros.filter(|&zero| game.apply(Move::Open(zero)) != Outcome::Nothing).count();
        openings as u32 + self.spec.safe_cells() - game.opened()
    }
}

fn lay_mine(grid: Grid, cells: &mut [u8], mine: Cell) {
    cells[grid.index(mine)] += MINE;
    let mut count = |neighbour| cells[grid.index(neighbour)] += 1;
    match grid.kind {
        // With the kind spelled out, the compiler unrolls the loop.
        GridKind::Square => {
            Grid { kind: GridKind::Square, ..grid }.neighbours(mine).for_each(&mut count)
        }
        _ => grid.neighbours(mine).for_each(count),
    }
}

/// Writes one line a row, with `*` for a mine, `-` for a silent cell and `.` for any other.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.grid().cells() {
            if cell.x == 0 && cell.y > 0 {
                f.write_str("\n")?;
            }
            f.write_str(match self.cells[self.grid().index(cell)] {
                MINE.. => "*",
                SILENT => "-",
                _ => ".",
            })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout {}\n{self}", self.spec)
    }
}
