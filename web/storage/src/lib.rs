//! The records in IndexedDB. Each game is a line of text under its id, and the index's pages lie
//! beside them. The two always change in one transaction, so tabs cannot put them out of step.

#![cfg(target_arch = "wasm32")]

mod exchange;

use std::collections::BTreeSet;

use idb::{
    DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Transaction,
    TransactionMode,
};
use js_sys::Uint8Array;
use mineshaft_engine::log::GameId;
use mineshaft_records::copies::{self, Sorted};
use mineshaft_records::index::{self, PAGE_GAMES};
use mineshaft_records::record::Record;
use mineshaft_records::summary::Summary;
use wasm_bindgen::{JsCast, JsValue};

pub use self::exchange::StoredRecords;

const NAME: &str = "mineshaft";
const VERSION: u32 = 2;
/// Version 1 had the first three.
const STORES: [&str; 7] =
    ["games", "index", "digests", "generations", "unsent_games", "unsent_deletions", "club"];
/// Whole games are read this many at a time.
const BATCH: u32 = 200;

/// The database is denied, full, or from a newer release.
#[derive(Clone, Copy, Debug)]
pub struct Unavailable;

type Result<T> = std::result::Result<T, Unavailable>;

impl From<idb::Error> for Unavailable {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

/// One transaction. Awaiting anything else while it is open would end it.
pub struct Database {
    database: idb::Database,
    transaction: Option<Transaction>,
    games: ObjectStore,
    pages: ObjectStore,
    digests: ObjectStore,
    /// Of each game that has ever been deleted.
    generations: ObjectStore,
    unsent_games: ObjectStore,
    unsent_deletions: ObjectStore,
    /// How far the exchange with the club has come.
    club: ObjectStore,
}

impl Database {
    pub async fn to_read() -> Result<Self> {
        Self::open(TransactionMode::ReadOnly).await
    }

    /// Does all of `work`, or none of it.
    pub async fn change<T>(work: impl AsyncFnOnce(&Self) -> Result<T>) -> Result<T> {
        let database = Self::open(TransactionMode::ReadWrite).await?;
        let result = work(&database).await?;
        database.commit().await.map(|()| result)
    }

    async fn open(mode: TransactionMode) -> Result<Self> {
        let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            // Making a store that exists fails, and does no harm.
            for name in STORES {
                let _ = event
                    .database()
                    .map(|database| database.create_object_store(name, ObjectStoreParams::new()));
            }
        });
        let database = request.await?;
        let transaction = database.transaction(&STORES, mode)?;
        let [games, pages, digests, generations, unsent_games, unsent_deletions, club] =
            STORES.map(|name| transaction.object_store(name));
        Ok(Self {
            games: games?,
            pages: pages?,
            digests: digests?,
            generations: generations?,
            unsent_games: unsent_games?,
            unsent_deletions: unsent_deletions?,
            club: club?,
            database,
            transaction: Some(transaction),
        })
    }

    async fn commit(mut self) -> Result<()> {
        let transaction = self.transaction.take().ok_or(Unavailable)?;
        transaction.commit()?.await?.is_committed().then_some(()).ok_or(Unavailable)
    }

    /// `None` if the index is damaged, and must be [made afresh](Database::rebuild_index).
    pub async fn summaries(&self) -> Result<Option<Vec<Summary>>> {
        let keys = self.pages.get_all_keys(None, None)?;
        let pages = self.pages.get_all(None, None)?;
        let keys = keys.await?;
        let pages = pages.await?;
        let is_whole = (0_u32..).zip(&keys).all(|(number, key)| *key == number);
        if !is_whole || pages.is_empty() && self.count().await? > 0 {
            return Ok(None);
        }
        let mut summaries = Vec::with_capacity(pages.len() * PAGE_GAMES);
        Ok(pages.iter().try_for_each(|page| read_page(page, &mut summaries)).map(|()| summaries))
    }

    pub async fn game(&self, id: GameId) -> Result<Option<String>> {
        Ok(self.games.get(key(id))?.await?.and_then(|line| line.as_string()))
    }

    /// What the coach made of a game, kept to save making it again.
    pub async fn digest(&self, id: GameId) -> Result<Option<Vec<u8>>> {
        Ok(self
            .digests
            .get(key(id))?
            .await?
            .and_then(|bytes| Some(bytes.dyn_ref::<Uint8Array>()?.to_vec())))
    }

    pub fn keep_digest(&self, id: GameId, bytes: &[u8]) -> Result<()> {
        Ok(self.digests.put(&Uint8Array::from(bytes), Some(&key(id))).map(drop)?)
    }

    pub async fn count(&self) -> Result<u32> {
        Ok(self.games.count(None)?.await?)
    }

    /// Shows `visit` every stored value, a batch at a time.
    pub async fn scan(&self, mut visit: impl FnMut(Vec<JsValue>)) -> Result<()> {
        let mut rest = None;
        loop {
            let keys = self.games.get_all_keys(rest.clone(), Some(BATCH))?.await?;
            let Some(last) = keys.last() else { return Ok(()) };
            visit(self.games.get_all(rest, Some(BATCH))?.await?);
            rest = Some(Query::KeyRange(KeyRange::lower_bound(last, Some(true))?));
        }
    }

    /// Returns how many were new. A game that is here already stays as it is, unless it is damaged
    /// or the new copy is a better one.
    pub async fn add(&self, games: Vec<(Summary, String)>) -> Result<u32> {
        let Sorted { new: games, replaced } =
            copies::sort_out(games, &self.sound_summaries().await?);
        if !replaced.is_empty() {
            self.delete(&replaced).await?;
        }
        let lookups = games.iter().map(|(summary, _)| self.games.get(key(summary.id)));
        let lookups = lookups.collect::<std::result::Result<Vec<_>, _>>()?;
        let mut seen = BTreeSet::new();
        let mut new = Vec::new();
        let mut mended = 0;
        for ((summary, line), lookup) in games.into_iter().zip(lookups) {
            let kept = lookup.await?.map(|kept| kept.as_string().unwrap_or_default());
            let is_sound =
                kept.as_ref().is_some_and(|kept| *kept == line || Record::from_line(kept).is_ok());
            if !is_sound && seen.insert(summary.id) {
                self.games.put(&line.into(), Some(&key(summary.id)))?;
                mended += u32::from(kept.is_some());
                new.push(summary);
            }
        }
        let added = new.len() as u32;
        self.note_added(&Vec::from_iter(new.iter().map(|game| game.id))).await?;
        if mended > 0 || added > 0 && self.append(new).await?.is_none() {
            self.rebuild_index().await?;
        }
        Ok(added)
    }

    /// Stores a line that has no summary, unless its id is taken. Like any record that cannot be read,
    /// it is exported and never listed.
    pub async fn add_unreadable(&self, id: GameId, line: &str) -> Result<()> {
        if self.game(id).await?.is_none() {
            self.games.put(&line.into(), Some(&key(id)))?;
            self.note_added(&[id]).await?;
        }
        Ok(())
    }

    pub async fn delete(&self, ids: &[GameId]) -> Result<()> {
        self.note_deleted(ids).await?;
        self.remove(ids).await
    }

    /// Unlike a deletion, this leaves no trace, so it deletes nothing on any other device.
    pub fn wipe(&self) -> Result<()> {
        let records = [&self.games, &self.pages, &self.digests, &self.generations];
        records.into_iter().try_for_each(|store| store.clear().map(drop))?;
        self.forget_club()
    }

    async fn remove(&self, ids: &[GameId]) -> Result<()> {
        let doomed: BTreeSet<GameId> = ids.iter().copied().collect();
        let mut summaries = self.sound_summaries().await?;
        self.digests.clear()?;
        summaries.retain(|summary| !doomed.contains(&summary.id));
        if summaries.is_empty() && self.count().await? as usize <= doomed.len() {
            self.games.clear()?;
        } else {
            doomed.into_iter().try_for_each(|id| self.games.delete(key(id)).map(drop))?;
        }
        self.pages.clear()?;
        self.write_pages(0, &summaries)
    }

    /// The summaries, from a new index if the old one is damaged.
    pub async fn sound_summaries(&self) -> Result<Vec<Summary>> {
        match self.summaries().await? {
            Some(summaries) => Ok(summaries),
            None => self.rebuild_index().await,
        }
    }

    /// Plays every game again. Those that cannot be read stay where they are, but get no summary.
    pub async fn rebuild_index(&self) -> Result<Vec<Summary>> {
        let mut summaries = Vec::new();
        self.scan(|lines| {
            summaries.extend(
                lines.iter().filter_map(|line| {
                    Some(Summary::of(&Record::from_line(&line.as_string()?).ok()?))
                }),
            )
        })
        .await?;
        self.pages.clear()?;
        self.write_pages(0, &summaries)?;
        Ok(summaries)
    }

    /// `None` if the last page is damaged or missing.
    async fn append(&self, new: Vec<Summary>) -> Result<Option<()>> {
        let last = self.pages.count(None)?.await?.saturating_sub(1);
        let mut summaries = Vec::new();
        let is_sound = match self.pages.get(JsValue::from(last))?.await? {
            Some(page) => read_page(&page, &mut summaries).is_some(),
            None => self.count().await? as usize == new.len(),
        };
        summaries.extend(new);
        is_sound.then(|| self.write_pages(last, &summaries)).transpose()
    }

    /// There is always a page, so that an empty index can be told from a lost one.
    fn write_pages(&self, first: u32, summaries: &[Summary]) -> Result<()> {
        let pages = summaries.chunks(PAGE_GAMES).chain(summaries.is_empty().then_some(summaries));
        for (number, summaries) in (first..).zip(pages) {
            self.pages
                .put(&Uint8Array::from(&index::write_page(summaries)[..]), Some(&number.into()))?;
        }
        Ok(())
    }
}

/// An open connection would keep a later release from upgrading the database.
impl Drop for Database {
    fn drop(&mut self) {
        let _ = self.transaction.take().map(Transaction::abort);
        self.database.close();
    }
}

fn key(id: GameId) -> JsValue {
    id.to_string().into()
}

fn read_page(page: &JsValue, summaries: &mut Vec<Summary>) -> Option<()> {
    index::read_page(&page.dyn_ref::<Uint8Array>()?.to_vec(), summaries)
}
