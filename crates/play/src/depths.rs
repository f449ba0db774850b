//! The deepest Endless floor reached from each first floor.

use std::collections::BTreeMap;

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
        self.best.get(&first_floor.to_string()).copied().unwrap_or(0)
    }

    /// Each first floor that has been played, and its deepest floor.
    pub fn all(&self) -> impl Iterator<Item = (Spec, u32)> {
        self.best.iter().filter_map(|(key, &floor)| {
            let mut numbers = key.split('x').map(|number| number.parse().ok());
            Some((Spec::new(numbers.next()??, numbers.next()??, numbers.next()??).ok()?, floor))
        })
    }

    pub fn reach(&mut self, first_floor: Spec, floor: u32) {
        let best = self.best.entry(first_floor.to_string()).or_default();
        *best = floor.max(*best);
    }
}
