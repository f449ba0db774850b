//! Between records and the community's files.

use mineshaft_formats::{Content, Date, Format, Mode, Replay};
use mineshaft_play::practice::Practice;
use mineshaft_play::save::{Device, Kind};
use mineshaft_rules::{Game, Position, Tile};

use crate::fingerprint;
use crate::record::{Floor, Id, Origin, Record};

pub struct File<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
    /// Stands in for the date of a replay that has none.
    pub modified: u64,
    /// Turns a time on the player's clock into UTC.
    pub to_utc: &'a dyn Fn(u64) -> u64,
}

pub enum Opened {
    Game(Record),
    Board(Practice),
    Position(Position),
}

pub fn open(file: &File) -> Result<Opened, mineshaft_formats::Error> {
    Ok(match mineshaft_formats::read(file.bytes, Format::of_file_name(file.name))?.1 {
        Content::Replay(replay) => Opened::Game(record(replay, file)),
        Content::Board(layout, view) => {
            let is_lost =
                |view: &Position| view.grid().cells().any(|cell| view.tile(cell) == Tile::Exploded);
            let begun = view
                .filter(|view| !is_lost(view))
                .and_then(|view| Practice::from_position(layout.clone(), &view));
            Opened::Board(begun.unwrap_or_else(|| Practice::new(layout)))
        }
        other => Opened::Position(other.position()),
    })
}

fn record(replay: Replay, file: &File) -> Record {
    let in_utc = |date: Date| {
        if date.is_local() { (file.to_utc)(date.unix_ms() as u64) } else { date.unix_ms() as u64 }
    };
    Record {
        id: Id(fingerprint(file.bytes)),
        date: replay.date.map_or(file.modified, in_utc),
        mode: if replay.mode == Mode::KnownBoard { Kind::Practice } else { Kind::Classic },
        no_guess: replay.mode == Mode::NoGuess,
        daily: None,
        grade: None,
        input: vec![Device::Mouse],
        assisted: replay.assisted,
        paused: false,
        time: replay.recording.figures().time,
        score: None,
        floors: vec![Floor::of(&replay.recording, None)],
        imported: Some(Origin {
            file: file.name.into(),
            player: replay.player,
            program: replay.program,
        }),
    }
}

/// One floor of a record. A position is the one `seen`; a `.board` holds that and the mines.
pub fn content(record: &Record, floor: usize, format: Format, seen: Position) -> Option<Content> {
    let recording = record.floors.get(floor)?.recording()?;
    if matches!(format, Format::Mine | Format::Board) {
        let view = Game::from_position(recording.layout.clone(), &seen).map(|_| seen);
        return Some(Content::Board(recording.layout, view));
    }
    let mut replay = Replay::new(recording);
    replay.player =
        record.imported.as_ref().map(|origin| origin.player.clone()).unwrap_or_default();
    replay.date = Date::from_unix_ms(record.date as i64);
    // Other programs have no pause, and would take such a time at face value.
    replay.assisted = record.assisted || record.paused;
    replay.mode = match record.mode {
        Kind::Practice => Mode::KnownBoard,
        _ if record.daily.is_some() => Mode::KnownBoard,
        _ if record.no_guess => Mode::NoGuess,
        _ => Mode::Classic,
    };
    Some(Content::Replay(replay))
}
