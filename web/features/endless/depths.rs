//! The deepest Endless floor reached from each first floor.

use std::collections::BTreeMap;

use mineshaft_descent::plain::MAX_FLOOR;
use mineshaft_engine::board::parse_spec;
use mineshaft_records::messages::Messages;
use mineshaft_rules::Spec;
use mineshaft_session::store::Stored;
use mineshaft_session::transfer::Exported;
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Depths {
    /// Keyed like `9x9x10`.
    best: BTreeMap<String, u32>,
}

impl Stored for Depths {
    const KEY: &str = "mineshaft.depths";
    const VERSION: u32 = 1;
}

impl Exported for Depths {
    const FIELD: &str = "depths";

    fn take_in(&mut self, exported: Self) {
        exported.all().for_each(|(first_floor, floor)| self.reach(first_floor, floor));
    }

    fn repaired(self) -> Result<Self, Option<Self>> {
        if self.all().count() == self.best.len() { Ok(self) } else { Err(Some(self)) }
    }

    fn fault(lang: Lang) -> &'static str {
        lang.import_bad_depths()
    }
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

    pub fn reach(&mut self, first_floor: Spec, floor: u32) {
        self.best.insert(first_floor.to_string(), floor.max(self.best(first_floor)));
    }
}
