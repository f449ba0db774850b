//! Ranked games and their leaderboards. The names of variants stand in the database and the API.

use mineshaft_engine::log::GameId;
use mineshaft_engine::{Date, Millis};
use serde::{Deserialize, Serialize};

use super::RaceResult;

/// The rows of a leaderboard's page.
pub const PAGE: u32 = 50;

macro_rules! named {
    ($(#[$note:meta])* $kind:ident { $($(#[$about:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$note])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $kind {
            $($(#[$about])* #[serde(rename = $name)] $variant,)*
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.name() == name)
            }
        }
    };
}

named! {
    /// What a ranked game is played on. Games are compared only within one.
    Contest {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
        ClassicEasy = "classic_easy",
        ClassicNormal = "classic_normal",
        ClassicHard = "classic_hard",
        Daily = "daily",
        Run = "run",
    }
}

named! {
    Measure {
        Time = "time",
        Rate = "bbbv_s",
        Depth = "depth",
    }
}

named! {
    /// Days are UTC, and weeks start on Monday.
    Period {
        Day = "day",
        Week = "week",
        All = "all",
    }
}

named! {
    Status {
        Open = "open",
        /// A board that was won, or a run that has ended. Only these are ranked.
        Ranked = "ranked",
        Lost = "lost",
        Abandoned = "abandoned",
        /// Its log did not fit the rules.
        Refused = "refused",
        /// It waits for the operator.
        Held = "held",
        Struck = "struck",
    }
}

impl Contest {
    /// `level` is 0 for Easy, 1 for Normal and 2 for Hard.
    pub fn of(level: usize, is_classic: bool) -> Self {
        Self::ALL[level.min(2) + 3 * usize::from(is_classic)]
    }

    /// `None` for the dailies.
    pub fn level(self) -> Option<usize> {
        (!self.is_daily()).then_some(self as usize % 3)
    }

    pub fn is_classic(self) -> bool {
        matches!(self, Self::ClassicEasy | Self::ClassicNormal | Self::ClassicHard)
    }

    pub fn is_daily(self) -> bool {
        matches!(self, Self::Daily | Self::Run)
    }

    /// The first is the one by which a place is told.
    pub fn measures(self) -> &'static [Measure] {
        if self == Self::Run { &[Measure::Depth] } else { &[Measure::Time, Measure::Rate] }
    }

    /// Those over which its games can be compared. Each day's daily has another size.
    pub fn periods(self) -> &'static [Period] {
        if self.is_daily() { &[Period::Day] } else { Period::ALL }
    }

    pub fn longest_period(self) -> Period {
        if self.is_daily() { Period::Day } else { Period::All }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct List {
    pub contest: Contest,
    pub measure: Measure,
    pub period: Period,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSummary {
    pub id: GameId,
    pub contest: Contest,
    pub status: Status,
    pub date: Date,
    pub time: Millis,
    pub bbbv: u32,
    /// The floor that a run reached.
    pub depth: u32,
}

impl GameSummary {
    /// 3BV a second.
    pub fn rate(self) -> f64 {
        1000.0 * f64::from(self.bbbv) / self.time.max(1) as f64
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub rank: u32,
    pub name: String,
    pub game: GameSummary,
    /// The player joined after one who had seen this daily was deleted, so it may be a second try.
    pub joined_after_deletion: bool,
}

/// A player's place once a game has been ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub period: Period,
    pub rank: u32,
    /// The place is held by another of the player's games.
    pub is_by_better_game: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaderboard {
    pub list: List,
    pub from: u32,
    /// Each player's best game.
    pub entries: Vec<Entry>,
    pub has_more: bool,
    pub own: Option<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    pub joined: Date,
    /// Games of one board that have ended, and how many of them were won.
    pub played: u32,
    pub won: u32,
    /// Of all time, for each contest but the dailies.
    pub bests: Vec<(Measure, Entry)>,
    pub recent: Vec<GameSummary>,
    /// Newest first.
    pub races: Vec<RaceResult>,
}
