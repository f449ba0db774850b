//! Win rate, streaks and best times.

use mineshaft_engine::board::Level;
use mineshaft_engine::verify::GameResult;
use mineshaft_rules::Spec;

use crate::history::Filter;
use crate::summary::Summary;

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
    pub games: [[Option<&'a Summary>; 2]; 2],
    /// The best 3BV/s of them all.
    pub quickest: Option<&'a Summary>,
}

impl Tally {
    /// Games count in the order in which they ended, so none can change a streak that was over by
    /// then. Leaving a game counts as not winning it, unless that was straight after the first click.
    pub fn of(games: &[Summary], filter: Filter) -> Self {
        let counts = |game: &&Summary| {
            game.ruleset.is_competitive()
                && (game.result != GameResult::Unfinished || game.clicks > 1)
        };
        let listed = filter.apply(games);
        let start = Self { games: listed.clone().count() as u32, ..Self::default() };
        let mut results: Vec<_> = listed
            .filter(counts)
            .map(|game| (game.ended, game.result == GameResult::Won))
            .collect();
        results.sort_by_key(|&(ended, _)| ended);
        results.into_iter().fold(start, |tally, (_, won)| {
            let won = u32::from(won);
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

/// For the filter's variant, every standard level, then the custom boards that have a time, smallest first. Of equal times,
/// the one that came first in `games` stands.
pub fn bests(games: &[Summary], filter: Filter) -> Vec<Bests<'_>> {
    // The table has its own rows and columns for the other filters.
    let variant = filter.variant.unwrap_or_default();
    let filter = Filter {
        variant: Some(variant),
        imported: filter.imported,
        player: filter.player,
        device: filter.device,
        ..Filter::default()
    };
    let blank = |spec| Bests { spec, games: Default::default(), quickest: None };
    let mut boards: Vec<Bests> =
        Level::ALL.into_iter().filter_map(|level| level.spec(variant.grid)).map(blank).collect();
    let standard = boards.len();
    for game in filter.apply(games).filter(|game| game.is_ranked()) {
        let index = boards
            .iter()
            .position(|board| board.spec == game.ruleset.board())
            .unwrap_or(boards.len());
        boards.extend((index == boards.len()).then(|| blank(game.ruleset.board())));
        let board = &mut boards[index];
        if game.bbbv_per_second() > board.quickest.and_then(Summary::bbbv_per_second) {
            board.quickest = Some(game);
        }
        let best = &mut board.games[usize::from(!game.is_no_guess())][usize::from(!game.flagged)];
        if best.is_none_or(|best| game.time < best.time) {
            *best = Some(game);
        }
    }
    boards[standard..].sort_by_key(|board| (board.spec.grid().area(), board.spec.mines()));
    boards
}
