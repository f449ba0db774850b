//! EVFS, from Metasweeper: a series of EVF files.

use std::ops::Range;

use super::evf;
use crate::bytes::Reader;
use crate::error::Result;
use crate::messages::Messages;
use crate::{Format, SeriesGame};

/// The bytes of an EVF's fixed fields.
const SHORTEST_GAME: usize = 22;

/// A damaged game hides no others, but a file with no sound game is not taken for a series.
pub fn read(bytes: &[u8]) -> Result<Vec<SeriesGame>> {
    let mut reader = Reader::new(bytes);
    let version = reader.u8()?;
    if version != 0 {
        return Err(reader.fault(1, |lang| lang.file_version(version)));
    }
    let checksum = reader.u16()?;
    let mut games = Vec::new();
    loop {
        let file = next_file(&mut reader, checksum);
        let is_last = file.is_err() || reader.rest().is_empty();
        let span = file.clone().unwrap_or(bytes.len()..bytes.len());
        let replay = file.and_then(|span| {
            evf::read(&bytes[span.clone()]).map_err(|error| error.shifted(span.start))
        });
        let replay = replay.map_err(|error| error.in_game(games.len() + 1).within(Format::Evfs));
        // No real entry is so short, so the rest is not in step with the sizes.
        let is_lost = span.len() < SHORTEST_GAME;
        games.push(SeriesGame { span, replay });
        if is_last || is_lost {
            break;
        }
    }
    match &games[0].replay {
        Err(error) if games.iter().all(|game| game.replay.is_err()) => Err(error.clone()),
        _ => Ok(games),
    }
}

fn next_file(reader: &mut Reader, checksum: u32) -> Result<Range<usize>> {
    reader.cstr()?;
    let size = reader.u32()?;
    let span = reader.section(size)?.at..reader.at;
    reader.section(checksum).map(|_| span)
}
