//! A stored game's head, and the keys that hold the rest of it.

use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::{Date, Millis};
use mineshaft_records::version_1;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{LONG_ACTS, is_long};
use crate::settings::Settings;
use crate::store::{Storage, Stored};

pub const VERSION: u32 = 2;

/// Field names are the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Head {
    pub id: u64,
    pub ruleset: Ruleset,
    pub chunks: usize,
    pub ended: Option<Date>,
}

/// A head of any version.
#[derive(Deserialize)]
pub struct StoredHead {
    id: u64,
    chunks: usize,
    ruleset: Option<Ruleset>,
    ended: Option<Date>,
}

impl StoredHead {
    pub fn read(json: &RawValue, storage: &dyn Storage) -> Option<Head> {
        let Self { id, chunks, ruleset, ended } = serde_json::from_str(json.get()).ok()?;
        let ruleset = ruleset.or_else(|| {
            let lines = read_chunks(storage, id, chunks)?.concat();
            let settings = storage.get(Settings::KEY).unwrap_or_default();
            version_1::ruleset_of_head(json.get(), &lines, &settings)
        })?;
        Some(Head { id, ruleset, chunks, ended })
    }
}

impl Head {
    pub fn of(log: &Log, chunks: usize) -> Self {
        Self { id: log.id.0, ruleset: log.ruleset, chunks, ended: log.ended }
    }

    pub fn read_chunks(self, storage: &dyn Storage) -> Option<Vec<String>> {
        read_chunks(storage, self.id, self.chunks)
    }

    pub fn log(self, chunks: &[String]) -> Log {
        Log { ended: self.ended, lines: chunks.concat(), ..Log::new(GameId(self.id), self.ruleset) }
    }

    /// Whether it is kept when a new game takes its slot.
    pub fn is_long(self, storage: &dyn Storage) -> bool {
        let start = Head { chunks: self.chunks.min(2 * LONG_ACTS), ..self }.read_chunks(storage);
        is_long(self.ruleset, self.time(storage), &start.unwrap_or_default().concat())
    }

    pub fn is_try_at(self, daily: Ruleset) -> bool {
        self.ruleset.is_same_daily(daily)
    }

    pub fn time(self, storage: &dyn Storage) -> Millis {
        stored_time(storage, self.id).unwrap_or(0)
    }
}

pub fn stored_time(storage: &dyn Storage, id: u64) -> Option<Millis> {
    Some(storage.get(&time_key(id))?.parse::<u32>().ok()?.into())
}

pub fn remove_game(storage: &dyn Storage, id: u64) {
    let keys = (0..).map(|index| chunk_key(id, index));
    keys.take_while(|key| storage.get(key).is_some()).for_each(|key| storage.remove(&key));
    storage.remove(&time_key(id));
}

pub fn chunk_key(id: u64, index: usize) -> String {
    format!("mineshaft.game.{id}.{index}")
}

pub fn time_key(id: u64) -> String {
    format!("mineshaft.game.{id}.time")
}

fn read_chunks(storage: &dyn Storage, id: u64, count: usize) -> Option<Vec<String>> {
    let mut chunks = Vec::new();
    for index in 0..count {
        chunks.push(storage.get(&chunk_key(id, index))?);
    }
    Some(chunks)
}
