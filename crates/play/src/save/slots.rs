//! Which game each slot holds, and the games that wait to be filed in the records.

use serde::{Deserialize, Serialize};

use super::lines::{self, Line};
use super::{Kind, LONG_ACTS, LONG_TIME, Logbook};
use crate::Millis;
use crate::settings::StoredSpec;
use crate::store::{self, Fault, Storage};

const VERSION: u32 = 1;
const UNFILED: &str = "mineshaft.unfiled";
/// Where nothing can be filed, older games give way at about this size, so that saving goes on.
const MAX_UNFILED_KB: usize = 1_000;

/// Classic and practice games share their slots, and Endless has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub endless: bool,
    /// Holds the last long game that a new one displaced.
    pub earlier: bool,
}

impl Slot {
    pub const CLASSIC: Slot = Slot { endless: false, earlier: false };
    pub const ENDLESS: Slot = Slot { endless: true, earlier: false };
    pub const ALL: [Slot; 4] =
        [Self::CLASSIC, Self::ENDLESS, Self::CLASSIC.earlier(), Self::ENDLESS.earlier()];

    pub(super) const fn earlier(self) -> Slot {
        Slot { earlier: true, ..self }
    }

    /// Holds the id of the last game to end, so that another tab cannot bring it back to life.
    pub(super) fn finished_key(self) -> String {
        Slot { earlier: false, ..self }.key() + ".finished"
    }

    pub(super) fn key(self) -> String {
        let kind = if self.endless { "endless" } else { "classic" };
        format!("mineshaft.save.{kind}{}", if self.earlier { ".earlier" } else { "" })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Head {
    pub id: u32,
    pub mode: Kind,
    pub board: StoredSpec,
    pub chunks: usize,
}

impl Head {
    pub fn logbook(&self, storage: &dyn Storage) -> Option<Logbook> {
        let chunks = (0..self.chunks).map(|index| storage.get(&chunk_key(self.id, index)));
        Some(Logbook {
            id: self.id,
            mode: self.mode,
            board: self.board,
            chunks: chunks.collect::<Option<_>>()?,
        })
    }

    fn is_long(&self, storage: &dyn Storage) -> bool {
        let is_act = |line: &&str| matches!(lines::read(line), Some((_, Line::Act(_))));
        let chunks = (0..self.chunks.min(2 * LONG_ACTS))
            .filter_map(|index| storage.get(&chunk_key(self.id, index)));
        let is_daily = storage
            .get(&chunk_key(self.id, 0))
            .is_some_and(|first| first.split(' ').any(|word| word == "daily"));
        is_daily
            || stored_time(storage, self.id) >= LONG_TIME
            || chunks.map(|chunk| chunk.split_inclusive('\n').filter(is_act).count()).sum::<usize>()
                >= LONG_ACTS
    }
}

/// Puts `head` in its slot. The game that was there moves to the earlier slot if it is long.
pub(super) fn claim(storage: &dyn Storage, slot: Slot, head: &Head) -> Result<(), Fault> {
    let held = |slot: Slot| {
        read_head(storage, slot).or_else(|_| store::set_aside(storage, &slot.key()).map(|()| None))
    };
    let (displaced, earlier) = (held(slot)?, held(slot.earlier())?);
    let mut dropped = displaced.clone();
    if let Some(long) = displaced.filter(|displaced| displaced.is_long(storage)) {
        write_head(storage, slot.earlier(), &long)?;
        dropped = earlier;
    } else if earlier.is_none_or(|earlier| earlier.id == head.id) {
        storage.remove(&slot.earlier().key());
    }
    write_head(storage, slot, head)?;
    if let Some(dropped) = dropped.filter(|dropped| dropped.id != head.id) {
        retire(storage, dropped);
    }
    Ok(())
}

/// Keeps a game that no slot holds any more until it has been filed.
pub(super) fn retire(storage: &dyn Storage, head: Head) {
    let mut heads = unfiled_heads(storage);
    let size = |head: &Head| {
        head.chunks.min(MAX_UNFILED_KB + 1) + head.board.0.grid().area() as usize / 6_000
    };
    while heads.iter().map(size).sum::<usize>() > MAX_UNFILED_KB {
        remove_game(storage, heads.remove(0).id);
    }
    let id = head.id;
    heads.push(head);
    if store::write(storage, UNFILED, VERSION, &heads).is_err() {
        remove_game(storage, id);
    }
}

/// The games that have ended or been displaced, and have yet to be filed.
pub fn unfiled(storage: &dyn Storage) -> Vec<Logbook> {
    unfiled_heads(storage).iter().filter_map(|head| head.logbook(storage)).collect()
}

/// Frees the storage of a game that is now in the records.
pub fn forget_filed(storage: &dyn Storage, id: u32) {
    let mut heads = unfiled_heads(storage);
    if let Some(index) = heads.iter().position(|head| head.id == id) {
        heads.remove(index);
        remove_game(storage, id);
        let _ = store::write(storage, UNFILED, VERSION, &heads);
    }
}

fn unfiled_heads(storage: &dyn Storage) -> Vec<Head> {
    let heads = store::read(storage, UNFILED, VERSION);
    heads.inspect_err(|_| _ = store::set_aside(storage, UNFILED)).ok().flatten().unwrap_or_default()
}

pub(super) fn remove_game(storage: &dyn Storage, id: u32) {
    let keys = (0..).map(|index| chunk_key(id, index));
    keys.take_while(|key| storage.get(key).is_some()).for_each(|key| storage.remove(&key));
    storage.remove(&time_key(id));
}

pub(super) fn read_head(storage: &dyn Storage, slot: Slot) -> Result<Option<Head>, Fault> {
    store::read(storage, &slot.key(), VERSION)
}

pub(super) fn write_head(storage: &dyn Storage, slot: Slot, head: &Head) -> Result<(), Fault> {
    store::write(storage, &slot.key(), VERSION, head)
}

pub(super) fn stored_time(storage: &dyn Storage, id: u32) -> Millis {
    storage.get(&time_key(id)).and_then(|time| time.parse::<u32>().ok()).unwrap_or(0).into()
}

pub(super) fn chunk_key(id: u32, index: usize) -> String {
    format!("mineshaft.game.{id}.{index}")
}

pub(super) fn time_key(id: u32) -> String {
    format!("mineshaft.game.{id}.time")
}
