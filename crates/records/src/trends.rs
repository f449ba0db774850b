//! The best of some wins on one board, period by period and 3BV by 3BV.

use std::collections::BTreeMap;

use mineshaft_engine::daily::DAY;

use crate::summary::Summary;

/// Each is the days in a period. The first that needs no more than `MOST_PERIODS` is used.
const PERIODS: [u64; 4] = [1, 7, 30, 365];
const MOST_PERIODS: u64 = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trends<'a> {
    pub days_per_period: u64,
    /// For each period that has a win, oldest first: the best time and the best 3BV/s.
    pub fastest: Vec<&'a Summary>,
    pub quickest: Vec<&'a Summary>,
}

impl<'a> Trends<'a> {
    /// Takes wins oldest first. The last period ends with the day of the last one.
    pub fn of(wins: &[&'a Summary]) -> Self {
        let age = |game: &Summary| wins[wins.len() - 1].date / DAY - game.date / DAY;
        let span = wins.first().map_or(0, |first| age(first));
        let days =
            PERIODS.into_iter().find(|days| span / days < MOST_PERIODS).unwrap_or(PERIODS[3]);
        let periods = || wins.chunk_by(move |a, b| age(a) / days == age(b) / days);
        let best = |cost: fn(&Summary) -> u64| {
            periods()
                .filter_map(|games| games.iter().copied().min_by_key(|game| cost(game)))
                .collect()
        };
        Self {
            days_per_period: days,
            fastest: best(|game| game.time.into()),
            quickest: best(|game| (u64::from(game.time) << 20) / u64::from(game.bbbv)),
        }
    }
}

/// The fastest win at each 3BV.
pub fn by_bbbv<'a>(wins: &[&'a Summary]) -> BTreeMap<u32, &'a Summary> {
    let mut bests = BTreeMap::new();
    for &game in wins {
        let best: &mut &Summary = bests.entry(game.bbbv).or_insert(game);
        if game.time < best.time {
            *best = game;
        }
    }
    bests
}
