//! Win rate, streaks and best times.

use mineshaft_play::settings::Level;
use mineshaft_rules::Spec;

use crate::history::Filter;
use crate::index::{Ending, Entry};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    /// Those that count toward the win rate and the streaks.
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
    /// The best 3BV/s of them all.
    pub quickest: Option<&'a Entry>,
}

impl Tally {
    /// Takes games oldest first. Endless cannot be won and a known board is no test, so neither counts.
    /// Leaving a game counts as not winning it, unless that was straight after the first click.
    pub fn of(entries: &[Entry], filter: Filter) -> Self {
        let counts = |entry: &&Entry| {
            entry.is_unseen() && (entry.ending != Ending::Unfinished || entry.clicks > 1)
        };
        let listed = filter.apply(entries);
        let start = Self { games: listed.clone().count() as u32, ..Self::default() };
        listed.filter(counts).fold(start, |tally, entry| {
            let won = u32::from(entry.ending == Ending::Won);
            let streak = won * (tally.streak + 1);
            Self {
                played: tally.played + 1,
                won: tally.won + won,
                streak,
                best_streak: tally.best_streak.max(streak),
                ..tally
            }
        })
    }

    pub fn win_rate(self) -> Option<f64> {
        (self.played > 0).then(|| f64::from(self.won) / f64::from(self.played))
    }
}

/// Every standard level, then the custom boards that have a time, smallest first. Of equal times,
/// the one that came first in `entries` stands.
pub fn bests(entries: &[Entry], filter: Filter) -> Vec<Bests<'_>> {
    // The table has its own rows and columns for the other filters.
    let filter = Filter {
        imported: filter.imported,
        player: filter.player,
        device: filter.device,
        ..Filter::default()
    };
    let blank = |spec| Bests { spec, games: Default::default(), quickest: None };
    let mut boards: Vec<Bests> =
        Level::ALL.into_iter().filter_map(Level::spec).map(blank).collect();
    let standard = boards.len();
    for entry in filter.apply(entries).filter(|entry| entry.is_ranked()) {
        let index =
            boards.iter().position(|board| board.spec == entry.spec).unwrap_or(boards.len());
        boards.extend((index == boards.len()).then(|| blank(entry.spec)));
        let board = &mut boards[index];
        if entry.bbbv_per_second() > board.quickest.and_then(Entry::bbbv_per_second) {
            board.quickest = Some(entry);
        }
        let best = &mut board.games[usize::from(!entry.no_guess)][usize::from(!entry.flagged)];
        if best.is_none_or(|best| entry.time < best.time) {
            *best = Some(entry);
        }
    }
    boards[standard..].sort_by_key(|board| (board.spec.grid().area(), board.spec.mines()));
    boards
}
