//! Text files as people save them.

use std::borrow::Cow;

use mineshaft_rules::{Cell, Grid};

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, and anything else as Latin-1. The
/// file must begin with ASCII, which is how UTF-16 without a mark is told.
pub fn decode(bytes: &[u8]) -> String {
    let bytes = without_utf16(bytes);
    let text = str::from_utf8(&bytes)
        .map_or_else(|_| bytes.iter().map(|&byte| char::from(byte)).collect(), String::from);
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether the file begins without the control characters that every binary format has early on.
pub fn is_text(bytes: &[u8]) -> bool {
    let sample = without_utf16(&bytes[..bytes.len().min(512)]);
    !sample.iter().any(|byte| matches!(byte, 0..=8 | 14..=25))
}

/// Turns UTF-16 into UTF-8, and drops a byte order mark. Other encodings are left as they are.
pub fn without_utf16(bytes: &[u8]) -> Cow<'_, [u8]> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let symbols = char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair)));
        let text: String =
            symbols.map(|symbol| symbol.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
        Cow::Owned(text.into())
    };
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => rest.into(),
        [0xff, 0xfe, rest @ ..] | rest @ [9..=126, 0, 9..=126, 0, ..] => {
            utf16(rest, u16::from_le_bytes)
        }
        [0xfe, 0xff, rest @ ..] | rest @ [0, 9..=126, 0, 9..=126, ..] => {
            utf16(rest, u16::from_be_bytes)
        }
        _ => bytes.into(),
    }
}

/// Like [`lines`], for a file whose names may be in any code page.
pub struct ByteLines<'a> {
    rest: &'a [u8],
    /// That of the line last returned, from 1.
    pub number: usize,
}

impl<'a> ByteLines<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, number: 0 }
    }
}

impl<'a> Iterator for ByteLines<'a> {
    type Item = &'a [u8];

    #[inline]
    fn next(&mut self) -> Option<&'a [u8]> {
        while !self.rest.is_empty() {
            let length = memchr::memchr2(b'\n', b'\r', self.rest);
            let (line, rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
            self.rest = match rest {
                [b'\r', b'\r', b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | [_, rest @ ..] => {
                    rest
                }
                [] => rest,
            };
            self.number += 1;
            let line = trim(line);
            if !line.is_empty() {
                return Some(line);
            }
        }
        None
    }
}

/// Beyond ASCII, only whole UTF-8 spaces go, so that no GBK name loses a byte.
#[inline]
fn trim(line: &[u8]) -> &[u8] {
    let line = line.trim_ascii();
    let is_plain = |end: Option<&u8>| end.is_none_or(u8::is_ascii_graphic);
    if is_plain(line.first()) && is_plain(line.last()) {
        return line;
    }
    str::from_utf8(line).map_or(line, |line| line.trim_matches(is_invisible).as_bytes())
}

fn is_invisible(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// The lines that are not blank, trimmed, each with its number from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..)
        .zip(text.split('\n').map(|line| line.trim_matches(is_invisible)))
        .filter(|(_, line)| !line.is_empty())
}

/// A line for each row.
pub fn draw(grid: Grid, symbol: impl Fn(Cell) -> char) -> String {
    let ending = |cell: Cell| (cell.x + 1 == grid.width()).then_some('\n');
    grid.cells().flat_map(|cell| [symbol(cell)].into_iter().chain(ending(cell))).collect()
}

pub fn digit(number: u8) -> char {
    char::from(b'0' + number.min(9))
}

/// Upper case, with the full-width forms of a Chinese keyboard as plain ASCII.
pub fn fold(symbol: char) -> char {
    let plain = match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        _ => symbol,
    };
    plain.to_ascii_uppercase()
}
