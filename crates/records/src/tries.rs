//! What is remembered of tries whose games may be deleted, so that no later try passes for the first.

use std::collections::{BTreeMap, BTreeSet};

use mineshaft_engine::Date;
use mineshaft_engine::ruleset::Ruleset;
use serde::{Deserialize, Serialize};

use crate::summary::{Attempt, Summary};

/// Field names are the stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tries {
    /// When the earliest deleted try at each daily began. Keys are like `classic 20454`.
    dailies: BTreeMap<String, Date>,
    /// The [layouts](crate::summary::layout_key) of the challenges that were sent or accepted.
    boards: BTreeSet<u32>,
}

impl Tries {
    /// Damaged text reads as none.
    pub fn from_json(json: &str) -> Self {
        serde_json::from_str(json).unwrap_or_default()
    }

    pub fn note_deleted(&mut self, game: &Summary) {
        if game.imported {
            return;
        }
        if let Some(key) = key(game.ruleset)
            && game.attempt != Attempt::Later
        {
            self.note_daily(key, game.date);
        }
        if game.ruleset.is_challenge() {
            self.note_board(game.layout);
        }
    }

    pub fn note_board(&mut self, layout: u32) {
        self.boards.insert(layout);
    }

    pub fn has_seen(&self, layout: u32) -> bool {
        self.boards.contains(&layout)
    }

    /// When the earliest deleted try at this daily began.
    pub fn deleted(&self, daily: Ruleset) -> Option<Date> {
        self.dailies.get(&key(daily)?).copied()
    }

    pub fn merge(&mut self, other: &Self) {
        other.dailies.iter().for_each(|(key, &date)| self.note_daily(key.clone(), date));
        other.boards.iter().for_each(|&layout| self.note_board(layout));
    }

    fn note_daily(&mut self, key: String, date: Date) {
        let earliest = self.dailies.entry(key).or_insert(date);
        *earliest = date.min(*earliest);
    }
}

fn key(daily: Ruleset) -> Option<String> {
    Some(format!("{} {}", daily.mode().name(), daily.day()?))
}
