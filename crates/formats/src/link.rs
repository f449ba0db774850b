//! `?b=…&m=…` links, which hold a whole layout.
//!
//! `b` is `1`, `2` or `3` for 9x9, 16x16 or 30x16; otherwise it is the width and the height in
//! decimal, padded with zeros to one length. `m` is the mine bitmap, row by row, five cells to a
//! base-32 digit, high bit first.

use mineshaft_rules::{BoardError, Grid, Layout, Spec};

const CELLS_PER_DIGIT: usize = 5;

/// Why a link holds no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// `b` is not a size.
    #[error("b must be 1, 2, 3, or a width and a height of equal length, each from 1 to 1000")]
    Size,
    /// `m` holds something other than base-32 digits.
    #[error("m may hold only 0-9 and a-v, not {0:?}")]
    Character(char),
    /// `m` is too short or too long for the size.
    #[error("a {grid} board needs {expected} characters in m, not {found}")]
    Length {
        /// The size that `b` gives.
        grid: Grid,
        /// The length that fits it.
        expected: usize,
        /// The length of `m`.
        found: usize,
    },
    /// The size or the mines break the rules.
    #[error(transparent)]
    Board(#[from] BoardError),
}

/// Reads the values of `b` and `m`, in either letter case and ignoring space around them.
pub fn read(b: &str, m: &str) -> Result<Layout, LinkError> {
    let grid = read_size(b.trim())?;
    let digits = m
        .trim()
        .chars()
        .map(|symbol| symbol.to_digit(32).ok_or(LinkError::Character(symbol)))
        .collect::<Result<Vec<u32>, _>>()?;
    let expected = (grid.area() as usize).div_ceil(CELLS_PER_DIGIT);
    if digits.len() != expected {
        return Err(LinkError::Length { grid, expected, found: digits.len() });
    }
    let mines = (0..expected * CELLS_PER_DIGIT)
        .filter(|bit| digits[bit / CELLS_PER_DIGIT] & (0b10000 >> (bit % CELLS_PER_DIGIT)) != 0);
    Ok(Layout::new(grid, mines.map(|bit| grid.cell(bit)))?)
}

fn read_size(b: &str) -> Result<Grid, LinkError> {
    match b {
        "1" => Ok(Spec::EASY.grid()),
        "2" => Ok(Spec::NORMAL.grid()),
        "3" => Ok(Spec::HARD.grid()),
        _ if b.len().is_multiple_of(2) && b.bytes().all(|byte| byte.is_ascii_digit()) => {
            let (width, height) = b.split_at(b.len() / 2);
            let side = |text: &str| text.parse().map_err(|_| LinkError::Size);
            Ok(Grid::new(side(width)?, side(height)?)?)
        }
        _ => Err(LinkError::Size),
    }
}
