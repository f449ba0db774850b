//! All that knows the data of version 1. It is converted as it is read. Field names are the stored format.

use std::collections::HashSet;

use mineshaft_engine::act::Act;
use mineshaft_engine::bitmap::from_text;
use mineshaft_engine::board::{Grade, StoredSpec};
use mineshaft_engine::daily::Day;
use mineshaft_engine::given::GivenBoard;
use mineshaft_engine::log::{Device, GameId, Line, Log, Note, Origin, path, readable_lines};
use mineshaft_engine::misfit::{Cause, Misfit};
use mineshaft_engine::ruleset::{Dealing, Mode, Ruleset};
use mineshaft_engine::{Date, Millis};
use mineshaft_rules::{Cell, Grid, Recording, Spec};
use serde::Deserialize;

use crate::record::{Record, Unreadable, parse};
use crate::summary::Summary;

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

/// What a save's head has in place of a ruleset.
#[derive(Deserialize)]
struct OldHead {
    mode: String,
    board: StoredSpec,
}

/// The settings that a save of version 1 left to be read at each deal.
#[derive(Default, Deserialize)]
struct OldSettings {
    dealing: Option<String>,
    grade: Option<Grade>,
}

pub(crate) fn record(json: &str) -> Result<Record, Unreadable> {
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
pub(crate) fn save(json: &str, settings: &str) -> Result<Log, Unreadable> {
    let old: OldSave = parse(json)?;
    let lines = old.chunks.concat();
    let ruleset =
        ruleset_of_save(&old.mode, old.board.0, &lines, parse(settings).unwrap_or_default())?;
    Ok(Log { lines, ..Log::new(GameId(old.id.into()), ruleset) })
}

/// The ruleset of a save in local storage, from its `head`, its `lines` and the stored `settings`. Its
/// chunks need no change, so writing the head anew is the whole migration.
pub fn ruleset_of_head(head: &str, lines: &str, settings: &str) -> Option<Ruleset> {
    #[derive(Deserialize)]
    struct Stored {
        data: OldSettings,
    }
    let head: OldHead = parse(head).ok()?;
    let settings = parse::<Stored>(settings).map(|stored| stored.data).unwrap_or_default();
    ruleset_of_save(&head.mode, head.board.0, lines, settings).ok()
}

/// When and on what a game began, if it may be one of version 1. That gave a game a new id when it
/// recorded it, so only this tells that its record and its save are one game.
pub(crate) fn start(game: &Summary) -> Option<(Date, Mode, Grid)> {
    let has_short_id = game.id.0 <= u32::MAX.into();
    let may_be_old = !game.imported && game.date > 0 && (game.is_version_1 || has_short_id);
    may_be_old.then(|| (game.date, game.ruleset.mode(), game.ruleset.board().grid()))
}

/// Whether one is the record that version 1 made of the other's save.
pub(crate) fn is_same_game(one: &Summary, other: &Summary) -> bool {
    one.is_version_1 != other.is_version_1 && start(one).is_some() && start(one) == start(other)
}

/// Leaves out the offered games that are kept already in their other form.
pub(crate) fn drop_kept<T>(offered: &mut Vec<(Summary, T)>, kept: &[Summary]) {
    let starts: HashSet<_> =
        kept.iter().filter_map(|game| Some((game.is_version_1, start(game)?))).collect();
    offered.retain(|(game, _)| {
        start(game).is_none_or(|start| !starts.contains(&(!game.is_version_1, start)))
    });
}

/// Version 1 counted an assisted win toward the daily streak, and a streak that was earned then stays.
pub(crate) fn excuses_aids(game: &Summary) -> bool {
    game.is_version_1
}

/// A save had a mode and a board. Its lines tell the rest, but for what was read from the settings at
/// each deal.
fn ruleset_of_save(
    mode: &str,
    board: Spec,
    lines: &str,
    OldSettings { dealing, grade }: OldSettings,
) -> Result<Ruleset, Cause> {
    let no_guess = dealing.as_deref() != Some("classic");
    let mode = Mode::named(mode).ok_or(Cause::ImpossibleRuleset)?;
    let is_run = mode == mineshaft_descent::MODE;
    let known = readable_lines(lines).find_map(|line| match line {
        Line::Note(Note::Daily(day)) => Some(Dealing::Daily(day)),
        Line::Act(Act::Deal(_)) if is_run => Some(Dealing::NoGuess(grade)),
        Line::Act(Act::Deal(dealt)) if dealt.needs_no_guess() => Some(Dealing::NoGuess(None)),
        Line::Act(Act::Deal(_)) => Some(Dealing::Random { opening: false }),
        _ => None,
    });
    let dealing = match known {
        _ if mode == Mode::Practice => Dealing::Given { no_guess: false },
        Some(dealing) => dealing,
        None if no_guess || is_run => Dealing::NoGuess(grade),
        None => Dealing::Random { opening: true },
    };
    Ruleset::new(mode, board, dealing)
}

impl OldRecord {
    fn log(&self, floors: &[(Recording, Option<Cell>)], daily: Option<Day>) -> Result<Log, Cause> {
        let mode = Mode::named(&self.mode).ok_or(Cause::ImpossibleRuleset)?;
        let dealing = match daily {
            _ if mode == Mode::Practice || self.imported.is_some() => {
                Dealing::Given { no_guess: self.no_guess }
            }
            Some(day) => Dealing::Daily(day),
            None if self.no_guess || mode == mineshaft_descent::MODE => Dealing::NoGuess(None),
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
        recording.question_marks = self.question_marks;
        recording.click_chords = self.click_chords;
        path::decode(&from_text(&self.inputs)?, &mut recording.inputs)?;
        Some((recording, self.stairs.map(|[x, y]| Cell::new(x, y))))
    }
}
