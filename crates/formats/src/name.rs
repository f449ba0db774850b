//! Names in files, whose code page is seldom declared.

use encoding_rs::{GBK, WINDOWS_1252};

const MAX_BYTES: usize = 1_000;
const MAX_CHARACTERS: usize = 200;

/// Reads UTF-8, GBK or Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let (bytes, cut) = (&bytes[..bytes.len().min(MAX_BYTES)], bytes.len() > MAX_BYTES);
    if str::from_utf8(bytes).map_or_else(|error| cut && error.error_len().is_none(), |_| true) {
        return clean(&String::from_utf8_lossy(bytes));
    }
    let western = WINDOWS_1252.decode_without_bom_handling(bytes).0;
    match GBK.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(chinese) if !looks_western(&western) => clean(&chinese),
        _ => clean(&western),
    }
}

/// One line of plain text, with nothing that a terminal obeys or that reorders what follows.
pub fn clean(name: &str) -> String {
    let is_hidden = |symbol: char| {
        symbol.is_control()
            || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let plain = name.chars().map(|symbol| if is_hidden(symbol) { ' ' } else { symbol });
    plain.take(MAX_CHARACTERS).collect::<String>().trim().into()
}

/// Many Western names are also valid GBK. But Chinese read as Windows-1252 gives symbols, long runs
/// of accents, and capitals in the middle of words.
fn looks_western(text: &str) -> bool {
    let words = text.split(|symbol: char| {
        symbol.is_ascii() && !symbol.is_ascii_alphabetic() || "‘’´–".contains(symbol)
    });
    words.filter(|word| !word.is_ascii()).all(|word| {
        let letters: Vec<char> = word.chars().collect();
        let odd_capital = letters.windows(2).any(|pair| {
            let after_small = pair[0].is_lowercase() && pair[0] != 'ß' && pair[1].is_uppercase();
            after_small && !(pair[0].is_ascii() && pair[1].is_ascii())
        });
        let has_small = letters.iter().any(|&letter| letter.is_lowercase() && letter != 'ß');
        let late_capital =
            letters[1..].iter().any(|letter| !letter.is_ascii() && letter.is_uppercase());
        let accents = letters.split(char::is_ascii).map(<[char]>::len).max().unwrap_or(0);
        let has_plain = letters.iter().any(char::is_ascii);
        letters.iter().all(|&letter| letter.is_alphabetic() && !"ªºµƒˆ".contains(letter))
            && accents <= 3
            && has_plain
            && !odd_capital
            && !(has_small && late_capital)
    })
}
