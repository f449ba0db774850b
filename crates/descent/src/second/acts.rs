//! The acts that only this edition has, beside those of its tools.

use mineshaft_engine::act::{Act, ModeAct};
use mineshaft_engine::word::Word;

pub(super) const CHOOSE: Word = Word::new("choose");
pub(super) const RESTOCK: Word = Word::new("restock");
pub(super) const LEAVE: Word = Word::new("leave");
pub(super) const SEED: Word = Word::new("seed");

/// At a Landing, takes the choice of this index.
pub fn choose(choice: usize) -> Act {
    Act::OfMode(ModeAct { word: CHOOSE, number: choice as u32 })
}

/// Has the trader's stock dealt again.
pub fn restock() -> Act {
    Act::OfMode(ModeAct { word: RESTOCK, number: 0 })
}

/// At the bottom, or at any Landing below it, ends the run as won.
pub fn leave() -> Act {
    Act::OfMode(ModeAct { word: LEAVE, number: 0 })
}

/// Gives a run that awaits its seeds that of the floor at which it arrives.
pub fn supply_seed(seed: u32) -> Act {
    Act::OfMode(ModeAct { word: SEED, number: seed })
}

pub fn supplied_seed(act: &Act) -> Option<u32> {
    match *act {
        Act::OfMode(ModeAct { word: SEED, number }) => Some(number),
        _ => None,
    }
}
