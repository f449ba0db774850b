//! Win rate, streaks and best times.

use mineshaft_engine::board::{Grade, Level};
use mineshaft_engine::verify::GameResult;
use mineshaft_rules::Spec;

use crate::history::Filter;
use crate::summary::Summary;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u32,
    /// Those that count toward the win rate and the streaks.
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
}

/// The fastest ranked games on one board, either classic or of one grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bests<'a> {
    pub spec: Spec,
    pub grade: Option<Grade>,
    /// With flags, then without.
    pub games: [Option<&'a Summary>; 2],
    /// The best 3BV/s of them all. It is `None` only in the row of a level that has no time.
    pub quickest: Option<&'a Summary>,
}

impl Totals {
    /// Games count in the order in which they ended, so none can change a streak that was over by
    /// then.
    pub fn of(games: &[Summary], filter: Filter) -> Self {
        let listed = filter.apply(games);
        let start = Self { games: listed.clone().count() as u32, ..Self::default() };
        let mut results: Vec<_> = listed
            .filter(|game| game.counts())
            .map(|game| (game.ended, game.result == GameResult::Won))
            .collect();
        results.sort_by_key(|&(ended, _)| ended);
        results.into_iter().fold(start, |totals, (_, won)| {
            let won = u32::from(won);
            let streak = won * (totals.streak + 1);
            Self {
                played: totals.played + 1,
                won: totals.won + won,
                streak,
                best_streak: totals.best_streak.max(streak),
                ..totals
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
    let blank = |spec, grade| Bests { spec, grade, games: [None; 2], quickest: None };
    let mut rows: Vec<Bests> = Vec::new();
    for game in filter.apply(games).filter(|game| game.is_ranked()) {
        let spec = game.ruleset.board();
        let grade = game.grade;
        let index = rows
            .iter()
            .position(|row| (row.spec, row.grade) == (spec, grade))
            .unwrap_or(rows.len());
        rows.extend((index == rows.len()).then(|| blank(spec, grade)));
        let row = &mut rows[index];
        if game.bbbv_per_second() > row.quickest.and_then(Summary::bbbv_per_second) {
            row.quickest = Some(game);
        }
        let best = &mut row.games[usize::from(!game.flagged)];
        if best.is_none_or(|best| game.time < best.time) {
            *best = Some(game);
        }
    }
    for spec in Level::ALL.into_iter().filter_map(|level| level.spec(variant.grid)) {
        rows.extend(rows.iter().all(|row| row.spec != spec).then(|| blank(spec, None)));
    }
    rows.sort_by_key(|&Bests { spec, grade, .. }| {
        (Level::of(spec) as u8, spec.grid().area(), spec.grid().width(), spec.mines(), grade)
    });
    rows
}
