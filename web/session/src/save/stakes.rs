//! What a new game would cost, so that the player can be asked first. An ordinary game only moves
//! to the earlier slot, and a speed player could not bear to be asked about each.

use mineshaft_engine::Millis;
use mineshaft_engine::ruleset::Ruleset;

use super::head::Head;
use super::{Slot, floor};
use crate::store::Storage;

/// A game that has taken this long is not ended without asking.
const VALUED_TIME: Millis = 5 * 60_000;

/// A saved game, and what would become of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stake {
    pub fate: Fate,
    pub ruleset: Ruleset,
    pub floor: u32,
    pub time: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is a try at the same daily.
    TryEnds,
    /// It leaves the earlier slot.
    Ends,
    /// It is a run below its first floor, and moves to the earlier slot.
    RunMoves,
}

pub fn at_stake(storage: &dyn Storage, new: Ruleset) -> Option<Stake> {
    let slot = Slot::of(new);
    let [current, earlier] = [slot, slot.earlier()].map(|slot| slot.read(storage).ok().flatten());
    let stake = |head: Head, fate| {
        let floor = floor(storage, head);
        Stake { fate, ruleset: head.ruleset, floor, time: head.time(storage) }
    };
    if let Some(same) = current.into_iter().chain(earlier).find(|head| head.is_try_at(new)) {
        return Some(stake(same, Fate::TryEnds));
    }
    let current = current.filter(|head| head.is_long(storage))?;
    let is_valued = |game: &Stake| {
        let is_first_try = game.ruleset.day().is_some() || game.ruleset.is_challenge();
        is_first_try || game.floor > 1 || game.time >= VALUED_TIME
    };
    let ended = earlier.map(|head| stake(head, Fate::Ends)).filter(is_valued);
    ended.or(Some(stake(current, Fate::RunMoves)).filter(|run| run.floor > 1))
}
