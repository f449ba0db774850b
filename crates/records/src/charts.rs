//! The points and bars of the Records screen's charts. Times are in milliseconds.

use mineshaft_engine::log::GameId;
use mineshaft_rules::Spec;

use crate::history::Filter;
use crate::summary::Summary;

/// Fewer wins than this show no trend and no spread.
pub const MIN_WINS: usize = 2;
const MAX_POINTS: usize = 240;
const MAX_BARS: u32 = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Charts {
    pub spec: Spec,
    pub wins: usize,
    pub dates: [u64; 2],
    pub best: u32,
    pub median: u32,
    /// Both charts cover this range, in whole bars. Slower games are drawn at its end.
    pub range: [u32; 2],
    pub has_slower: bool,
    /// Oldest first. Where there are many wins, a point stands for several.
    pub progress: Vec<Point>,
    pub bars: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub id: GameId,
    pub time: u32,
    /// The median of the recent wins.
    pub trend: u32,
    pub best: u32,
}

impl Charts {
    /// Takes what [`wins`] gives.
    pub fn of(wins: &[&Summary]) -> Option<Self> {
        let times: Vec<u32> = wins.iter().map(|game| game.time).collect();
        if times.len() < MIN_WINS {
            return None;
        }
        // One game left running over lunch must not flatten the rest.
        let [best, low, high, worst] = [0.0, 0.25, 0.75, 1.0].map(|share| quantile(&times, share));
        let slow = worst.min(high.saturating_add((high - low).max(high / 10).saturating_mul(3)));
        let width = bar_width(slow - best);
        let first = best / width;
        let mut bars = vec![0; (slow / width - first + 1) as usize];
        times.iter().for_each(|&time| bars[(time.min(slow) / width - first) as usize] += 1);
        Some(Self {
            spec: wins[0].ruleset.board(),
            wins: wins.len(),
            dates: [wins.first()?.date, wins.last()?.date],
            best,
            median: quantile(&times, 0.5),
            range: [first * width, (slow / width + 1).saturating_mul(width)],
            has_slower: worst / width > slow / width,
            progress: progress(wins, &times),
            bars,
        })
    }
}

/// Takes games oldest first, and gives the ranked ones of the board that has the most.
pub fn wins(games: &[Summary], filter: Filter) -> Vec<&Summary> {
    let mut ranked: Vec<&Summary> = filter.apply(games).filter(|game| game.is_ranked()).collect();
    let spec = commonest(&ranked);
    ranked.retain(|game| Some(game.ruleset.board()) == spec);
    ranked
}

fn commonest(games: &[&Summary]) -> Option<Spec> {
    let mut counts: Vec<(Spec, usize)> = Vec::new();
    for game in games {
        match counts.iter_mut().find(|(spec, _)| *spec == game.ruleset.board()) {
            Some((_, count)) => *count += 1,
            None => counts.push((game.ruleset.board(), 1)),
        }
    }
    Some(counts.into_iter().max_by_key(|&(_, count)| count)?.0)
}

fn progress(wins: &[&Summary], times: &[u32]) -> Vec<Point> {
    let group = times.len().div_ceil(MAX_POINTS);
    let window = (times.len() / 12).clamp(5, 400).max(group);
    let mut best = u32::MAX;
    let mut end = 0;
    let points = times.chunks(group).map(|games| {
        best = games.iter().copied().fold(best, u32::min);
        end += games.len();
        Point {
            id: wins[end - 1].id,
            time: games[games.len() - 1],
            trend: quantile(&times[end.saturating_sub(window)..end], 0.5),
            best,
        }
    });
    points.collect()
}

fn quantile(times: &[u32], share: f64) -> u32 {
    let rank = ((times.len() as f64 * share).ceil() as usize).max(1) - 1;
    *times.to_vec().select_nth_unstable(rank).1
}

/// The least of 0.1, 0.2, 0.5, 1, 2, 5… seconds that needs few enough bars.
fn bar_width(span: u32) -> u32 {
    let widths = (2..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    widths.into_iter().find(|width| span / width < MAX_BARS - 1).unwrap_or(u32::MAX)
}
