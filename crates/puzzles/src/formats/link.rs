//! A puzzle as the end of a link: `#puzzle=1-`, and then its JSON, packed by zlib, in URL-safe base 64.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};

use super::{Cause, Fault, json};
use crate::Puzzle;

pub const FRAGMENT: &str = "#puzzle=";
const VERSION: &str = "1";
const MOST_UNPACKED: u64 = 4 << 20;

pub fn write(puzzle: &Puzzle) -> String {
    let mut packed = Vec::new();
    let written = ZlibEncoder::new(json::write(puzzle).as_bytes(), Compression::best())
        .read_to_end(&mut packed);
    written.expect("it is all in memory");
    format!("{FRAGMENT}{VERSION}-{}", URL_SAFE_NO_PAD.encode(packed))
}

/// Punctuation that a message has left at its end is ignored.
pub fn read(link: &str) -> Result<Puzzle, Fault> {
    let damaged = || Cause::DamagedLink.at(1);
    let (_, code) = link.split_once(FRAGMENT).ok_or_else(damaged)?;
    let (version, code) = code.split_once('-').ok_or_else(damaged)?;
    if version != VERSION {
        return Err(Cause::Version.at(1));
    }
    let end = code.find(|symbol: char| !symbol.is_ascii_alphanumeric() && !"-_".contains(symbol));
    let packed =
        URL_SAFE_NO_PAD.decode(&code[..end.unwrap_or(code.len())]).map_err(|_| damaged())?;
    let mut text = String::new();
    ZlibDecoder::new(&packed[..])
        .take(MOST_UNPACKED)
        .read_to_string(&mut text)
        .map_err(|_| damaged())?;
    json::read(&text)
        .map_err(|fault| if matches!(fault.cause, Cause::Json(_)) { damaged() } else { fault })
}
