//! This browser's saved games and documents, as the exchange sees them.

use std::cell::Cell;

use mineshaft_engine::log::GameId;
use mineshaft_engine::ruleset::Mode;
use mineshaft_protocol::club::Refusal;
use mineshaft_records::export::SavedGame;
use mineshaft_session::save;
use mineshaft_session::store::{self, Storage, Stored};
use mineshaft_shell::app::{App, ProgressDocument};
use mineshaft_shell::browser::{self, LocalStorage};
use mineshaft_storage::{Database, Unavailable};
use mineshaft_sync::Fault;
use mineshaft_sync::documents::{Device, Known};
use mineshaft_sync::games::GameCopy;

use crate::club::keeping::Keeping;
use crate::common::{requests, streak};
use crate::messages::*;

pub struct ThisDevice {
    app: App,
    documents: Vec<ProgressDocument>,
    /// Whether anything has arrived.
    pub has_changed: Cell<bool>,
}

impl ThisDevice {
    pub fn new(app: App) -> Self {
        let documents = app.documents().into_iter().filter_map(|document| document.progress);
        Self { app, documents: documents.collect(), has_changed: Cell::new(false) }
    }

    fn named(&self, name: &str) -> Option<&ProgressDocument> {
        self.documents.iter().find(|document| document.name == name)
    }
}

impl Device for ThisDevice {
    async fn known(&self) -> Result<Known, Fault> {
        Ok(Database::to_read().await?.known().await?)
    }

    async fn keep(&self, known: &Known) -> Result<(), Fault> {
        Ok(Database::change(async |database| database.keep_known(known)).await?)
    }

    async fn recorded(&self, id: GameId) -> Result<GameCopy, Fault> {
        Ok(Database::to_read().await?.copies(&[id]).await?.pop().unwrap_or_default())
    }

    fn document_names(&self) -> Vec<&'static str> {
        self.documents.iter().map(|document| document.name).collect()
    }

    fn document(&self, name: &str) -> Option<String> {
        LocalStorage.get(self.named(name)?.key)
    }

    fn merge_document(&self, name: &str, text: &str) -> Result<(), Fault> {
        let Some(document) = self.named(name) else { return Ok(()) };
        self.has_changed.set(true);
        (document.merge)(text).map_err(|fault| match fault {
            store::Fault::Unreadable => Fault::Refused(Refusal::Outdated),
            _ => Fault::Storage,
        })
    }

    fn modes(&self) -> Vec<Mode> {
        let current = self.app.slots().into_iter().filter(|slot| !slot.is_earlier);
        current.map(|slot| slot.mode()).collect()
    }

    fn saves(&self, mode: Mode) -> Vec<SavedGame> {
        save::list(&LocalStorage, mode)
    }

    fn set_saves(&self, mode: Mode, saves: &[SavedGame]) -> Result<(), Fault> {
        let current = |saves: &[SavedGame]| saves.first().map(|save| save.log.clone());
        let is_overtaken =
            self.mode_in_play() == Some(mode) && current(&self.saves(mode)) != current(saves);
        self.has_changed.set(true);
        self.app.replace_saves(mode, saves).map_err(|_| Fault::Storage)?;
        if is_overtaken {
            requests::tell(self.app, self.app.lang().progress_overtaken().into());
        }
        Ok(())
    }

    fn mode_in_play(&self) -> Option<Mode> {
        self.app.mode_in_play()
    }
}

/// Those in the records, and the saved ones. `None` if there is no progress of any kind.
pub async fn count_games(app: App) -> Option<u32> {
    requests::catch_up(app).await;
    let recorded = async { Database::to_read().await?.count().await }.await.unwrap_or(0);
    let device = ThisDevice::new(app);
    let saved: usize = device.modes().into_iter().map(|mode| device.saves(mode).len()).sum();
    let games = recorded + saved as u32;
    let has_document = device.document_names().iter().any(|name| device.document(name).is_some());
    (games > 0 || has_document).then_some(games)
}

/// Takes all progress off this device, and loads the page again so that none stays in memory.
pub async fn wipe(app: App) -> Result<(), Unavailable> {
    Database::change(async |database| database.wipe()).await?;
    let device = ThisDevice::new(app);
    for mode in device.modes() {
        app.replace_saves(mode, &[]).map_err(|_| Unavailable)?;
    }
    for document in &device.documents {
        LocalStorage.remove(document.key);
    }
    LocalStorage.remove(Keeping::KEY);
    streak::forget(&LocalStorage);
    browser::window().location().reload().map_err(|_| Unavailable)
}
