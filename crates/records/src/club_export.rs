//! The file that a club gives a player of their own data: a line for them, and one for each game.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::record::{Record, Unreadable, parse};

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Heading {
    version: u32,
    player: Player,
}

#[derive(Deserialize)]
struct Player {
    name: String,
    #[serde(rename = "has_password")]
    _has_password: bool,
}

/// `None` if the line is not such a file's first.
pub fn player_name(line: &str) -> Option<Result<String, Unreadable>> {
    let Heading { version, player } = parse(line).ok()?;
    Some(if version > VERSION { Err(Unreadable::Newer) } else { Ok(player.name) })
}

/// The fields of an export's heading, if this is the line that holds the player's progress.
pub fn progress(line: &str) -> Option<&str> {
    #[derive(Deserialize)]
    struct Line<'a> {
        #[serde(borrow)]
        progress: &'a RawValue,
    }
    Some(parse::<Line>(line).ok()?.progress.get())
}

/// A game's record and its line. `None` for a game that is still open, or was never played.
pub fn record(line: &str) -> Result<Option<(Record, &str)>, Unreadable> {
    #[derive(Deserialize)]
    struct Game<'a> {
        #[serde(rename = "game", alias = "race", alias = "solo", alias = "progress")]
        _summary: serde::de::IgnoredAny,
        #[serde(borrow)]
        record: Option<&'a RawValue>,
    }
    let Some(line) = parse::<Game>(line)?.record.map(RawValue::get) else { return Ok(None) };
    match Record::from_line(line) {
        Err(Unreadable::Empty) => Ok(None),
        record => Ok(Some((record?, line))),
    }
}
