//! How the player is doing at this sitting.

use mineshaft_engine::Date;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::GameResult;
use serde::{Deserialize, Serialize};

use crate::summary::Summary;

/// A break this long begins a new sitting. Midnight does not.
const BREAK: Date = 4 * 3_600_000;
/// The means are of this many of the latest wins.
pub const MEANS: [usize; 2] = [5, 12];

/// Times are those of ranked wins, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evening {
    pub games: u32,
    pub wins: u32,
    pub best: Option<u32>,
    pub means: [Option<u32>; 2],
}

impl Evening {
    /// Counts the games that are of the same kind as `ruleset`.
    pub fn of(games: &[Summary], ruleset: Ruleset, now: Date) -> Self {
        let mut own =
            Vec::from_iter(games.iter().filter(|game| !game.imported && game.date <= now));
        own.sort_by_key(|game| !game.date);
        let mut since = now;
        let sitting = own.into_iter().take_while(|game| {
            std::mem::replace(&mut since, game.date)
                .saturating_sub(game.date + u64::from(game.time))
                < BREAK
        });
        let kind = |rules: Ruleset| {
            (rules.board(), rules.variant(), rules.promises_no_guess(), rules.grade())
        };
        let games = Vec::from_iter(
            sitting.filter(|game| game.counts() && kind(game.ruleset) == kind(ruleset)),
        );
        let times =
            Vec::from_iter(games.iter().filter(|game| game.is_ranked()).map(|game| game.time));
        let mean = |count| {
            Some(
                (times.get(..count)?.iter().copied().map(u64::from).sum::<u64>() / count as u64)
                    as u32,
            )
        };
        Self {
            games: games.len() as u32,
            wins: games.iter().filter(|game| game.result == GameResult::Won).count() as u32,
            best: times.iter().copied().min(),
            means: MEANS.map(mean),
        }
    }
}
