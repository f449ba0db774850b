//! What the player has learnt, and which drill comes next. Field names are the stored format.

use std::collections::BTreeMap;

use mineshaft_rules::Rng;
use serde::{Deserialize, Serialize};

use crate::idea::{Idea, Reason};

/// Right answers in a row that master a pattern, and one of the player's own positions.
pub const MASTERY: u32 = 4;
const PUZZLE_MASTERY: u32 = 2;
/// More tries of one drill than this, in a file, are damage.
const MAX_TRIES: u32 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Training {
    /// The keys of the finished lessons.
    lessons: Vec<String>,
    /// By a pattern's key, or a lost game's id.
    drills: BTreeMap<String, Standing>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Standing {
    pub tried: u32,
    pub streak: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exercise {
    Pattern(Reason),
    /// The id of a game that the player lost.
    Puzzle(String),
}

impl Exercise {
    pub fn key(&self) -> &str {
        match self {
            Exercise::Pattern(reason) => reason.idea.key(),
            Exercise::Puzzle(id) => id,
        }
    }
}

impl Training {
    pub fn has_finished(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|finished| finished == lesson)
    }

    pub fn finish(&mut self, lesson: &str) {
        self.lessons.extend((!self.has_finished(lesson)).then(|| lesson.into()));
    }

    pub fn standing(&self, key: &str) -> Standing {
        self.drills.get(key).copied().unwrap_or_default()
    }

    pub fn answer(&mut self, exercise: &Exercise, right: bool) {
        let standing = self.drills.entry(exercise.key().into()).or_default();
        *standing = Standing {
            tried: standing.tried.saturating_add(1),
            streak: if right { standing.streak.saturating_add(1) } else { 0 },
        };
    }

    /// Drops the standings that no player could have, and says whether there were any.
    pub fn drop_impossible(&mut self) -> bool {
        let before = self.drills.len();
        self.drills
            .retain(|_, standing| standing.streak <= standing.tried && standing.tried <= MAX_TRIES);
        self.drills.len() < before
    }

    /// Keeps, of each drill, the standing with more tries.
    pub fn merge(&mut self, other: &Self) {
        other.lessons.iter().for_each(|lesson| self.finish(lesson));
        for (key, &standing) in &other.drills {
            self.drills.insert(key.clone(), standing.max(self.standing(key)));
        }
    }

    pub fn is_puzzle_due(&self, id: &str) -> bool {
        self.standing(id).streak < PUZZLE_MASTERY
    }

    /// Reduced forms join in once the plain one has been found.
    pub fn form_of(&self, idea: Idea, rng: &mut Rng) -> Exercise {
        let reduced = idea.reduces() && self.standing(idea.key()).streak > 0 && rng.below(2) == 0;
        Exercise::Pattern(Reason { idea, reduced })
    }

    /// Draws a drill other than the `last`. What was missed here, what is `weak` in play and the
    /// player's own `puzzles` weigh most until they are mastered. New patterns come a few at a time.
    pub fn next(
        &self,
        weak: &[Idea],
        puzzles: &[String],
        last: Option<&Exercise>,
        rng: &mut Rng,
    ) -> Exercise {
        let mut new_allowed = 3_u32;
        let mut choices: Vec<(Exercise, u32)> = Vec::new();
        for idea in Idea::drilled() {
            let Standing { tried, streak } = self.standing(idea.key());
            let is_weak = weak.iter().any(|weak| weak.nearest_drilled() == idea);
            let weight = match streak {
                MASTERY.. => 1 + u32::from(is_weak),
                _ if is_weak || tried > 0 && streak == 0 => 16,
                _ if tried > 0 || new_allowed > 0 => 5,
                _ => 0,
            };
            new_allowed = new_allowed.saturating_sub(u32::from(streak == 0));
            choices.push((self.form_of(idea, rng), weight));
        }
        let due: Vec<&String> = puzzles.iter().filter(|id| self.is_puzzle_due(id)).collect();
        // However many there are, they make about a third of the drills.
        let weight = (choices.iter().map(|choice| choice.1).sum::<u32>() / 2)
            .div_ceil(due.len().max(1) as u32);
        choices.extend(due.into_iter().map(|id| (Exercise::Puzzle(id.clone()), weight)));
        choices.retain(|(exercise, _)| last.is_none_or(|last| last.key() != exercise.key()));

        let mut drawn = rng.below(choices.iter().map(|choice| choice.1).sum());
        let chosen = choices
            .into_iter()
            .find(|&(_, weight)| drawn.checked_sub(weight).inspect(|&rest| drawn = rest).is_none());
        chosen.expect("the draw is below the sum of the weights").0
    }
}
