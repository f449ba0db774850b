//! The deepest Endless floor reached from each first floor.

use std::collections::BTreeMap;

use mineshaft_engine::board::parse_spec;
use mineshaft_engine::endless::MAX_FLOOR;
use mineshaft_rules::Spec;
use serde::{Deserialize, Serialize};

use crate::store::Stored;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Depths {
    /// Keyed like `9x9x10`.
    best: BTreeMap<String, u32>,
}

impl Stored for Depths {
    const KEY: &str = "mineshaft.depths";
    const VERSION: u32 = 1;
}

impl Depths {
    pub fn best(&self, first_floor: Spec) -> u32 {
        self.best
            .get(&first_floor.to_string())
            .copied()
            .filter(|&floor| floor <= MAX_FLOOR)
            .unwrap_or(0)
    }

    /// Each first floor that has been played, and its deepest floor.
    pub fn all(&self) -> impl Iterator<Item = (Spec, u32)> {
        let possible = self.best.iter().filter(|&(_, &floor)| floor <= MAX_FLOOR);
        possible.filter_map(|(key, &floor)| Some((parse_spec(key)?, floor)))
    }

    /// Whether [`Depths::all`] leaves nothing out.
    pub fn is_possible(&self) -> bool {
        self.all().count() == self.best.len()
    }

    pub fn reach(&mut self, first_floor: Spec, floor: u32) {
        self.best.insert(first_floor.to_string(), floor.max(self.best(first_floor)));
    }
}
