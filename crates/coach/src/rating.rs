//! The player's rating. Each try is a Glicko-2 game against a position. Only the tries are stored, so
//! those of two devices merge in any order.

use std::collections::BTreeSet;

use mineshaft_engine::{DATE_LIMIT, Date};
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2};

use crate::drill::Difficulty;
use crate::idea::Idea;

pub const NEWCOMER: u32 = 1_000;
const FIRST_DEVIATION: f64 = 500.0;
/// A position's rating never moves, but it is only an estimate.
const POSITION_DEVIATION: f64 = 60.0;
const VOLATILITY: f64 = 0.06;
/// With a higher deviation than this, a rating is provisional.
const SETTLED: f64 = 110.0;
/// Earlier tries are dropped. By then they have no bearing on the rating.
const KEPT_TRIES: usize = 1_000;
/// A pattern is judged by those among the latest tries, once it has a few.
const RECENT_TRIES: usize = 200;
const FEWEST_TRIES: u32 = 3;
/// A rating above this, in a file, is damage.
const MAX_RATING: u32 = 10_000;

/// Field names are the stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RatedTries {
    /// The rating before the first.
    start: Option<u32>,
    tries: BTreeSet<Try>,
}

/// Its date, the position's rating, the key of its pattern, and whether the answer was right.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Try(Date, u32, String, bool);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub points: u32,
    pub is_provisional: bool,
}

/// How a pattern has gone of late.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    pub idea: Idea,
    pub right: u32,
    pub tried: u32,
    /// The right answers beyond those that the rating expected.
    surplus: f64,
}

impl RatedTries {
    /// `start` is the rating before a first try.
    pub fn add(&mut self, start: u32, date: Date, position: &Difficulty, is_right: bool) {
        self.start.get_or_insert(start);
        // The order must hold even if the clock has been set back.
        let date = self.tries.last().map_or(date, |last| date.max(last.0 + 1));
        self.tries.insert(Try(date, position.rating, position.reason.idea.key().into(), is_right));
        self.drop_oldest();
    }

    pub fn merge(&mut self, other: &Self) {
        self.start = self.start.max(other.start);
        self.tries.extend(other.tries.iter().cloned());
        self.drop_oldest();
    }

    /// Says whether there were any.
    pub fn drop_impossible(&mut self) -> bool {
        let before = self.tries.len();
        self.tries.retain(|&Try(date, rating, ..)| date < DATE_LIMIT && rating <= MAX_RATING);
        self.start.take_if(|start| *start > MAX_RATING).is_some() || self.tries.len() < before
    }

    /// `None` before the first try.
    pub fn rating(&self) -> Option<Rating> {
        let now = self.games().last()?.after;
        Some(Rating { points: points(now), is_provisional: now.deviation > SETTLED })
    }

    /// The right answers since the last miss.
    pub fn streak(&self) -> u32 {
        self.tries.iter().rev().take_while(|&&Try(.., is_right)| is_right).count() as u32
    }

    /// The rating after each try.
    pub fn graph(&self) -> Vec<u32> {
        self.games().map(|game| points(game.after)).collect()
    }

    /// The patterns that have come up often enough, weakest first.
    pub fn forms(&self) -> Vec<Form> {
        let older = self.tries.len().saturating_sub(RECENT_TRIES);
        let mut forms = Idea::ALL.map(|idea| Form { idea, right: 0, tried: 0, surplus: 0.0 });
        for Game { tried: Try(_, _, key, is_right), expected, .. } in self.games().skip(older) {
            if let Some(form) = forms.iter_mut().find(|form| form.idea.key() == key) {
                form.tried += 1;
                form.right += u32::from(*is_right);
                form.surplus += f64::from(u8::from(*is_right)) - expected;
            }
        }
        // A few tries say less than many.
        let strength = |form: &Form| form.surplus / f64::from(form.tried + FEWEST_TRIES);
        let mut forms = Vec::from_iter(forms.into_iter().filter(|form| form.tried >= FEWEST_TRIES));
        forms.sort_by(|one, other| strength(one).total_cmp(&strength(other)));
        forms
    }

    fn games(&self) -> impl Iterator<Item = Game<'_>> {
        let start = rated(self.start.unwrap_or(NEWCOMER), FIRST_DEVIATION);
        self.tries.iter().scan(start, |player, tried @ &Try(_, rating, _, is_right)| {
            let position = rated(rating, POSITION_DEVIATION);
            let (expected, _) = expected_score(player, &position);
            let outcome = if is_right { Outcomes::WIN } else { Outcomes::LOSS };
            (*player, _) = glicko2(player, &position, &outcome, &Glicko2Config::new());
            Some(Game { tried, expected, after: *player })
        })
    }

    fn drop_oldest(&mut self) {
        while self.tries.len() > KEPT_TRIES {
            self.tries.pop_first();
        }
    }
}

struct Game<'a> {
    tried: &'a Try,
    /// The chance of a right answer.
    expected: f64,
    after: Glicko2Rating,
}

fn rated(rating: u32, deviation: f64) -> Glicko2Rating {
    Glicko2Rating { rating: rating.into(), deviation, volatility: VOLATILITY }
}

fn points(rating: Glicko2Rating) -> u32 {
    rating.rating.round() as u32
}
