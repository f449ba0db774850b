//! Where the seconds go: each pattern, across a player's games.

use serde::{Deserialize, Serialize};

use crate::idea::Idea;
use crate::review::{Review, Verdict};

/// The latest games that are looked at.
pub const GAMES: usize = 60;
/// Less than this says nothing: games in all, and sightings of a pattern, or in each half of a trend.
pub const MIN_GAMES: usize = 5;
const MIN_SIGHTINGS: u32 = 6;
/// A longer wait, in milliseconds, is taken to be about something else.
const LONGEST_THOUGHT: u32 = 30_000;
const SLOW: u32 = 2_000;
/// A smaller change of pace is noise.
const TREND: f64 = 0.2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sightings {
    pub found: u32,
    /// The milliseconds before the moves that found it.
    pub thought: u32,
    /// Mistakes that it would have prevented.
    pub missed: u32,
}

/// What one game adds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest {
    /// By [`Idea`].
    pub ideas: [Sightings; 10],
    /// It was lost with a safe cell to be had, so its last position makes a drill.
    pub has_puzzle: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Faster,
    Steady,
    Slower,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habit {
    pub idea: Idea,
    pub sightings: Sightings,
    /// Its share of all the time.
    pub share: f64,
    pub trend: Option<Trend>,
}

impl Sightings {
    pub fn seen(self) -> u32 {
        self.found + self.missed
    }

    /// In milliseconds.
    pub fn pace(self) -> Option<u32> {
        self.thought.checked_div(self.found)
    }

    fn of(idea: Idea, games: &[Digest]) -> Self {
        games.iter().map(|game| game.ideas[idea as usize]).fold(Self::default(), |sum, game| Self {
            found: sum.found + game.found,
            thought: sum.thought.saturating_add(game.thought),
            missed: sum.missed + game.missed,
        })
    }
}

impl Digest {
    pub fn add(&mut self, review: &Review) {
        for (made, proof) in review.moves.iter().filter_map(|made| Some((made, made.proof?))) {
            let Some(sightings) = self.ideas.get_mut(proof.reason.idea as usize) else { continue };
            if made.verdict == Verdict::Proved {
                sightings.found += 1;
                sightings.thought =
                    sightings.thought.saturating_add(made.thought.min(LONGEST_THOUGHT));
            }
            sightings.missed += u32::from(made.is_mistake());
        }
    }
}

impl Habit {
    /// Takes games oldest first. Patterns that have come up too seldom are left out.
    pub fn of(games: &[Digest]) -> Vec<Self> {
        let all: f64 =
            Idea::ALL.into_iter().map(|idea| f64::from(Sightings::of(idea, games).thought)).sum();
        let halves = games.split_at(games.len() / 2);
        let habits = Idea::ALL.map(|idea| {
            let pace = |half: &[Digest]| {
                let sightings = Sightings::of(idea, half);
                let is_enough = half.len() >= MIN_GAMES && sightings.found >= MIN_SIGHTINGS;
                if is_enough { sightings.pace().map(f64::from) } else { None }
            };
            let trend = pace(halves.0).zip(pace(halves.1)).map(|(before, now)| match now {
                _ if now < before * (1.0 - TREND) => Trend::Faster,
                _ if before < now * (1.0 - TREND) => Trend::Slower,
                _ => Trend::Steady,
            });
            let sightings = Sightings::of(idea, games);
            Self { idea, sightings, share: f64::from(sightings.thought) / all.max(1.0), trend }
        });
        habits
            .into_iter()
            .filter(|habit| games.len() >= MIN_GAMES && habit.sightings.seen() >= MIN_SIGHTINGS)
            .collect()
    }
}

/// Of the habits: those missed one time in seven, and the slow one that costs the most.
pub fn weak(games: &[Digest]) -> Vec<Idea> {
    let is_missed = |habit: &Habit| 7 * habit.sightings.missed >= habit.sightings.seen();
    let (missed, found): (Vec<Habit>, Vec<Habit>) =
        Habit::of(games).into_iter().partition(is_missed);
    let slow = found.into_iter().filter(|habit| habit.sightings.pace() >= Some(SLOW));
    missed
        .into_iter()
        .chain(slow.max_by_key(|habit| habit.sightings.thought))
        .map(|habit| habit.idea)
        .collect()
}
