//! `.mine` positions, which hold what a player sees.
//!
//! The first line is `WIDTHxHEIGHTxMINES`, then each row has a line: `0` to `8` for an open cell,
//! `F` or `O` for a flag, and any other letter or mark, usually `H`, for a covered cell.
//!
//! ```
//! use mineshaft_rules::{Cell, Tile};
//!
//! let position = mineshaft_formats::mine::read(b"3x2x1\nFHH\n110\n")?;
//! assert_eq!(position.tile(Cell::new(0, 0)), Tile::Flag);
//! # Ok::<(), mineshaft_formats::mine::MineError>(())
//! ```

use mineshaft_rules::{BoardError, Cell, Grid, Position, Tile};
use mineshaft_text::Lang;

use crate::messages::Messages;
use crate::{Error, text};

/// The longest file that [`read`] accepts. The largest board takes an eighth of it in UTF-16.
pub const MAX_BYTES: usize = 16 << 20;

/// A title of up to this many lines may come before the header.
const TITLE_LINES: usize = 10;
/// What spreadsheets and tables put between cells.
const SEPARATORS: [char; 3] = [',', ';', '|'];

/// Why a file holds no position. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum MineError {
    #[error("the file is larger than the limit of {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error(
        "line {line}: expected WIDTHxHEIGHTxMINES, such as 30x16x99, with sides from 1 to 1000"
    )]
    Header { line: usize },
    #[error("line {line}: {cause}")]
    Size { line: usize, cause: BoardError },
    #[error("line {line}: the row is {found} wide, but the board is {width}")]
    Ragged { line: usize, found: usize, width: u32 },
    #[error("line {line}: the file ends after {found} of {height} rows")]
    MissingRows { line: usize, found: u32, height: u32 },
    #[error("line {line}: this looks like one more row, but the header says {height}")]
    ExtraRow { line: usize, height: u32 },
    #[error("line {line}: a cell can show 0 to 8, not “{symbol}”")]
    Number { line: usize, symbol: char },
}

/// Reads a position in UTF-8 or UTF-16, with any line endings and in either letter case. Blank
/// lines, spaces, a title before the header, and notes after the grid are ignored.
pub fn read(bytes: &[u8]) -> Result<Position, MineError> {
    if bytes.len() > MAX_BYTES {
        return Err(MineError::TooLarge);
    }
    read_text(&text::decode(bytes))
}

/// Like [`read`], for text whose lines end in `\n` or `\r\n`. A program that needs only this links no
/// tables of code pages.
pub fn read_text(text: &str) -> Result<Position, MineError> {
    let mut lines = text::lines(text).filter(|(_, line)| !line.trim_matches(SEPARATORS).is_empty());
    let (first, _) = lines.clone().next().ok_or(MineError::Empty)?;
    let (mut line, [width, height, mines]) =
        find_header(&mut lines).ok_or(MineError::Header { line: first })?;
    let grid = Grid::new(width, height).map_err(|cause| MineError::Size { line, cause })?;

    let mut position = Position::covered(grid, mines);
    for y in 0..height {
        let row;
        (line, row) = lines.next().ok_or(MineError::MissingRows { line, found: y, height })?;
        let found = symbols(row).count();
        if found != width as usize {
            return Err(MineError::Ragged { line, found, width });
        }
        for (x, symbol) in (0..).zip(symbols(row)) {
            let tile = match symbol {
                '0'..='8' => Tile::Open(symbol as u8 - b'0'),
                '9' => return Err(MineError::Number { line, symbol }),
                'F' | 'O' => Tile::Flag,
                _ => Tile::Covered,
            };
            position.set(Cell::new(x, y), tile);
        }
    }
    match lines.next() {
        Some((line, next)) if is_like_row(next, width) => Err(MineError::ExtraRow { line, height }),
        _ => Ok(position),
    }
}

fn symbols(row: &str) -> impl Iterator<Item = char> + Clone {
    let is_cell = |symbol: &char| !text::is_invisible(*symbol) && !SEPARATORS.contains(symbol);
    row.chars().map(text::fold).filter(is_cell)
}

/// A row may be a cell short or long. A note has other letters, and a rule has no digit or `H`.
fn is_like_row(line: &str, width: u32) -> bool {
    let is_usual = |symbol: char| symbol.is_ascii_digit() || "HFOI?".contains(symbol);
    symbols(line).count().abs_diff(width as usize) <= 1
        && symbols(line).any(is_usual)
        && symbols(line).all(|symbol| is_usual(symbol) || "UX.*#_-".contains(symbol))
}

/// Writes a position. The format has no question marks or exploded mines, so those are covered.
/// Nor has it other grids or silent cells, which [`write()`](crate::write) refuses.
pub fn write(position: &Position) -> String {
    let rows = text::draw(position.grid(), |cell| match position.tile(cell) {
        Tile::Open(number) => text::digit(number),
        Tile::Flag => 'F',
        Tile::Covered | Tile::Question | Tile::Exploded => 'H',
    });
    format!("{}x{}\n{rows}", position.grid(), position.mines())
}

pub(crate) fn explain(error: MineError) -> Error {
    match error {
        MineError::TooLarge => Error::new(|lang| lang.file_too_large(MAX_BYTES >> 20)),
        MineError::Empty => Error::new(Lang::file_empty),
        MineError::Header { line } => Error::new(Lang::file_mine_header).at_line(line),
        MineError::Size { line, cause } => Error::of_board(cause).at_line(line),
        MineError::Ragged { line, found, width } => {
            Error::new(|lang| lang.file_ragged(found, width)).at_line(line)
        }
        MineError::MissingRows { line, found, height } => {
            Error::new(|lang| lang.file_missing_rows(found, height)).at_line(line)
        }
        MineError::ExtraRow { line, height } => {
            Error::new(|lang| lang.file_extra_row(height)).at_line(line)
        }
        MineError::Number { line, symbol } => {
            Error::new(|lang| lang.file_number(symbol)).at_line(line)
        }
    }
}

/// Reads up to the header, and gives its line and its numbers.
pub(crate) fn find_header<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Option<(usize, [u32; 3])> {
    lines.take(TITLE_LINES + 1).find_map(|(line, text)| Some((line, read_header(text)?)))
}

pub(crate) fn read_header(header: &str) -> Option<[u32; 3]> {
    let header: String = header.trim_matches(SEPARATORS).chars().map(text::fold).collect();
    let mut numbers = header.split(['X', '×', '*']).map(|number| number.trim().parse().ok());
    let header = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(header)
}
