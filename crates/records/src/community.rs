//! Between records and the community's files.

use mineshaft_engine::DATE_LIMIT;
use mineshaft_engine::given::GivenBoard;
use mineshaft_engine::log::{Device, GameId, Log, Note, Origin};
use mineshaft_engine::ruleset::{self, Dealing, Ruleset};
use mineshaft_engine::variant::GuessRule;
use mineshaft_formats::{Content, Date, Format, Mode, Replay};
use mineshaft_rules::{Game, Position, Tile};

use crate::fingerprint;
use crate::record::Record;

pub struct File<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
    /// A replay that has no date takes this one.
    pub modified: u64,
    /// Turns a time on the player's clock into UTC.
    pub to_utc: &'a dyn Fn(u64) -> u64,
}

pub enum Opened {
    Game(Log),
    Series(Vec<Result<Log, mineshaft_formats::Error>>),
    Board(GivenBoard),
    Position(Position),
}

pub fn open(file: &File) -> Result<Opened, mineshaft_formats::Error> {
    Ok(opened(mineshaft_formats::read(file.bytes, Format::of_file_name(file.name))?.1, file))
}

pub fn opened(content: Content, file: &File) -> Opened {
    match content {
        Content::Replay(replay) => Opened::Game(log(replay, file)),
        Content::Series(games) => {
            // Each has the id that it would have as a file of its own.
            let logs = games.into_iter().map(|game| {
                Ok(log(game.replay?, &File { bytes: &file.bytes[game.span], ..*file }))
            });
            Opened::Series(logs.collect())
        }
        Content::Board(layout, view) => {
            let is_lost =
                |view: &Position| view.grid().cells().any(|cell| view.tile(cell) == Tile::Exploded);
            let begun = view
                .filter(|view| !is_lost(view))
                .and_then(|view| GivenBoard::from_position(layout.clone(), &view));
            Opened::Board(begun.unwrap_or_else(|| GivenBoard::new(layout)))
        }
        other => Opened::Position(other.position()),
    }
}

pub fn log(replay: Replay, file: &File) -> Log {
    let in_utc = |date: Date| {
        if date.is_local() { (file.to_utc)(date.unix_ms() as u64) } else { date.unix_ms() as u64 }
    };
    let date = replay.date.map_or(file.modified, in_utc).min(DATE_LIMIT - 1);
    let mode = if replay.mode == Mode::KnownBoard {
        ruleset::Mode::Practice
    } else {
        ruleset::Mode::Classic
    };
    let guesses = guess_rule(replay.mode);
    let dealing = Dealing::Given { no_guess: replay.mode == Mode::NoGuess };
    let ruleset = Ruleset::new(mode, replay.recording.layout.spec(), dealing)
        .expect("both modes take given mines")
        .with_guesses(guesses);
    let origin = Origin { file: file.name.into(), player: replay.player, program: replay.program };
    let mut log =
        Log { imported: Some(origin), ..Log::new(GameId(fingerprint(file.bytes)), ruleset) };
    let notes = [Note::Date(date), Note::By(Device::Mouse)];
    let last_input = log.push_recordings(&[(replay.recording, None)], &notes, replay.assisted);
    log.push_note(last_input, Note::Clock);
    log
}

/// One floor's mines, and the position that was `seen` on it.
pub fn board(record: &Record, floor: usize, seen: Position) -> Option<Content> {
    let layout = record.game.floors.get(floor)?.recording.layout.clone();
    let view = Game::from_position(layout.clone(), &seen).map(|_| seen);
    Some(Content::Board(layout, view))
}

/// One floor's replay. A game that was played here gets the name of this device's `player`.
pub fn replay(Record { log, game, .. }: &Record, floor: usize, player: &str) -> Option<Content> {
    let mut replay = Replay::new(game.floors.get(floor)?.recording.clone());
    replay.player = log.imported.as_ref().map_or(player, |origin| &origin.player).into();
    replay.date = Date::from_unix_ms(game.date as i64);
    // Other programs have no pause, and would take such a time at face value.
    replay.assisted = game.assisted || game.paused;
    replay.mode = match log.ruleset.variant().guesses {
        _ if log.ruleset.has_known_mines() => Mode::KnownBoard,
        _ if game.grade.is_some() => Mode::NoGuess,
        GuessRule::Chance => Mode::Classic,
        GuessRule::Mercy => Mode::Mercy,
        GuessRule::Strict => Mode::Strict,
    };
    Some(Content::Replay(replay))
}

pub fn guess_rule(mode: Mode) -> GuessRule {
    match mode {
        Mode::Mercy => GuessRule::Mercy,
        Mode::Strict => GuessRule::Strict,
        _ => GuessRule::Chance,
    }
}
