//! What the player has learnt, and which drill comes next. Field names are the stored format.

use std::collections::{BTreeMap, BTreeSet};

use mineshaft_engine::Date;
use mineshaft_rules::Rng;
use serde::{Deserialize, Serialize};

use crate::drill::{Difficulty, EASIEST, HARDEST, Wanted};
use crate::idea::Idea;
use crate::rating::{NEWCOMER, RatedTries, Rating};

/// Right answers in a row that master a pattern, and that make up for a miss or a lost game.
pub const MASTERY: u32 = 4;
const AMENDS: u32 = 2;
/// A position is rated this far below the player at most, and this far above.
const BELOW: u32 = 220;
const ABOVE: u32 = 80;
/// Until the rating has settled, each right answer in a row adds this, so that a strong player's is found soon.
const CLIMB: u32 = 100;
/// A pattern's positions are found within this many points of its usual rating.
const PATTERN_RANGE: u32 = 200;
/// More tries of one drill than this, in a file, are damage.
const MAX_TRIES: u32 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Training {
    /// The keys of the finished lessons.
    lessons: BTreeSet<String>,
    /// By a pattern's key, or a lost game's id.
    drills: BTreeMap<String, Standing>,
    /// Version 1 had none.
    pub rated: RatedTries,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Standing {
    pub tried: u32,
    pub streak: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exercise {
    Position(Wanted),
    /// The id of a game that the player lost.
    Puzzle(String),
}

/// The drill before the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Last {
    pub exercise: Exercise,
    pub difficulty: Difficulty,
}

impl Training {
    pub fn has_finished(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    pub fn finish(&mut self, lesson: &str) {
        self.lessons.insert(lesson.into());
    }

    pub fn standing(&self, key: &str) -> Standing {
        self.drills.get(key).copied().unwrap_or_default()
    }

    pub fn rating(&self) -> Rating {
        self.rated.rating().unwrap_or(Rating { points: self.first_rating(), is_provisional: true })
    }

    /// A lost position is rated only once, since the player has then been shown its answer.
    pub fn answer(&mut self, exercise: &Exercise, position: &Difficulty, right: bool, date: Date) {
        let key = match exercise {
            Exercise::Position(_) => position.reason.idea.key(),
            Exercise::Puzzle(id) => id,
        };
        let before = self.standing(key);
        if matches!(exercise, Exercise::Position(_)) || before.tried == 0 {
            self.rated.add(self.first_rating(), date, position, right);
        }
        let streak = if right { before.streak.saturating_add(1) } else { 0 };
        self.drills.insert(key.into(), Standing { tried: before.tried.saturating_add(1), streak });
    }

    /// Drops the standings that no player could have, and says whether there were any.
    pub fn drop_impossible(&mut self) -> bool {
        let before = self.drills.len();
        self.drills
            .retain(|_, standing| standing.streak <= standing.tried && standing.tried <= MAX_TRIES);
        self.rated.drop_impossible() || self.drills.len() < before
    }

    /// Keeps, of each drill, the standing with more tries.
    pub fn merge(&mut self, other: &Self) {
        other.lessons.iter().for_each(|lesson| self.finish(lesson));
        self.rated.merge(&other.rated);
        for (key, &standing) in &other.drills {
            self.drills.insert(key.clone(), standing.max(self.standing(key)));
        }
    }

    pub fn is_puzzle_due(&self, id: &str) -> bool {
        self.standing(id).streak < AMENDS
    }

    /// A position near the player's rating, of one pattern or of any.
    pub fn position(&self, idea: Option<Idea>, last: Option<&Last>, rng: &mut Rng) -> Exercise {
        let Rating { points, is_provisional } = self.rating();
        let climb = if is_provisional { CLIMB * self.rated.streak() } else { 0 };
        let near = (points + climb + rng.below(BELOW + ABOVE)).saturating_sub(BELOW);
        let rating = match idea.map(Idea::usual_rating) {
            Some(usual) if idea >= Some(Idea::MineCount) => near.max(usual - PATTERN_RANGE),
            Some(usual) => near.clamp(usual - PATTERN_RANGE, usual + PATTERN_RANGE),
            None => near,
        };
        let after = last.map(|last| last.difficulty.clone());
        Exercise::Position(Wanted { rating: rating.clamp(EASIEST, HARDEST), idea, after })
    }

    /// If any is due, about one drill in four is of the player's lost `puzzles`, and as many of the rest are
    /// of a pattern that was missed here, or is `weak` in play.
    pub fn next(
        &self,
        weak: &[Idea],
        puzzles: &[String],
        last: Option<&Last>,
        rng: &mut Rng,
    ) -> Exercise {
        let follows_puzzle = last.is_some_and(|last| matches!(last.exercise, Exercise::Puzzle(_)));
        let puzzle = rng.choose(puzzles.iter().filter(|id| self.is_puzzle_due(id)));
        if let Some(id) = puzzle
            && !follows_puzzle
            && rng.below(3) == 0
        {
            return Exercise::Puzzle(id.clone());
        }
        let last_idea = last.map(|last| last.difficulty.reason.idea);
        let due =
            Idea::drilled().filter(|&idea| Some(idea) != last_idea && self.is_due(idea, weak));
        let idea = if rng.below(4) == 0 { rng.choose(due) } else { None };
        self.position(idea, last, rng)
    }

    fn is_due(&self, idea: Idea, weak: &[Idea]) -> bool {
        let Standing { tried, streak } = self.standing(idea.key());
        let is_weak = weak.iter().any(|weak| weak.nearest_drilled() == idea);
        streak < tried.min(AMENDS) || is_weak && streak < MASTERY
    }

    /// Whoever mastered patterns before there was a rating starts above the hardest of them.
    fn first_rating(&self) -> u32 {
        let mastered = Idea::drilled().filter(|idea| self.standing(idea.key()).streak >= MASTERY);
        mastered.map(|idea| idea.usual_rating() + PATTERN_RANGE).fold(NEWCOMER, u32::max)
    }
}
