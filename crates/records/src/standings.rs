//! Win rate, streaks and best times.

use std::collections::BTreeMap;

use mineshaft_play::save::Kind;
use mineshaft_play::settings::Level;
use mineshaft_rules::Spec;

use crate::index::{Ending, Entry};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
}

/// One board's fastest ranked games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bests<'a> {
    pub spec: Spec,
    /// No-guess then classic; within each, with flags then without.
    pub games: [[Option<&'a Entry>; 2]; 2],
}

impl Tally {
    /// Takes games oldest first. Endless cannot be won and practice is no test, so neither counts.
    /// Leaving a game counts as not winning it, unless that was straight after the first click.
    pub fn of<'a>(entries: impl Iterator<Item = &'a Entry>) -> Self {
        let counts = |entry: &&Entry| {
            entry.mode == Kind::Classic && (entry.ending != Ending::Unfinished || entry.clicks > 1)
        };
        entries.filter(counts).fold(Self::default(), |tally, entry| {
            let won = u32::from(entry.ending == Ending::Won);
            let streak = won * (tally.streak + 1);
            Self {
                played: tally.played + 1,
                won: tally.won + won,
                streak,
                best_streak: tally.best_streak.max(streak),
            }
        })
    }

    pub fn win_rate(self) -> Option<f64> {
        (self.played > 0).then(|| f64::from(self.won) / f64::from(self.played))
    }
}

/// Every standard level, then the custom boards that have a time, smallest first. Of equal times,
/// the one that came first in `entries` stands.
pub fn bests<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<Bests<'a>> {
    let place =
        |spec: Spec| (Level::of(spec) as u8, spec.grid().area(), spec.grid().width(), spec.mines());
    let blank = |spec| Bests { spec, games: Default::default() };
    let standard = Level::ALL.into_iter().filter_map(Level::spec);
    let mut boards: BTreeMap<_, Bests> = standard.map(|spec| (place(spec), blank(spec))).collect();
    for entry in entries.filter(|entry| entry.is_ranked()) {
        let board = boards.entry(place(entry.spec)).or_insert_with(|| blank(entry.spec));
        let best = &mut board.games[usize::from(!entry.no_guess)][usize::from(!entry.flagged)];
        if best.is_none_or(|best| entry.time < best.time) {
            *best = Some(entry);
        }
    }
    boards.into_values().collect()
}
