//! Names in files, whose code page is seldom declared.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

const MAX_BYTES: usize = 1_000;
const MAX_CHARACTERS: usize = 200;
/// Three Chinese characters.
const SHORT: usize = 6;

pub fn decode(bytes: &[u8]) -> String {
    decode_from(bytes, b"")
}

/// `country` is whatever the file says of the player's. A two-letter code helps the detector.
pub fn decode_from(bytes: &[u8], country: &[u8]) -> String {
    let is_whole = bytes.len() <= MAX_BYTES;
    let bytes = &bytes[..bytes.len().min(MAX_BYTES)];
    // Most are plain, and the detector takes far longer than reading a whole replay's header.
    if let Ok(name) = str::from_utf8(bytes) {
        return clean(name);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_whole);
    let country = country.trim_ascii().to_ascii_lowercase();
    let domain = match &country[..] {
        b"xx" => likely_country(bytes),
        code @ [b'a'..=b'z', b'a'..=b'z'] => Some(code),
        _ => likely_country(bytes),
    };
    let encoding = detector.guess(domain, Utf8Detection::Allow);
    clean(&encoding.decode_without_bom_handling(bytes).0)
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

/// A short name gives the detector too little to go on: it reads 李明 as Japanese. Most such names
/// in replays are Chinese, unless they are Latin words with accents.
fn likely_country(name: &[u8]) -> Option<&'static [u8]> {
    let beyond_ascii = name.iter().filter(|byte| !byte.is_ascii()).count();
    let letters = name.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
    let has_accent =
        name.windows(2).any(|pair| !pair[0].is_ascii() && pair[1].is_ascii_lowercase())
            || name.split(u8::is_ascii).any(|run| run.len() == 1);
    let is_latin = has_accent && letters > 1;
    (beyond_ascii <= SHORT && !is_latin).then_some(b"cn")
}
