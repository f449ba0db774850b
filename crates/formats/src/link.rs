//! `?b=…&m=…` links, which hold a whole layout.
//!
//! `b` is `1`, `2` or `3` for 9x9, 16x16 or 30x16; otherwise it is the width and the height in
//! decimal, padded with zeros to one length, though some tools leave a shorter width unpadded. `m`
//! is the mine bitmap, row by row, five cells to a base-32 digit, high bit first. A board with no
//! mines may have no `m`.
//!
//! Mineshaft adds two keys, and only where they are needed. `grid` names the [`GridKind`], and
//! `rubble` is the bitmap of the silent cells.

use mineshaft_rules::{BoardError, Cell, Grid, GridKind, Layout, Spec};
use mineshaft_text::Lang;

use crate::Error;
use crate::messages::Messages;

const CELLS_PER_DIGIT: usize = 5;

/// Why a link holds no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// `b` is not a size.
    #[error("b must be 1, 2, 3, or a width and a height, each from 1 to 1000")]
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
    /// `grid` is not the name of a [`GridKind`].
    #[error("grid must be square, hex, torus, knight or cross")]
    Grid,
    /// `rubble` is not a bitmap of safe cells.
    #[error("rubble must be written like m, and may mark only safe cells")]
    Rubble,
}

/// Reads the values of `b` and `m`, in either letter case and ignoring space around them.
pub fn read(b: &str, m: &str) -> Result<Layout, LinkError> {
    let b = b.trim();
    let m = m.trim();
    let half = b.len() / 2;
    read_mines(read_size(b, half), m).or_else(|error| {
        // An unpadded width, such as that of 9x100, is told by the length of the mines.
        let splits = (1..half).filter(|&split| b.as_bytes()[split] != b'0');
        splits.rev().find_map(|split| read_mines(read_size(b, split), m).ok()).ok_or(error)
    })
}

/// Like [`read`], with the values of `grid` and `rubble` too. A key that is absent is empty.
pub fn read_variant(b: &str, m: &str, grid: &str, rubble: &str) -> Result<Layout, LinkError> {
    let square = read(b, m)?;
    let kind = match grid.trim() {
        "" => GridKind::Square,
        name => GridKind::named(name).ok_or(LinkError::Grid)?,
    };
    let grid = square.grid().with_kind(kind)?;
    let mut layout = Layout::new(grid, square.mines())?;
    for cell in read_cells(grid, rubble.trim()).map_err(|_| LinkError::Rubble)? {
        if !grid.contains(cell) || layout.is_mine(cell) {
            return Err(LinkError::Rubble);
        }
        layout.silence(cell);
    }
    Ok(layout)
}

fn read_mines(grid: Result<Grid, LinkError>, m: &str) -> Result<Layout, LinkError> {
    Ok(Layout::new(grid?, read_cells(grid?, m)?)?)
}

fn read_cells(grid: Grid, m: &str) -> Result<impl Iterator<Item = Cell>, LinkError> {
    let digits = m
        .chars()
        .map(|symbol| symbol.to_digit(32).ok_or(LinkError::Character(symbol)))
        .collect::<Result<Vec<u32>, _>>()?;
    let expected = (grid.area() as usize).div_ceil(CELLS_PER_DIGIT);
    if digits.len() != expected && !digits.is_empty() {
        return Err(LinkError::Length { grid, expected, found: digits.len() });
    }
    let bits = (0..digits.len() * CELLS_PER_DIGIT).filter(move |bit| {
        digits[bit / CELLS_PER_DIGIT] & (0b10000 >> (bit % CELLS_PER_DIGIT)) != 0
    });
    Ok(bits.map(move |bit| grid.cell(bit)))
}

/// Writes `b=…&m=…`, and then `grid` and `rubble` if the board needs them.
pub fn write(layout: &Layout) -> String {
    let grid = layout.grid();
    let standard = [Spec::EASY, Spec::NORMAL, Spec::HARD]
        .iter()
        .position(|spec| spec.grid().with_kind(grid.kind()) == Ok(grid));
    let (width, height) = (grid.width(), grid.height());
    let length = width.max(height).ilog10() as usize + 1;
    let b = standard.map_or_else(
        || format!("{width:0length$}{height:0length$}"),
        |index| (index + 1).to_string(),
    );
    let mut link = format!("b={b}&m={}", write_cells(grid, |cell| layout.is_mine(cell)));
    if grid.kind() != GridKind::Square {
        link = format!("{link}&grid={}", grid.kind());
    }
    if layout.has_silent_cells() {
        link = format!("{link}&rubble={}", write_cells(grid, |cell| layout.is_silent(cell)));
    }
    link
}

fn write_cells(grid: Grid, is_set: impl Fn(Cell) -> bool) -> String {
    let mut digits = vec![0; (grid.area() as usize).div_ceil(CELLS_PER_DIGIT)];
    for bit in grid.cells().filter(|&cell| is_set(cell)).map(|cell| grid.index(cell)) {
        digits[bit / CELLS_PER_DIGIT] |= 0b10000 >> (bit % CELLS_PER_DIGIT);
    }
    digits.into_iter().filter_map(|digit| char::from_digit(digit, 32)).collect()
}

/// Reads the first link in some text, such as a pasted address or an internet shortcut.
pub(crate) fn find(text: &str) -> Result<Layout, Error> {
    let b = parameter(text, "b").ok_or_else(|| Error::new(|lang| lang.file_missing("b=")))?;
    let [m, grid, rubble] =
        ["m", "grid", "rubble"].map(|key| parameter(text, key).unwrap_or_default());
    read_variant(b, m, grid, rubble).map_err(|error| match error {
        LinkError::Grid => Error::new(Lang::bad_link_grid),
        LinkError::Rubble => Error::new(Lang::bad_link_rubble),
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

/// A lone `b=` counts only as the whole text or in an address, since any note might hold one.
pub(crate) fn is_in(text: &str) -> bool {
    let is_lone = text.split_whitespace().count() == 1 || text.contains("?b=");
    parameter(text, "m").is_some() || is_lone && parameter(text, "b").is_some()
}

fn parameter<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let pairs =
        text.split(|symbol: char| symbol.is_whitespace() || "?&;#\"'<>\u{feff}".contains(symbol));
    pairs
        .filter_map(|pair| pair.split_once('='))
        .find(|pair| pair.0.eq_ignore_ascii_case(key))
        .map(|pair| pair.1)
}

/// The first `split` digits are the width.
fn read_size(b: &str, split: usize) -> Result<Grid, LinkError> {
    match b {
        "1" => Ok(Spec::EASY.grid()),
        "2" => Ok(Spec::NORMAL.grid()),
        "3" => Ok(Spec::HARD.grid()),
        _ if b.bytes().all(|byte| byte.is_ascii_digit()) => {
            let (width, height) = b.split_at(split);
            let side = |text: &str| text.parse().map_err(|_| LinkError::Size);
            Ok(Grid::new(side(width)?, side(height)?)?)
        }
        _ => Err(LinkError::Size),
    }
}
