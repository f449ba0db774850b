use crate::{Cell, Grid};

/// Why a size, a mine count or a list of mines makes no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The width is 0 or above [`Grid::MAX_SIDE`].
    #[error("the width must be from 1 to {max}, not {0}", max = Grid::MAX_SIDE)]
    Width(u32),
    /// The height is 0 or above [`Grid::MAX_SIDE`].
    #[error("the height must be from 1 to {max}, not {0}", max = Grid::MAX_SIDE)]
    Height(u32),
    /// No safe cell would be left.
    #[error("a {grid} board holds from 0 to {max} mines, not {requested}", max = grid.max_mines())]
    TooManyMines {
        /// The board's size.
        grid: Grid,
        /// The mine count that was asked for.
        requested: u32,
    },
    /// A side of a torus is below 3, so that a cell would have one neighbour twice.
    #[error("each side of a torus must be 3 or more, but the board is {0}")]
    SmallTorus(Grid),
    /// A mine lies outside the grid.
    #[error("the mine at {0} is off the board")]
    MineOffBoard(Cell),
    /// The same cell is listed twice.
    #[error("the mine at {0} is listed twice")]
    RepeatedMine(Cell),
}
