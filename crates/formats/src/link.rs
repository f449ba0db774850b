//! `?b=…&m=…` links, which hold a whole layout.
//!
//! `b` is `1`, `2` or `3` for 9x9, 16x16 or 30x16; otherwise it is the width and the height in
//! decimal, padded with zeros to one length. `m` is the mine bitmap, row by row, five cells to a
//! base-32 digit, high bit first.

use mineshaft_rules::{BoardError, Grid, Layout, Spec};

use crate::Error;
use crate::messages::Messages;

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

/// Writes `b=…&m=…`.
pub fn write(layout: &Layout) -> String {
    let grid = layout.grid();
    let standard =
        [Spec::EASY, Spec::NORMAL, Spec::HARD].iter().position(|spec| spec.grid() == grid);
    let (width, height) = (grid.width(), grid.height());
    let length = width.max(height).ilog10() as usize + 1;
    let b = standard.map_or_else(
        || format!("{width:0length$}{height:0length$}"),
        |index| (index + 1).to_string(),
    );
    let mut digits = vec![0; (grid.area() as usize).div_ceil(CELLS_PER_DIGIT)];
    for bit in layout.mines().map(|mine| grid.index(mine)) {
        digits[bit / CELLS_PER_DIGIT] |= 0b10000 >> (bit % CELLS_PER_DIGIT);
    }
    let m: String = digits.into_iter().filter_map(|digit| char::from_digit(digit, 32)).collect();
    format!("b={b}&m={m}")
}

/// Reads the first link in some text, such as a pasted address or an internet shortcut.
pub(crate) fn find(text: &str) -> Result<Layout, Error> {
    let value = |key| {
        parameter(text, key).ok_or_else(|| Error::new(|lang| lang.file_missing(format!("{key}="))))
    };
    read(value("b")?, value("m")?).map_err(|error| match error {
        LinkError::Board(error) => Error::of_board(error),
        LinkError::Size => Error::new(|lang| lang.bad_link_size(Grid::MAX_SIDE)),
        LinkError::Character(symbol) => {
            Error::new(|lang| lang.bad_link_character(symbol.escape_debug()))
        }
        LinkError::Length { grid, expected, found } => {
            Error::new(|lang| lang.bad_link_length(grid.width(), grid.height(), expected, found))
        }
    })
}

pub(crate) fn parameter<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let pairs =
        text.split(|symbol: char| symbol.is_whitespace() || "?&;#\"'<>\u{feff}".contains(symbol));
    pairs
        .filter_map(|pair| pair.split_once('='))
        .find(|pair| pair.0.eq_ignore_ascii_case(key))
        .map(|pair| pair.1)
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
