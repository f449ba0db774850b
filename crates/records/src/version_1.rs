//! Reads the records and exported saves of version 1 as logs. Field names are the stored format.

use mineshaft_engine::bitmap::from_text;
use mineshaft_engine::board::{Grade, StoredSpec};
use mineshaft_engine::daily::Day;
use mineshaft_engine::given::GivenBoard;
use mineshaft_engine::log::{Device, GameId, Log, Note, Origin, path, ruleset_of_version_1};
use mineshaft_engine::misfit::{Cause, Misfit};
use mineshaft_engine::ruleset::{Dealing, Mode, Ruleset};
use mineshaft_engine::{Date, Millis};
use mineshaft_rules::{Cell, Recording};
use serde::Deserialize;

use crate::record::{Record, Unreadable, parse};

/// Its `score` and `grade` are not read, since they follow from the moves.
#[derive(Deserialize)]
struct OldRecord {
    id: GameId,
    date: Date,
    mode: String,
    daily: Option<Day>,
    no_guess: bool,
    input: Vec<Device>,
    assisted: bool,
    paused: bool,
    time: u32,
    imported: Option<Origin>,
    floors: Vec<OldFloor>,
}

#[derive(Deserialize)]
struct OldFloor {
    board: StoredSpec,
    layout: String,
    stairs: Option<[u32; 2]>,
    cell_size: u32,
    question_marks: bool,
    click_chords: bool,
    inputs: String,
}

#[derive(Deserialize)]
struct OldSave {
    id: u32,
    mode: String,
    board: StoredSpec,
    chunks: Vec<String>,
}

/// The settings that a save of version 1 left to be read at each deal.
#[derive(Default, Deserialize)]
struct OldSettings {
    dealing: Option<String>,
    grade: Option<Grade>,
}

pub fn record(json: &str) -> Result<Record, Unreadable> {
    let old: OldRecord = parse(json)?;
    let floors: Option<Vec<_>> = old.floors.iter().map(OldFloor::read).collect();
    let floors = floors.filter(|floors| !floors.is_empty()).ok_or(Unreadable::Damaged)?;
    let read = |daily| Record::of(old.log(&floors, daily)?);
    match read(old.daily) {
        // Here the day was only a label, so the game is still a game without it.
        Err(Unreadable::Misfit(Misfit { cause: Cause::NotTheDaily, .. })) => read(None),
        read => read,
    }
    // The log's lines are not the file's, so their numbers would mislead.
    .map_err(
        |error| if let Unreadable::Misfit(misfit) = error { misfit.cause.into() } else { error },
    )
}

/// `settings` are those of the same export.
pub fn save(json: &str, settings: &str) -> Result<Log, Unreadable> {
    let (old, settings): (OldSave, OldSettings) =
        (parse(json)?, parse(settings).unwrap_or_default());
    let (lines, no_guess) = (old.chunks.concat(), settings.dealing.as_deref() != Some("classic"));
    let ruleset = ruleset_of_version_1(&old.mode, old.board.0, &lines, no_guess, settings.grade)?;
    Ok(Log { lines, ..Log::new(GameId(old.id.into()), ruleset) })
}

impl OldRecord {
    fn log(&self, floors: &[(Recording, Option<Cell>)], daily: Option<Day>) -> Result<Log, Cause> {
        let mode = Mode::named(&self.mode).ok_or(Cause::ImpossibleRuleset)?;
        let dealing = match daily {
            _ if mode == Mode::Practice || self.imported.is_some() => {
                Dealing::Given { no_guess: self.no_guess }
            }
            Some(day) => Dealing::Daily(day),
            None if self.no_guess || mode == Mode::Endless => Dealing::NoGuess(None),
            None => Dealing::Random { opening: false },
        };
        let first = &floors[0].0;
        if first.head_start.is_some() && mode != Mode::Practice {
            return Err(Cause::ImpossibleDeal);
        }
        let ruleset = Ruleset::new(mode, first.layout.spec(), dealing)?;
        let mut log = Log { imported: self.imported.clone(), ..Log::new(self.id, ruleset) };
        let mut notes = vec![Note::Date(self.date)];
        notes.extend(
            self.input.iter().copied().map(Note::By).chain(self.paused.then_some(Note::Pause)),
        );
        let last_input = log.push_recordings(floors, &notes, self.assisted);
        // An unfinished game's clock may have run on. A finished game's time ignores this.
        let stated = if self.imported.is_some() { 0 } else { Millis::from(self.time) };
        log.push_note(last_input.max(stated), Note::Clock);
        Ok(log)
    }
}

impl OldFloor {
    fn read(&self) -> Option<(Recording, Option<Cell>)> {
        let board = GivenBoard::from_text(&self.layout, self.board.0)?;
        let mut recording = Recording::new(board.layout().clone());
        recording.head_start = board.head_start();
        recording.cell_size = Some(self.cell_size).filter(|size| (1..=1_000).contains(size))?;
        (recording.question_marks, recording.click_chords) =
            (self.question_marks, self.click_chords);
        path::decode(&from_text(&self.inputs)?, &mut recording.inputs)?;
        Some((recording, self.stairs.map(|[x, y]| Cell::new(x, y))))
    }
}
