//! Text files as people save them.

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, and anything else as Latin-1. The
/// file must begin with ASCII, which is how UTF-16 without a mark is told.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>(),
        )
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            str::from_utf8(bytes)
                .map_or_else(|_| bytes.iter().map(|&byte| char::from(byte)).collect(), String::from)
        }
    };
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// The lines that are not blank, trimmed, each with its number from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let invisible = |symbol: char| {
        symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}' | '\u{1a}')
    };
    (1..)
        .zip(text.split('\n').map(move |line| line.trim_matches(invisible)))
        .filter(|(_, line)| !line.is_empty())
}

/// Upper case, with the full-width forms of a Chinese keyboard as plain ASCII.
pub fn fold(symbol: char) -> char {
    let plain = match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        _ => symbol,
    };
    plain.to_ascii_uppercase()
}
