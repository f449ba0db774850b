//! Recorded games: their stored form, their statistics, and their playback. It knows no DOM and no
//! database, so all of it is tested natively. This crate is internal to Mineshaft.

pub mod backup;
pub mod calendar;
pub mod charts;
pub mod editor;
pub mod errand;
pub mod exchange;
pub mod history;
pub mod index;
mod logged;
pub mod receipt;
pub mod record;
pub mod standings;
pub mod timeline;
pub mod wording;

/// FNV-1a, taken a word at a time. Stored ids and checksums depend on it.
fn fingerprint(bytes: &[u8]) -> u64 {
    let (words, rest) = bytes.as_chunks();
    let parts = words
        .iter()
        .map(|&word| u64::from_le_bytes(word))
        .chain(rest.iter().map(|&byte| byte.into()));
    parts.fold(0xcbf2_9ce4_8422_2325, |hash, part| {
        (hash ^ part).wrapping_mul(0x0100_0000_01b3).rotate_left(29)
    })
}
