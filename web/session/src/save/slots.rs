//! Which game each slot holds.

use mineshaft_engine::log::Log;
use mineshaft_engine::ruleset::{Mode, Ruleset};
use mineshaft_engine::{Date, Millis};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::head::{Head, StoredHead, VERSION, remove_game};
use super::{SaveWriter, unrecorded};
use crate::store::{self, Fault, Storage};

const FINISHED_GAMES: usize = 100;

/// Each mode has slots of its own, so that a game of one never ends a game of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    mode: Mode,
    /// Holds the last long game that a new one pushed out.
    pub is_earlier: bool,
}

impl Slot {
    pub const CLASSIC: Slot = Slot::of_mode(Mode::Classic);
    pub const PRACTICE: Slot = Slot::of_mode(Mode::Practice);

    /// Those of the classic game, of the `others` and of practice, and then the earlier one of each.
    pub fn all(others: impl IntoIterator<Item = Mode>) -> Vec<Slot> {
        let modes = [Mode::Classic].into_iter().chain(others).chain([Mode::Practice]);
        let current = Vec::from_iter(modes.map(Self::of_mode));
        current.iter().copied().chain(current.iter().map(|slot| slot.earlier())).collect()
    }

    /// Where a game is saved while it is being played.
    pub fn of(ruleset: Ruleset) -> Self {
        Self::of_mode(ruleset.mode())
    }

    pub const fn of_mode(mode: Mode) -> Self {
        Self { mode, is_earlier: false }
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    pub const fn earlier(self) -> Slot {
        Slot { is_earlier: true, ..self }
    }

    pub(crate) fn is_free(self, storage: &dyn Storage) -> bool {
        storage.get(&self.key()).is_none()
    }

    /// Remembers the last games to end, so that no other tab or import brings one back to life.
    pub(super) fn mark_finished(self, storage: &dyn Storage, id: u64) {
        let mut ids = format!("{id} {}", storage.get(&self.finished_key()).unwrap_or_default());
        let end = ids.match_indices(' ').nth(FINISHED_GAMES - 1).map(|(end, _)| end);
        ids.truncate(end.unwrap_or(ids.trim_ascii_end().len()));
        let _ = storage.set(&self.finished_key(), &ids);
    }

    pub(crate) fn has_finished(self, storage: &dyn Storage, id: u64) -> bool {
        let ids = storage.get(&self.finished_key()).unwrap_or_default();
        ids.split(' ').any(|finished| finished.parse() == Ok(id))
    }

    pub fn has_seen_an_ending(self, storage: &dyn Storage) -> bool {
        storage.get(&self.finished_key()).is_some()
    }

    pub(super) fn read(self, storage: &dyn Storage) -> Result<Option<Head>, Fault> {
        let stored = store::read::<Box<RawValue>>(storage, &self.key(), VERSION)?;
        stored.map(|head| StoredHead::read(&head, storage).ok_or(Fault::Unreadable)).transpose()
    }

    pub(super) fn write(self, storage: &dyn Storage, head: Head) -> Result<(), Fault> {
        store::write(storage, &self.key(), VERSION, &head)
    }

    pub(super) fn key(self) -> String {
        format!(
            "mineshaft.save.{}{}",
            self.mode.name(),
            if self.is_earlier { ".earlier" } else { "" }
        )
    }

    fn finished_key(self) -> String {
        format!("mineshaft.save.{}.finished", self.mode.name())
    }
}

/// Puts `head` in its slot. The game that was there moves to the earlier slot if it is long. A game
/// that is left with no slot is abandoned, and so ends at this `date`. So does another try at the same
/// daily, which could else go on knowing the mines.
pub(super) fn claim(
    storage: &dyn Storage,
    slot: Slot,
    head: Head,
    date: Date,
) -> Result<(), Fault> {
    let held = |slot: Slot| {
        slot.read(storage).or_else(|_| store::set_aside(storage, &slot.key()).map(|()| None))
    };
    for place in [slot, slot.earlier()] {
        let is_other_try = |other: &Head| other.id != head.id && other.is_try_at(head.ruleset);
        if let Some(other) = held(place)?.filter(is_other_try) {
            unrecorded::add(storage, Head { ended: Some(date), ..other })?;
            place.mark_finished(storage, other.id);
            storage.remove(&place.key());
        }
    }
    let displaced = held(slot)?;
    let earlier = held(slot.earlier())?;
    let long = displaced.filter(|displaced| displaced.is_long(storage));
    let abandoned = if long.is_some() { earlier } else { displaced };
    // Each game is written to its next place before it leaves its last, so none is ever nowhere.
    if let Some(abandoned) =
        abandoned.filter(|abandoned| abandoned.id != head.id && Some(*abandoned) != long)
    {
        unrecorded::add(storage, Head { ended: Some(date), ..abandoned })?;
    }
    if let Some(long) = long {
        slot.earlier().write(storage, long)?;
    }
    slot.write(storage, head)?;
    if long.is_none() && earlier.is_none_or(|earlier| earlier.id == head.id) {
        storage.remove(&slot.earlier().key());
    }
    Ok(())
}

/// Saves of versions 1 and 2 kept practice in the classic game's slots.
pub(super) fn move_practice_apart(storage: &dyn Storage) {
    for from in [Slot::CLASSIC, Slot::CLASSIC.earlier()] {
        let to = Slot { is_earlier: from.is_earlier, ..Slot::PRACTICE };
        if let Ok(Some(head)) = from.read(storage)
            && head.ruleset.mode() == Mode::Practice
            && to.is_free(storage)
            && to.write(storage, head).is_ok()
        {
            storage.remove(&from.key());
        }
    }
}

/// Saves a whole game in a slot that is free, or that holds the start of it.
pub(crate) fn put(storage: &dyn Storage, slot: Slot, log: &Log, time: Millis) -> Result<(), Fault> {
    let head = SaveWriter::default().write_body(storage, log, time)?;
    slot.write(storage, head)
}

/// Removes the save of a game that has ended on another device.
pub(crate) fn end_elsewhere(storage: &dyn Storage, slot: Slot, log: &Log) {
    slot.mark_finished(storage, log.id.0);
    storage.remove(&slot.key());
    remove_game(storage, log.id.0);
}
