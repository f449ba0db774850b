//! Rush: three minutes of positions that get harder, and the player's best scores.

use std::collections::BTreeMap;

use mineshaft_engine::daily::{DAY, Day};
use mineshaft_engine::{DATE_LIMIT, Date, Millis};
use mineshaft_rules::Rng;
use serde::{Deserialize, Serialize};

use crate::drill::{Difficulty, EASIEST, HARDEST, Wanted};

pub const TIME: Millis = 180_000;
/// Each time that this many in a row are right, the bonus is added.
pub const STREAK: u32 = 5;
pub const BONUS: Millis = 5_000;
pub const PENALTY: Millis = 10_000;
/// How many points harder each position is than the last.
const RISE: u32 = 40;
const EDITION: &str = "1";
const KEPT_RESULTS: usize = 200;
/// A higher score, in a file or a link, is damage.
const MAX_SCORE: u32 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rush {
    pub seed: u64,
    pub answers: Vec<Answer>,
    /// For how long its clock has run.
    pub spent: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Right,
    /// With the index of the cell, unless the position was skipped.
    Missed(Option<u32>),
}

/// A Rush that a friend has sent, and their score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub seed: u64,
    pub score: u32,
}

/// Field names are the stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    best: u32,
    /// The first try at each of the latest, by its seed in hexadecimal.
    latest: BTreeMap<String, FirstTry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct FirstTry {
    date: Date,
    score: u32,
}

impl Rush {
    pub fn new(seed: u64) -> Self {
        Self { seed, answers: Vec::new(), spent: 0 }
    }

    /// What its position of this index is to be, and the seed to find it with.
    pub fn position(&self, index: usize, after: Option<Difficulty>) -> (Wanted, u64) {
        let rating = (EASIEST + RISE * index as u32).min(HARDEST);
        let seed = Rng::new(self.seed).next_seed().wrapping_add(index as u64);
        (Wanted { rating, idea: None, after }, seed)
    }

    pub fn score(&self) -> u32 {
        self.streaks().sum()
    }

    /// The right answers since the last miss.
    pub fn streak(&self) -> u32 {
        self.streaks().last().unwrap_or(0)
    }

    /// Each one's index among the positions, and the cell that was dug.
    pub fn misses(&self) -> impl Iterator<Item = (usize, Option<u32>)> {
        self.answers.iter().enumerate().filter_map(|(index, answer)| match *answer {
            Answer::Right => None,
            Answer::Missed(cell) => Some((index, cell)),
        })
    }

    pub fn time_left(&self) -> Millis {
        let bonuses: u32 = self.streaks().map(|streak| streak / STREAK).sum();
        let penalties = PENALTY * self.misses().count() as Millis;
        (TIME + BONUS * Millis::from(bonuses)).saturating_sub(self.spent + penalties)
    }

    /// An answer that comes too late does not count.
    pub fn answer(&mut self, answer: Answer) {
        if self.time_left() > 0 {
            self.answers.push(answer);
        }
    }

    fn streaks(&self) -> impl Iterator<Item = u32> {
        self.answers.split(|&answer| answer != Answer::Right).map(|streak| streak.len() as u32)
    }
}

impl Invitation {
    /// Such as `1-23-3fa9c2e10b7d4e55`. The seed comes last and has a fixed length, so a link that was cut
    /// is never taken for another Rush.
    pub fn to_link(self) -> String {
        format!("{EDITION}-{}-{:016x}", self.score, self.seed)
    }

    /// Punctuation that a message has left at the end is ignored.
    pub fn from_link(text: &str) -> Option<Self> {
        let text = text.trim_matches(|symbol: char| !symbol.is_ascii_alphanumeric());
        let [_, score, seed] = Vec::from_iter(text.split('-'))[..] else { return None };
        let score = score.parse().ok().filter(|&score| score <= MAX_SCORE)?;
        let invitation = Self { seed: u64::from_str_radix(seed, 16).ok()?, score };
        invitation.to_link().eq_ignore_ascii_case(text).then_some(invitation)
    }
}

impl Scores {
    pub fn has_tried(&self, seed: u64) -> bool {
        self.latest.contains_key(&key(seed))
    }

    /// Notes how the first try at a Rush stands, which began at this date.
    pub fn note(&mut self, seed: u64, date: Date, score: u32) {
        self.best = self.best.max(score);
        self.keep(key(seed), FirstTry { date, score });
    }

    pub fn best(&self) -> u32 {
        self.best
    }

    pub fn best_on(&self, day: Day) -> u32 {
        let that_day = self.latest.values().filter(|tried| tried.date / DAY == u64::from(day));
        that_day.map(|tried| tried.score).max().unwrap_or(0)
    }

    pub fn merge(&mut self, other: &Self) {
        self.best = self.best.max(other.best);
        other.latest.iter().for_each(|(key, &tried)| self.keep(key.clone(), tried));
    }

    pub fn is_possible(&self) -> bool {
        let is_possible = |tried: &FirstTry| tried.date < DATE_LIMIT && tried.score <= self.best;
        self.best <= MAX_SCORE && self.latest.values().all(is_possible)
    }

    /// Of two tries at one Rush the earlier stays, as far as it has come.
    fn keep(&mut self, key: String, tried: FirstTry) {
        let kept = self.latest.entry(key).or_insert(tried);
        if (tried.date, kept.score) < (kept.date, tried.score) {
            *kept = tried;
        }
        if self.latest.len() > KEPT_RESULTS {
            let oldest = self.latest.iter().min_by_key(|(_, tried)| tried.date);
            let oldest = oldest.map(|(key, _)| key.clone()).unwrap_or_default();
            self.latest.remove(&oldest);
        }
    }
}

fn key(seed: u64) -> String {
    format!("{seed:016x}")
}
