//! The log is the game: its ruleset, then its timed acts, with the pointer's path beside them.
//! Saves, records and exports all hold logs.

mod conversion;
mod id;
mod lines;
pub mod path;
pub mod recording;

use std::fmt::Write;

use serde::{Deserialize, Serialize};

pub use self::id::GameId;
pub use self::lines::{Device, Line, Note, read as read_line};
use crate::act::Act;
use crate::dealing::Dealt;
use crate::given::GivenBoard;
use crate::misfit::{Cause, Misfit};
use crate::mode::Modes;
use crate::ruleset::{Dealing, Mode, Ruleset};
use crate::state::GameState;
use crate::{DATE_LIMIT, Date, Millis};

const LAYOUT: &str = "layout ";

/// Nothing in it is known to be true until it has been [replayed](Log::replay). Field names are
/// the stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    pub id: GameId,
    pub ruleset: Ruleset,
    /// When it was won, lost or abandoned, if that is known.
    pub ended: Option<Date>,
    pub imported: Option<Origin>,
    /// An act or a note on each. If the mines are given, the first line gives them.
    pub lines: String,
}

/// Where another program's replay came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub file: String,
    pub player: String,
    pub program: String,
}

/// Is shown each line and its time, with the game as it stands before that line.
pub type Visitor<'a> = &'a mut dyn FnMut(Millis, &Line<'_>, &GameState) -> Result<(), Cause>;

impl Log {
    pub fn new(id: GameId, ruleset: Ruleset) -> Self {
        Self { id, ruleset, ended: None, imported: None, lines: String::new() }
    }

    pub fn practice(id: GameId, board: &GivenBoard) -> Self {
        let mut log = Self::new(id, Ruleset::practice(board.layout().spec()));
        log.push_layout(board);
        log
    }

    pub fn push_act(&mut self, time: Millis, act: &Act) {
        self.push_time(time);
        let _ = lines::write_act(&mut self.lines, act);
        self.lines.push('\n');
    }

    pub fn push_note(&mut self, time: Millis, note: Note) {
        self.push_time(time);
        let _ = lines::write_note(&mut self.lines, note);
        self.lines.push('\n');
    }

    /// Puts other mines in the line of a one-board game's deal, if it has that line yet.
    pub fn replace_deal(&mut self, dealt: &Dealt) {
        for text in std::mem::take(&mut self.lines).split_inclusive('\n') {
            match lines::read(text) {
                Some((time, Line::Act(Act::Deal(_)))) => {
                    self.push_act(time, &Act::Deal(dealt.clone()))
                }
                _ => self.lines.push_str(text),
            }
        }
    }

    pub fn notes(&self) -> impl Iterator<Item = Note<'_>> {
        readable_lines(&self.lines).filter_map(|line| match line {
            Line::Note(note) => Some(note),
            Line::Act(_) => None,
        })
    }

    /// The first board that was dealt.
    pub fn first_deal(&self) -> Option<Dealt> {
        readable_lines(&self.lines).find_map(|line| match line {
            Line::Act(Act::Deal(dealt)) => Some(dealt),
            _ => None,
        })
    }

    /// Whether this log is `earlier` with more lines after it.
    pub fn goes_on_from(&self, earlier: &Log) -> bool {
        let rules = |log: &Log| (log.id, log.ruleset.mode(), log.ruleset.board());
        rules(self) == rules(earlier)
            && self.lines.len() > earlier.lines.len()
            && self.lines.starts_with(&earlier.lines)
    }

    /// The board, if the ruleset says that it is given.
    pub fn given_board(&self) -> Result<Option<GivenBoard>, Cause> {
        if !matches!(self.ruleset.dealing(), Dealing::Given { .. } | Dealing::Challenge(_)) {
            return Ok(None);
        }
        let text = self
            .lines
            .split_inclusive('\n')
            .next()
            .and_then(|line| line.strip_prefix(LAYOUT)?.strip_suffix('\n'));
        let board = GivenBoard::from_text(text.ok_or(Cause::Unreadable)?, self.ruleset.board());
        // Only another program's game or a challenge may count as classic although we did not deal it.
        let is_allowed = |board: &GivenBoard| {
            self.ruleset.mode() == Mode::Practice
                || (self.imported.is_some() || self.ruleset.is_challenge())
                    && board.head_start().is_none()
        };
        board.filter(is_allowed).map(Some).ok_or(Cause::ImpossibleDeal)
    }

    /// The game as its lines leave it, and the time at the last one.
    pub fn play(&self, modes: Modes) -> Result<(GameState, Millis), Misfit> {
        self.replay(modes, &mut |_, _, _| Ok(()))
    }

    /// Plays every line through the rules, and gives the game and the time at the last one.
    pub fn replay(&self, modes: Modes, visit: Visitor) -> Result<(GameState, Millis), Misfit> {
        let given = self.given_board().map_err(|cause| Misfit { line: 1, cause })?;
        if self.ended >= Some(DATE_LIMIT) {
            return Err(Cause::ImpossibleDate.into());
        }
        let mut state = GameState::new(modes, self.ruleset, given.as_ref())?;
        let mut time = 0;
        for (line, text) in (1..).zip(self.lines.split_inclusive('\n')).skip(given.iter().len()) {
            time = replay_line(&mut state, text, time, visit)
                .map_err(|cause| Misfit { line, cause })?;
        }
        Ok((state, time))
    }

    pub fn push_layout(&mut self, board: &GivenBoard) {
        let _ = writeln!(self.lines, "{LAYOUT}{}", board.to_text());
    }

    fn push_time(&mut self, time: Millis) {
        let _ = write!(self.lines, "{time} ");
    }
}

/// The lines of a log, or of a part of one, that can be read. They are not checked against the rules.
pub fn readable_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.split_inclusive('\n').filter_map(|line| Some(lines::read(line)?.1))
}

fn replay_line(
    state: &mut GameState,
    text: &str,
    before: Millis,
    visit: Visitor,
) -> Result<Millis, Cause> {
    let (time, line) = lines::read(text).ok_or(Cause::Unreadable)?;
    match line {
        _ if time < before => return Err(Cause::TimeRunsBack),
        Line::Note(Note::Date(DATE_LIMIT..)) => return Err(Cause::ImpossibleDate),
        Line::Note(Note::Daily(day)) if state.ruleset().day() != Some(day) => {
            return Err(Cause::NotTheDaily);
        }
        _ => visit(time, &line, state)?,
    }
    match line {
        Line::Act(act) if !act.is_logged(&state.apply(&act, time)?) => Err(Cause::ImpossibleMove),
        _ => Ok(time),
    }
}
