//! Stored games and their statistics. It knows no DOM, database or coach, so all of it is tested
//! natively. This crate is internal to Mineshaft.

pub mod calendar;
pub mod challenge;
pub mod charts;
mod club_export;
pub mod community;
pub mod copies;
pub mod counters;
pub mod csv;
pub mod evening;
pub mod export;
pub mod history;
pub mod index;
pub mod json_position;
pub mod medals;
pub mod messages;
pub mod modes;
pub mod position_link;
pub mod record;
pub mod result;
pub mod series;
pub mod statistics;
pub mod summary;
pub mod trends;
pub mod tries;
pub mod typed_position;
pub mod version_1;
pub mod wording;

/// FNV-1a, taken a word at a time. Stored ids and checksums depend on it.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let (words, rest) = bytes.as_chunks();
    let parts = words
        .iter()
        .map(|&word| u64::from_le_bytes(word))
        .chain(rest.iter().map(|&byte| byte.into()));
    parts.fold(0xcbf2_9ce4_8422_2325, |hash, part| {
        (hash ^ part).wrapping_mul(0x0100_0000_01b3).rotate_left(29)
    })
}
