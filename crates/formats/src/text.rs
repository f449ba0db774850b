//! Text files as people save them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use mineshaft_rules::{Cell, Grid};

/// The text, with `\n` for every kind of line ending.
pub fn decode(bytes: &[u8]) -> String {
    let text = unmarked_encoding(bytes).decode(bytes).0;
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether the file begins without the control characters that every binary format has early on.
pub fn is_text(bytes: &[u8]) -> bool {
    let sample = without_utf16(&bytes[..bytes.len().min(512)]);
    !sample.iter().any(|byte| matches!(byte, 0..=8 | 14..=25))
}

/// Turns UTF-16 into UTF-8, and drops a byte order mark. Other encodings are left as they are.
pub fn without_utf16(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0)) {
        (encoding, mark) if encoding.is_ascii_compatible() => bytes[mark..].into(),
        (encoding, _) => encoding.decode(bytes).0.into_owned().into_bytes().into(),
    }
}

/// The encoding of a file with no byte order mark. Every text format begins with ASCII.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [9..=126, 0, 9..=126, 0, ..] => UTF_16LE,
        [0, 9..=126, 0, 9..=126, ..] => UTF_16BE,
        _ if Encoding::utf8_valid_up_to(bytes) == bytes.len() => UTF_8,
        _ => WINDOWS_1252,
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

    /// Takes the next line if `read` knows it, and gives what follows its ending.
    #[inline(always)]
    pub fn next_if<T>(
        &mut self,
        read: impl FnOnce(&'a [u8]) -> Option<(T, &'a [u8])>,
    ) -> Option<T> {
        let (value, rest) = read(self.rest)?;
        self.rest = rest;
        self.number += 1;
        Some(value)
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

pub fn is_invisible(symbol: char) -> bool {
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
