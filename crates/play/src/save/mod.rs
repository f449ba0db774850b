//! Saved games. A save is the game's acts as lines of text, in chunks, so that a move rewrites
//! only the last chunk. A small head in one of four slots names the game that the slot holds.

mod journal;
mod lines;
mod logbook;
mod slots;

use mineshaft_rules::Spec;
use serde::{Deserialize, Serialize};

pub use self::journal::Journal;
pub use self::lines::{Device, Line, Note};
pub use self::logbook::Logbook;
pub use self::slots::{Slot, forget_filed, unfiled};
use crate::Millis;
use crate::progress::{Event, Mode, Progress};
use crate::store::{self, Fault, Storage};

/// A daily, or a game with this many acts or this much time, is kept when a new one takes its slot.
const LONG_ACTS: usize = 15;
const LONG_TIME: Millis = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Classic,
    Endless,
    Practice,
}

/// What the title needs to offer a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub slot: Slot,
    pub kind: Kind,
    pub spec: Spec,
    pub floor: u32,
    pub time: Millis,
}

/// A save that has been replayed through the rules.
pub struct Loaded {
    pub progress: Progress,
    pub time: Millis,
    pub journal: Journal,
}

impl Summary {
    pub fn of(slot: Slot, progress: &Progress, time: Millis) -> Self {
        let floor = progress.run().map_or(1, |run| run.floor());
        Self { slot, kind: Kind::of(progress.mode()), spec: progress.spec(), floor, time }
    }
}

impl Kind {
    pub fn of(mode: &Mode) -> Self {
        match mode {
            Mode::Classic(_) => Kind::Classic,
            Mode::Endless(_) => Kind::Endless,
            Mode::Practice(_) => Kind::Practice,
        }
    }
}

/// Replays the game in a slot. One that is damaged, or from a newer release, is set aside.
pub fn load(storage: &dyn Storage, slot: Slot) -> Result<Option<Loaded>, Fault> {
    let replay = |head: slots::Head| {
        let loaded =
            Journal::load(head.logbook(storage)?, slots::stored_time(storage, head.id), true);
        loaded.filter(|loaded| loaded.progress.report().is_none())
    };
    let loaded = slots::read_head(storage, slot)
        .and_then(|head| head.map(|head| replay(head).ok_or(Fault::Unreadable)).transpose());
    if loaded.is_err() && store::set_aside(storage, &slot.key()).is_ok() {
        storage.remove(&slot.key());
    }
    loaded
}

/// Saves a game from an export in a free slot of its kind, unless it is here already.
pub fn restore(storage: &dyn Storage, book: Logbook, time: Millis) -> Result<(), Fault> {
    let current = Slot { endless: book.mode == Kind::Endless, earlier: false };
    let slots = [current, current.earlier()];
    let is_here = storage.get(&slots::chunk_key(book.id, 0)).is_some()
        || storage.get(&current.finished_key()) == Some(book.id.to_string());
    let free = slots.into_iter().find(|slot| storage.get(&slot.key()).is_none());
    if is_here {
        return Ok(());
    }
    let slot = free.ok_or(Fault::CannotWrite)?;
    if book.replay(&mut |_, _, _, _| {}).is_none_or(|(progress, _)| progress.report().is_some()) {
        return Err(Fault::Unreadable);
    }
    for (index, chunk) in book.chunks.iter().enumerate() {
        storage.set(&slots::chunk_key(book.id, index), chunk)?;
    }
    storage.set(&slots::time_key(book.id), &time.to_string())?;
    let head =
        slots::Head { id: book.id, mode: book.mode, board: book.board, chunks: book.chunks.len() };
    slots::write_head(storage, slot, &head)
}

/// Only moves that do are recorded.
pub(crate) fn changes_board(events: &[Event]) -> bool {
    matches!(events.first(), Some(Event::Opened { .. } | Event::Marked(_)))
}
