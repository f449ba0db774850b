//! A room as its journal has it. Snapshots keep the part that must be read short.

use mineshaft_engine::{Date, Millis};
use mineshaft_protocol::club::Refusal;
use serde::{Deserialize, Serialize};

use super::room::{Changes, Event, Room};
use crate::error::{Error, Result};
use crate::store::{RoomEntry, Store};
use crate::workers::{Job, Workers};

/// A snapshot is due after this many bytes of entries, or after as many as the last snapshot had.
const BYTES_BETWEEN_SNAPSHOTS: usize = 256 * 1024;
/// A room that has rested this long may be about to be swept, so its next entry must stand alone.
const LONG_REST: Millis = 3_600_000;

/// Field names are stored.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// The whole room, which makes this a snapshot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub before: Option<Room>,
    pub events: Vec<(Date, Event)>,
}

pub struct Journal {
    pub room: Room,
    pub last_number: i64,
    bytes_until_snapshot: usize,
}

impl Entry {
    pub fn stored(&self, code: &str, number: i64) -> RoomEntry {
        let body = serde_json::to_string(self).expect("its keys are text");
        RoomEntry { room: code.into(), number, is_snapshot: self.before.is_some(), body }
    }
}

impl Journal {
    /// Reads it a page at a time, so that no length of journal takes much memory.
    pub async fn load(store: &Store, workers: &Workers, code: &str) -> Result<Self> {
        let snapshot = store.latest_snapshot(code).await?.ok_or(Refusal::NoSuchRoom)?;
        let mut journal: Option<Self> = None;
        loop {
            let last_number = journal.as_ref().map_or(snapshot - 1, |journal| journal.last_number);
            let page = store.next_entries(code, last_number).await?;
            if page.is_empty() {
                return Ok(journal.ok_or(Refusal::NoSuchRoom)?);
            }
            let followed = workers.run(Job::Journal, || Self::follow_page(journal, &page)).await;
            journal = Some(followed.ok_or(Error::Damaged("a room"))?);
        }
    }

    pub fn next_entry(&self, events: Vec<(Date, Event)>, now: Date) -> Entry {
        let is_due = self.bytes_until_snapshot == 0 || now >= self.room.now + LONG_REST;
        Entry { before: is_due.then(|| self.room.clone()), events }
    }

    /// `None` if it cannot be read, or if those before it have gone.
    pub fn follow_stored(&mut self, stored: &RoomEntry, changes: &mut Changes) -> Option<()> {
        let entry = serde_json::from_str(&stored.body).ok()?;
        (stored.number == self.last_number + 1)
            .then(|| self.follow(entry, stored.body.len(), changes))
    }

    pub fn follow(&mut self, Entry { before, events }: Entry, bytes: usize, changes: &mut Changes) {
        self.last_number += 1;
        self.bytes_until_snapshot = self.bytes_until_snapshot.saturating_sub(bytes);
        if let Some(room) = before {
            self.room = room;
            self.bytes_until_snapshot = bytes.max(BYTES_BETWEEN_SNAPSHOTS);
        }
        for (at, event) in events {
            self.room.apply(at, event, changes);
        }
    }

    /// With no journal yet, the page must begin with a snapshot.
    fn follow_page(journal: Option<Self>, page: &[RoomEntry]) -> Option<Self> {
        let mut journal = journal.or_else(|| {
            let first = page.first()?;
            let room = serde_json::from_str::<Entry>(&first.body).ok()?.before?;
            Some(Self { room, last_number: first.number - 1, bytes_until_snapshot: 0 })
        })?;
        for stored in page {
            journal.follow_stored(stored, &mut Changes::default())?;
        }
        Some(journal)
    }
}
