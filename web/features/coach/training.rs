//! Where the player's progress in lessons, drills and Rush is kept.

use mineshaft_coach::rush::Scores;
use mineshaft_coach::training::Training;
use mineshaft_records::messages::Messages;
use mineshaft_session::store::Stored;
use mineshaft_session::transfer::Exported;
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeptTraining(pub Training);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RushScores(pub Scores);

impl Stored for KeptTraining {
    const KEY: &str = "mineshaft.training";
    const VERSION: u32 = 2;
}

impl Exported for KeptTraining {
    const FIELD: &str = "training";

    fn take_in(&mut self, exported: Self) {
        self.0.merge(&exported.0);
    }

    fn repaired(mut self) -> Result<Self, Option<Self>> {
        if self.0.drop_impossible() { Err(Some(self)) } else { Ok(self) }
    }

    fn fault(lang: Lang) -> &'static str {
        lang.import_bad_training()
    }
}

impl Stored for RushScores {
    const KEY: &str = "mineshaft.rush";
    const VERSION: u32 = 1;
}

impl Exported for RushScores {
    const FIELD: &str = "rush";

    fn take_in(&mut self, exported: Self) {
        self.0.merge(&exported.0);
    }

    fn repaired(self) -> Result<Self, Option<Self>> {
        if self.0.is_possible() { Ok(self) } else { Err(None) }
    }

    fn fault(lang: Lang) -> &'static str {
        lang.import_bad_rush()
    }
}
