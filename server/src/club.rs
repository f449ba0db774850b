//! What all connections share, and the chores that keep it going.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use mineshaft_protocol::club::Refusal;
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, sleep, timeout};

use crate::error::{Error, Result};
use crate::limits::{self, Rates};
use crate::outages::Outages;
use crate::rooms::Rooms;
use crate::store::{Access, DatabaseUrl, Store};
use crate::uptime::Uptime;
use crate::workers::Workers;
use crate::{log, now, ranked};

const REOPEN_AFTER: Duration = Duration::from_secs(2);
const CHECK_EVERY: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_secs(30);
/// For sockets to store their games, and again for the database to close.
const STOP_WITHIN: Duration = Duration::from_secs(5);

pub struct Options {
    /// With none, the database is in the user's data folder.
    pub database: Option<DatabaseUrl>,
    pub join_code: Option<String>,
    /// A client's address is then the last in `X-Forwarded-For`.
    pub is_behind_proxy: bool,
    pub local_url: Option<String>,
    /// In bytes, for each player.
    pub progress_quota: u64,
}

pub struct Club {
    pub(crate) options: Options,
    pub(crate) rates: Rates,
    pub(crate) workers: Workers,
    /// Has a permit for each part of a request that may wait for the rest.
    pub(crate) waiting_parts: Arc<Semaphore>,
    /// Each socket holds a receiver, until it has stored its game.
    pub(crate) is_stopping: watch::Sender<bool>,
    opened: OnceLock<Opened>,
    last_fault: Mutex<String>,
    /// When a health check last succeeded.
    healthy: tokio::sync::Mutex<Option<Instant>>,
}

/// What there is once the database has been opened.
struct Opened {
    store: Store,
    rooms: Rooms,
    uptime: Uptime,
}

impl Club {
    /// If the database cannot be opened, this says why and goes on trying.
    pub async fn start(options: Options) -> Arc<Self> {
        let club = Arc::new(Self {
            options,
            rates: Rates::new(),
            workers: Workers::new(),
            waiting_parts: Arc::new(Semaphore::new(limits::WAITING_PARTS)),
            is_stopping: watch::Sender::new(false),
            opened: OnceLock::new(),
            last_fault: Mutex::default(),
            healthy: Default::default(),
        });
        club.open().await;
        tokio::spawn(club.clone().keep_going());
        club
    }

    /// Closes every socket, stores all that they hold, and closes the database.
    pub async fn stop(&self) -> Result<()> {
        self.is_stopping.send_replace(true);
        let _ = timeout(STOP_WITHIN, self.is_stopping.closed()).await;
        let Ok(Opened { store, rooms, uptime }) = self.opened() else { return Ok(()) };
        let closing = async {
            rooms.flush().await;
            let checked = uptime.check(store, true).await;
            store.close().await.and(checked)
        };
        timeout(STOP_WITHIN, closing).await.map_err(|_| Error::no_answer())?
    }

    pub(crate) fn store(&self) -> Result<&Store> {
        Ok(&self.opened()?.store)
    }

    pub(crate) fn rooms(&self) -> Result<&Rooms> {
        Ok(&self.opened()?.rooms)
    }

    pub(crate) fn outages(&self) -> Outages {
        self.opened.get().map_or_else(|| Outages::from_iter([]), |opened| opened.uptime.outages())
    }

    /// Whether a game could be stored. However often it is asked, it writes once a second.
    pub(crate) async fn check_health(&self) -> Result<()> {
        let mut healthy = self.healthy.lock().await;
        if healthy.is_none_or(|checked| checked.elapsed() >= CHECK_EVERY) {
            self.store()?.try_writing().await?;
            *healthy = Some(Instant::now());
        }
        Ok(())
    }

    /// Tells the operator of a fault, and gives what the player is told.
    pub(crate) fn report(&self, error: &Error) -> Refusal {
        if let (Error::Database(_), Ok(opened)) = (error, self.opened()) {
            opened.uptime.note_fault();
        }
        if !matches!(error, Error::Refused(_)) {
            self.log_once(error.to_string());
        }
        error.refusal()
    }

    /// Thousands of connections may meet the same fault.
    fn log_once(&self, fault: String) {
        if let Ok(mut last) = self.last_fault.lock()
            && *last != fault
        {
            log(&fault);
            *last = fault;
        }
    }

    fn opened(&self) -> Result<&Opened> {
        Ok(self.opened.get().ok_or(Refusal::Unavailable)?)
    }

    async fn open(self: &Arc<Self>) -> bool {
        let opening = async {
            let url = DatabaseUrl::or_default(self.options.database.clone())?;
            let store = Store::open(&url, Access::Serve).await?;
            let uptime = Uptime::load(&store).await?;
            let rooms = Rooms::start(self.clone(), store.clone());
            Ok::<_, Error>(Opened { store, rooms, uptime })
        };
        match opening.await {
            Ok(opened) => self.opened.set(opened).is_ok(),
            Err(error) => {
                self.log_once(format!(
                    "{error}. The club stays closed until it can. Solo play works."
                ));
                false
            }
        }
    }

    async fn keep_going(self: Arc<Self>) {
        let opened = loop {
            if let Some(opened) = self.opened.get() {
                break opened;
            }
            sleep(REOPEN_AFTER).await;
            self.rates.forget_idle();
            if self.open().await {
                log("the database is open now");
            }
        };
        tokio::join!(self.watch_uptime(opened), self.keep_file_current(opened), self.sweep(opened));
    }

    async fn watch_uptime(&self, Opened { store, uptime, .. }: &Opened) {
        while !*self.is_stopping.borrow() {
            let is_in_use = self.is_stopping.receiver_count() > 0;
            let checked = timeout(limits::WORK, uptime.check(store, is_in_use)).await;
            if let Err(error) = checked.unwrap_or_else(|_| Err(Error::no_answer())) {
                self.report(&error);
            }
            sleep(CHECK_EVERY).await;
        }
    }

    /// Play goes on if this fails, so that is no outage.
    async fn keep_file_current(&self, Opened { store, .. }: &Opened) {
        while !*self.is_stopping.borrow() {
            if let Err(error) = store.update_file().await {
                self.log_once(error.to_string());
            }
            sleep(CHECK_EVERY).await;
        }
    }

    async fn sweep(&self, Opened { store, .. }: &Opened) {
        while !*self.is_stopping.borrow() {
            let swept = async {
                store.drop_old_bests(now()).await?;
                store.drop_old_entries(now()).await?;
                ranked::end_expired(self).await
            };
            match swept.await {
                Ok(()) => _ = self.last_fault.lock().map(|mut last| last.clear()),
                Err(error) => _ = self.report(&error),
            }
            self.rates.forget_idle();
            sleep(SWEEP_EVERY).await;
        }
    }
}
