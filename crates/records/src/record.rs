//! A game as the database and the export hold it: its log, as one line of JSON.

use mineshaft_engine::log::Log;
use mineshaft_engine::misfit::{Cause, Misfit};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::{GameResult, Verified, verify};
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::messages::Messages;
use crate::version_1;

const VERSION: u32 = 2;

/// A log that fits the rules, and all that follows from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub log: Log,
    pub game: Verified,
    /// It was read from a line of version 1, so its id is a hash rather than the one its save had.
    pub is_version_1: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
    Misfit(Misfit),
    /// No cell was ever dug.
    Empty,
    /// Its time is beyond what a game's clock can show.
    TooLong,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

pub fn to_line(log: &Log) -> String {
    serde_json::to_string(&Envelope { version: VERSION, data: log }).expect("its keys are text")
}

/// The log in a line of this version, which is not checked against the rules.
pub fn log_in(line: &str) -> Option<Log> {
    let envelope: Envelope<Log> = parse(line).ok()?;
    (envelope.version == VERSION).then_some(envelope.data)
}

impl Record {
    pub fn of(log: Log) -> Result<Self, Unreadable> {
        let game = verify(&log, crate::modes::ALL)?;
        let is_played = game
            .floors
            .first()
            .is_some_and(|floor| floor.start.is_some() || log.imported.is_some());
        is_played.then_some(Self { log, game, is_version_1: false }).ok_or(Unreadable::Empty)
    }

    /// Reads a line of any version.
    pub fn from_line(line: &str) -> Result<Self, Unreadable> {
        let Envelope::<&RawValue> { version, data } = parse(line)?;
        match version {
            1 => Ok(Self { is_version_1: true, ..version_1::record(data.get())? }),
            VERSION => Self::of(read_log(data.get())?),
            0 => Err(Unreadable::Damaged),
            _ => Err(Unreadable::Newer),
        }
    }

    /// Whether this game was taken for abandoned although it went on, as `later` shows. That happens
    /// when one tab pushes out the save of a game that another tab is still playing. A daily may
    /// have been tried again since, so its record stands.
    pub fn goes_on_in(&self, later: &Log) -> bool {
        self.game.result == GameResult::Unfinished
            && self.log.ruleset.day().is_none()
            && later.goes_on_from(&self.log)
    }
}

impl Unreadable {
    pub fn explain(self, lang: Lang) -> String {
        let Misfit { line, cause } = match self {
            Unreadable::Damaged => return lang.record_damaged().into(),
            Unreadable::Newer => return lang.record_newer().into(),
            Unreadable::Empty => return lang.record_empty().into(),
            Unreadable::TooLong => return lang.record_too_long().into(),
            Unreadable::Misfit(misfit) => misfit,
        };
        let cause = match cause {
            Cause::Unreadable => lang.misfit_unreadable(),
            Cause::ImpossibleRuleset => lang.misfit_ruleset(),
            Cause::ImpossibleDate => lang.misfit_date(),
            Cause::TimeRunsBack => lang.misfit_time(),
            Cause::AfterTheEnd => lang.misfit_after_the_end(),
            Cause::ImpossibleMove => lang.misfit_move(),
            Cause::ImpossibleDeal => lang.misfit_deal(),
            Cause::StairsNotFound => lang.misfit_stairs(),
            Cause::GuessRuleBroken => lang.misfit_guess_rule(),
            Cause::NotTheDaily => lang.misfit_daily(),
        };
        if line == 0 { cause.into() } else { lang.misfit_at_step(line, cause) }
    }
}

impl From<Misfit> for Unreadable {
    fn from(misfit: Misfit) -> Self {
        Self::Misfit(misfit)
    }
}

impl From<Cause> for Unreadable {
    fn from(cause: Cause) -> Self {
        Self::Misfit(cause.into())
    }
}

pub(crate) fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Unreadable> {
    serde_json::from_str(json).map_err(|_| Unreadable::Damaged)
}

/// If only the ruleset is at fault, the error says why.
pub(crate) fn read_log(json: &str) -> Result<Log, Unreadable> {
    #[derive(Deserialize)]
    struct Start {
        ruleset: String,
    }
    parse(json).or_else(|damaged| {
        parse::<Start>(json)?.ruleset.parse::<Ruleset>()?;
        Err(damaged)
    })
}
