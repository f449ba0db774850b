//! Games that have ended wait here until the worker has put them in the records.

use mineshaft_engine::log::{GameId, Log};
use serde_json::value::RawValue;

use super::Slot;
use super::head::{Head, StoredHead, VERSION, remove_game};
use crate::store::{self, Fault, Storage};

const KEY: &str = "mineshaft.unfiled";
/// If the records cannot be reached, the oldest games are dropped at about this size, so that saving
/// goes on.
const MAX_KB: usize = 1_000;

pub fn unrecorded(storage: &dyn Storage) -> Vec<Log> {
    heads(storage)
        .into_iter()
        .filter_map(|head| Some(head.log(&head.read_chunks(storage)?)))
        .collect()
}

/// Frees the storage of a game that is now in the records.
pub fn forget_recorded(storage: &dyn Storage, id: GameId) {
    if let Some(head) = withdraw(storage, id.0) {
        // A slot holds it still if a write failed as the game was leaving.
        let holds_it = |slot: &Slot| {
            slot.read(storage).is_ok_and(|head| head.is_some_and(|head| head.id == id.0))
        };
        let slots = [Slot::of(head.ruleset), Slot::CLASSIC].map(|slot| [slot, slot.earlier()]);
        slots.concat().into_iter().filter(holds_it).for_each(|slot| storage.remove(&slot.key()));
        remove_game(storage, id.0);
    }
}

pub(super) fn add(storage: &dyn Storage, head: Head) -> Result<(), Fault> {
    let mut heads = heads(storage);
    heads.retain(|listed| listed.id != head.id);
    let size = |head: &Head| {
        head.chunks.min(MAX_KB + 1) + head.ruleset.board().grid().area() as usize / 6_000
    };
    while heads.iter().map(size).sum::<usize>() > MAX_KB {
        remove_game(storage, heads.remove(0).id);
    }
    heads.push(head);
    store::write(storage, KEY, VERSION, &heads)
}

/// Takes a game off the list and leaves its chunks. `None` if it was not on the list.
pub(super) fn withdraw(storage: &dyn Storage, id: u64) -> Option<Head> {
    let mut heads = heads(storage);
    let head = heads.remove(heads.iter().position(|head| head.id == id)?);
    // If this fails, the game is sent again, and the records know it by its id.
    store::write(storage, KEY, VERSION, &heads).is_ok().then_some(head)
}

fn heads(storage: &dyn Storage) -> Vec<Head> {
    let stored = store::read::<Vec<Box<RawValue>>>(storage, KEY, VERSION);
    let stored = stored.inspect_err(|_| _ = store::set_aside(storage, KEY)).ok().flatten();
    stored.into_iter().flatten().filter_map(|head| StoredHead::read(&head, storage)).collect()
}
