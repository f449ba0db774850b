//! MBF and ABF: a list of mines, as bytes or as those bytes in hexadecimal.

use mineshaft_rules::Layout;
use mineshaft_text::Lang;

use crate::bytes::{Reader, small_board};
use crate::error::Result;
use crate::messages::Messages;
use crate::text;

/// The longest list, in UTF-16 hexadecimal with spaces.
const MAX_TEXT: usize = 1 << 20;

pub fn read(bytes: &[u8]) -> Result<Layout> {
    // Every text file is tried as a list first, and a replay's colons spare it the decoding.
    let may_be_hex = bytes.len() <= MAX_TEXT && text::is_text(bytes) && !bytes.contains(&b':');
    let text = if may_be_hex { text::decode(bytes) } else { String::new() };
    if !is_hex(&text) {
        return read_bytes(bytes);
    }
    let digits: Vec<u8> =
        text.chars().filter_map(|symbol| Some(symbol.to_digit(16)? as u8)).collect();
    read_bytes(&digits.as_chunks().0.iter().map(|[high, low]| high << 4 | low).collect::<Vec<_>>())
}

pub fn is_hex(text: &str) -> bool {
    let mut words = text::lines(text).flat_map(|(_, line)| line.split_whitespace());
    text.len() >= 8
        && words.clone().next().is_some()
        && words
            .all(|word| word.len() % 2 == 0 && word.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

fn read_bytes(bytes: &[u8]) -> Result<Layout> {
    let mut reader = Reader::new(bytes);
    let layout = reader.board(0)?;
    if reader.rest().is_empty() {
        Ok(layout)
    } else {
        Err(reader.fault(0, Lang::file_trailing_bytes))
    }
}

pub fn write(layout: &Layout) -> Result<Vec<u8>> {
    let (width, height, mines) = small_board(layout)?;
    let pairs = layout.mines().flat_map(|mine| [mine.x as u8, mine.y as u8]);
    Ok([width, height].into_iter().chain(mines.to_be_bytes()).chain(pairs).collect())
}
