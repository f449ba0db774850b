//! The tools, each of which is used once.

use mineshaft_engine::act::{Act, ModeAct};
use mineshaft_engine::word::Word;

use crate::ground::named;

named! {
    /// Its name is also the word of its act.
    Tool {
        Dynamite = "dynamite",
        Sounder = "sounder",
        Probe = "probe",
        Stake = "stake",
        Flare = "flare",
        Flask = "flask",
        Prop = "prop",
    }
}

impl Tool {
    pub const FLASK_OIL: u32 = 20;

    /// Whether it is used on a cell, rather than on the floor as a whole.
    pub fn is_aimed(self) -> bool {
        matches!(self, Tool::Dynamite | Tool::Sounder | Tool::Probe | Tool::Stake)
    }

    pub fn word(self) -> Word {
        Word::new(self.name())
    }

    /// Uses it on the cell of this index, which is 0 unless it is aimed.
    pub fn act(self, cell: usize) -> Act {
        Act::OfMode(ModeAct { word: self.word(), number: cell as u32 })
    }

    pub(super) fn of_word(word: Word) -> Option<Self> {
        Self::ALL.into_iter().find(|tool| tool.word() == word)
    }
}
