//! What the records keep for the exchange with the club. It changes in the same transactions as they do.

use std::cmp::Ordering;

use idb::ObjectStore;
use mineshaft_engine::log::GameId;
use mineshaft_protocol::club::{Cursor, MOST_CHANGES};
use mineshaft_sync::Fault;
use mineshaft_sync::documents::Known;
use mineshaft_sync::games::{Arrival, BATCH_BYTES, GameCopy, Records};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

use crate::{Database, Result, Unavailable, key};

// The keys of the store `club`.
const CURSOR: &str = "games";
const KNOWN: &str = "documents";
/// Unsent games are read this many at a time.
const READ_AHEAD: usize = 25;

/// Opens a transaction for each call.
pub struct StoredRecords;

impl From<Unavailable> for Fault {
    fn from(Unavailable: Unavailable) -> Self {
        Fault::Storage
    }
}

impl Database {
    pub async fn copies(&self, ids: &[GameId]) -> Result<Vec<GameCopy>> {
        let lines = get_each(&self.games, ids).await?;
        let copies = self.generations(ids).await?.into_iter().zip(lines);
        let copy = |(generation, line): (u32, Option<JsValue>)| GameCopy {
            generation,
            line: line.and_then(|line| line.as_string()),
        };
        Ok(copies.map(copy).collect())
    }

    pub async fn known(&self) -> Result<Known> {
        Ok(self.read_state(KNOWN).await?.unwrap_or_default())
    }

    pub fn keep_known(&self, known: &Known) -> Result<()> {
        self.write_state(KNOWN, known)
    }

    /// The next exchange starts from nothing.
    pub fn forget_club(&self) -> Result<()> {
        let stores = [&self.club, &self.unsent_games, &self.unsent_deletions];
        Ok(stores.into_iter().try_for_each(|store| store.clear().map(drop))?)
    }

    pub(crate) async fn note_added(&self, ids: &[GameId]) -> Result<()> {
        self.note_change(ids, false, &self.unsent_games).await
    }

    pub(crate) async fn note_deleted(&self, ids: &[GameId]) -> Result<()> {
        self.note_change(ids, true, &self.unsent_deletions).await
    }

    async fn note_change(
        &self,
        ids: &[GameId],
        is_deleted: bool,
        unsent: &ObjectStore,
    ) -> Result<()> {
        for (&id, generation) in ids.iter().zip(self.generations(ids).await?) {
            if (GameCopy { generation, line: None }).is_deleted() != is_deleted {
                self.generations.put(&generation.saturating_add(1).into(), Some(&key(id)))?;
            }
        }
        // Until a first exchange, everything is unsent.
        if self.read_state::<Cursor>(CURSOR).await?.is_some() {
            ids.iter().try_for_each(|&id| mark(unsent, &key(id)))?;
        }
        Ok(())
    }

    async fn generations(&self, ids: &[GameId]) -> Result<Vec<u32>> {
        let stored = get_each(&self.generations, ids).await?.into_iter();
        Ok(stored.map(|number| number.and_then(|it| it.as_f64()).unwrap_or(0.0) as u32).collect())
    }

    /// A damaged value is as none, and the exchange then starts over.
    async fn read_state<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let text = self.club.get(JsValue::from(name))?.await?.and_then(|text| text.as_string());
        Ok(text.and_then(|text| serde_json::from_str(&text).ok()))
    }

    fn write_state(&self, name: &str, value: &impl Serialize) -> Result<()> {
        let text = serde_json::to_string(value).map_err(|_| Unavailable)?;
        Ok(self.club.put(&text.into(), Some(&name.into())).map(drop)?)
    }

    async fn start_over(&self) -> Result<()> {
        for (store, unsent) in
            [(&self.games, &self.unsent_games), (&self.generations, &self.unsent_deletions)]
        {
            store.get_all_keys(None, None)?.await?.iter().try_for_each(|key| mark(unsent, key))?;
        }
        self.write_state(CURSOR, &Cursor::default())
    }

    async fn take_in(&self, arrivals: Vec<Arrival>) -> Result<bool> {
        let ids = Vec::from_iter(arrivals.iter().map(|arrival| arrival.id));
        let mut marked = Vec::new();
        for store in [&self.unsent_games, &self.unsent_deletions] {
            marked.extend((!is_empty(store).await?).then_some(store));
        }
        let mut replaced = Vec::new();
        let mut taken = Vec::new();
        for (arrival, own) in arrivals.into_iter().zip(self.copies(&ids).await?) {
            let rank = arrival.copy.rank(&own);
            marked.iter().try_for_each(|store| store.delete(key(arrival.id)).map(drop))?;
            match rank {
                Ordering::Less if own.is_deleted() => {
                    mark(&self.unsent_deletions, &key(arrival.id))?
                }
                Ordering::Less => mark(&self.unsent_games, &key(arrival.id))?,
                Ordering::Equal => {}
                Ordering::Greater => {
                    replaced.extend(own.line.is_some().then_some(arrival.id));
                    taken.push(arrival);
                }
            }
        }
        // Only a game that is here already costs a pass over the whole index.
        if !replaced.is_empty() {
            self.remove(&replaced).await?;
        }
        let has_changed = !taken.is_empty();
        self.store(taken).await.map(|()| has_changed)
    }

    async fn store(&self, arrivals: Vec<Arrival>) -> Result<()> {
        let mut summaries = Vec::new();
        for Arrival { id, copy: GameCopy { generation, line }, summary } in arrivals {
            if generation > 0 {
                self.generations.put(&generation.into(), Some(&key(id)))?;
            }
            if let Some(line) = line {
                self.games.put(&line.into(), Some(&key(id)))?;
            }
            summaries.extend(summary);
        }
        if !summaries.is_empty() && self.append(summaries).await?.is_none() {
            self.rebuild_index().await?;
        }
        Ok(())
    }

    async fn batch_from(&self, unsent: &ObjectStore) -> Result<Vec<(GameId, GameCopy)>> {
        let keys = unsent.get_all_keys(None, Some(MOST_CHANGES as u32))?.await?;
        let ids = Vec::from_iter(keys.iter().filter_map(|key| key.as_string()?.try_into().ok()));
        let mut batch = Vec::new();
        let mut bytes = 0;
        for ids in ids.chunks(READ_AHEAD) {
            let copies = ids.iter().copied().zip(self.copies(ids).await?);
            for (id, copy) in copies.filter(|(_, copy)| copy.can_be_sent()) {
                bytes += copy.line.as_ref().map_or(0, String::len);
                batch.push((id, copy));
                if bytes >= BATCH_BYTES {
                    return Ok(batch);
                }
            }
        }
        Ok(batch)
    }
}

impl Records for StoredRecords {
    async fn cursor(&self) -> std::result::Result<Option<Cursor>, Fault> {
        Ok(Database::to_read().await?.read_state(CURSOR).await?)
    }

    async fn start_over(&self) -> std::result::Result<(), Fault> {
        Ok(Database::change(async |database| database.start_over().await).await?)
    }

    async fn take_in(
        &self,
        arrivals: Vec<Arrival>,
        cursor: Cursor,
    ) -> std::result::Result<bool, Fault> {
        let taken = Database::change(async |database| {
            // Another tab may have wiped the records, and they must not fill again.
            database.read_state::<Cursor>(CURSOR).await?.ok_or(Unavailable)?;
            let has_changed = database.take_in(arrivals).await?;
            database.write_state(CURSOR, &cursor)?;
            Ok(has_changed)
        });
        Ok(taken.await?)
    }

    async fn unsent(&self) -> std::result::Result<Vec<(GameId, GameCopy)>, Fault> {
        let database = Database::to_read().await?;
        let deletions = database.batch_from(&database.unsent_deletions).await?;
        Ok(if deletions.is_empty() {
            database.batch_from(&database.unsent_games).await?
        } else {
            deletions
        })
    }

    async fn count_unsent(&self) -> std::result::Result<u32, Fault> {
        let database = Database::to_read().await?;
        Ok(count(&database.unsent_games).await? + count(&database.unsent_deletions).await?)
    }
}

fn mark(unsent: &ObjectStore, key: &JsValue) -> Result<()> {
    Ok(unsent.put(&JsValue::TRUE, Some(key)).map(drop)?)
}

async fn count(store: &ObjectStore) -> Result<u32> {
    Ok(store.count(None)?.await?)
}

async fn is_empty(store: &ObjectStore) -> Result<bool> {
    Ok(store.get_all_keys(None, Some(1))?.await?.is_empty())
}

/// All are asked for before any is awaited.
async fn get_each(store: &ObjectStore, ids: &[GameId]) -> Result<Vec<Option<JsValue>>> {
    if is_empty(store).await? {
        return Ok(vec![None; ids.len()]);
    }
    let lookups =
        ids.iter().map(|&id| store.get(key(id))).collect::<std::result::Result<Vec<_>, _>>()?;
    let mut values = Vec::new();
    for lookup in lookups {
        values.push(lookup.await?);
    }
    Ok(values)
}
