//! What lists and statistics need of a game. All of it is derived from the game's log.

use std::cmp::Reverse;

use mineshaft_engine::board::{Grade, Level};
use mineshaft_engine::log::{GameId, Log, Note};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::GameResult;
use mineshaft_engine::{Date, bitmap};
use mineshaft_rivals::medal::{Medal, MedalTimes};
use mineshaft_rules::{Figures, Layout};

use crate::record::Record;
use crate::{fingerprint, medals, version_1};

const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub ruleset: Ruleset,
    /// When play began.
    pub date: Date,
    /// When it counted. Where that is not known, it is when play began.
    pub ended: Date,
    pub result: GameResult,
    /// `None` unless the board needs no guess.
    pub grade: Option<Grade>,
    pub assisted: bool,
    pub paused: bool,
    pub imported: bool,
    pub flagged: bool,
    pub is_version_1: bool,
    /// For each [`Device`](mineshaft_engine::log::Device), whether it was used.
    pub devices: [bool; 3],
    pub time: u32,
    // In Endless, these three add up over the floors.
    pub bbbv: u32,
    pub solved_bbbv: u32,
    pub clicks: u32,
    pub floors: u32,
    /// 0 for another program's game.
    pub score: u32,
    pub player: String,
    /// The same for all games on one [layout](layout_key).
    pub layout: u32,
    pub attempt: Attempt,
    /// Only a win that [may have a medal](crate::medals::times_for) has them.
    pub medal_times: Option<MedalTimes>,
}

/// Which try at its daily a game was, as far as its device knew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// It is no daily, or is from a release that did not say.
    Unstated,
    First,
    Later,
}

impl Attempt {
    pub const ALL: [Attempt; 3] = [Attempt::Unstated, Attempt::First, Attempt::Later];

    fn of(log: &Log) -> Self {
        // A new game's notes come before its first act.
        let stated = log.notes().take(2).find_map(|note| match note {
            Note::First => Some(Attempt::First),
            Note::Seen => Some(Attempt::Later),
            _ => None,
        });
        log.ruleset.day().and(stated).unwrap_or(Attempt::Unstated)
    }
}

pub fn layout_key(layout: &Layout) -> u32 {
    fingerprint(&bitmap::pack_layout(layout)) as u32
}

impl Summary {
    pub fn of(Record { log, game, is_version_1 }: &Record) -> Self {
        let figures = || game.floors.iter().map(|floor| &floor.figures);
        let sum = |figure: fn(&Figures) -> u32| figures().map(figure).fold(0, u32::saturating_add);
        let player = log.imported.iter().flat_map(|origin| origin.player.chars());
        Self {
            id: log.id,
            ruleset: log.ruleset,
            date: game.date,
            ended: log.ended.unwrap_or(game.date),
            result: game.result,
            grade: game.grade,
            assisted: game.assisted,
            paused: game.paused,
            imported: log.imported.is_some(),
            flagged: figures().any(|figures| figures.flagged),
            is_version_1: *is_version_1,
            devices: game.devices,
            time: game.time as u32,
            bbbv: sum(|figures| figures.bbbv),
            solved_bbbv: sum(|figures| figures.solved_bbbv),
            clicks: sum(|figures| figures.clicks.total()),
            floors: game.floors.len() as u32,
            score: if log.imported.is_some() { 0 } else { game.score.min(u32::MAX.into()) as u32 },
            player: player.take(LONGEST_NAME).collect(),
            layout: game.floors.first().map_or(0, |floor| layout_key(&floor.recording.layout)),
            attempt: Attempt::of(log),
            medal_times: medals::times_for(log, game),
        }
    }

    pub fn is_no_guess(&self) -> bool {
        self.grade.is_some()
    }

    /// Whether it counts toward the win rate. Leaving a game counts as not winning it, unless that was
    /// straight after the first click.
    pub fn counts(&self) -> bool {
        self.ruleset.is_competitive() && (self.result != GameResult::Unfinished || self.clicks > 1)
    }

    /// Whether it may hold a speed record: a win on a real board that was unseen, with no aid and no
    /// pause. Nobody makes several clicks in no time at all.
    pub fn is_ranked(&self) -> bool {
        self.result == GameResult::Won
            && self.ruleset.is_competitive()
            && !self.assisted
            && !self.paused
            && self.time > 0
            && self.clicks > 1
            && self.bbbv >= self.least_bbbv()
    }

    /// Of two results at one daily, the worse has the lower value.
    pub fn merit(&self) -> impl Ord + use<> {
        let is_won = self.result == GameResult::Won;
        (self.floors, is_won, !self.assisted, self.solved_bbbv, Reverse(self.time), self.id)
    }

    pub fn medal(&self) -> Option<Medal> {
        self.medal_times?.medal(self.time)
    }

    /// A board with less 3BV than this is too easy for a best time.
    pub fn least_bbbv(&self) -> u32 {
        match Level::of(self.ruleset.board()) {
            Level::Normal => 30,
            Level::Hard => 100,
            _ => 2,
        }
    }

    pub fn bbbv_per_second(&self) -> Option<f64> {
        (self.time > 0).then(|| 1000.0 * f64::from(self.solved_bbbv) / f64::from(self.time))
    }

    pub fn efficiency(&self) -> Option<f64> {
        (self.clicks > 0).then(|| f64::from(self.solved_bbbv) / f64::from(self.clicks))
    }

    /// Whether both are copies of one game.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.id == other.id || version_1::is_same_game(self, other)
    }
}
