//! What all connections share, and the chores that keep it going.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use mineshaft_protocol::club::Refusal;
use tokio::sync::Semaphore;

use crate::error::{Error, Result};
use crate::limits::Rates;
use crate::rooms::Rooms;
use crate::store::{DatabaseUrl, Store};
use crate::{log, now, ranked};

const REOPEN_AFTER: Duration = Duration::from_secs(2);
const SWEEP_EVERY: Duration = Duration::from_secs(30);

pub struct Options {
    /// With none, the database is in the user's data folder.
    pub database: Option<DatabaseUrl>,
    pub join_code: Option<String>,
    /// A client's address is then the last in `X-Forwarded-For`.
    pub is_behind_proxy: bool,
    pub local_url: Option<String>,
}

pub struct Club {
    pub(crate) options: Options,
    pub(crate) rates: Rates,
    opened: OnceLock<(Store, Rooms)>,
    cores: Semaphore,
    last_fault: Mutex<String>,
}

impl Club {
    /// If the database cannot be opened, this says why and goes on trying.
    pub async fn start(options: Options) -> Arc<Self> {
        let cores = Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from));
        let (opened, last_fault) = Default::default();
        let club = Arc::new(Self { options, rates: Rates::new(), opened, cores, last_fault });
        club.open().await;
        tokio::spawn(club.clone().keep_going());
        club
    }

    pub(crate) fn store(&self) -> Result<&Store> {
        Ok(&self.opened.get().ok_or(Refusal::Unavailable)?.0)
    }

    pub(crate) fn rooms(&self) -> Result<&Rooms> {
        Ok(&self.opened.get().ok_or(Refusal::Unavailable)?.1)
    }

    /// Does slow work without holding up any socket, one job to a core.
    pub(crate) async fn compute<T>(&self, work: impl FnOnce() -> T) -> T {
        let _core = self.cores.acquire().await;
        tokio::task::block_in_place(work)
    }

    /// Tells the operator of a fault, and gives what the player is told.
    pub(crate) fn report(&self, error: &Error) -> Refusal {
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

    async fn open(self: &Arc<Self>) -> bool {
        let opening = async {
            let url = DatabaseUrl::or_default(self.options.database.clone())?;
            Store::open(&url, true).await
        };
        match opening.await {
            Ok(store) => {
                let rooms = Rooms::start(self.clone(), store.clone());
                self.opened.set((store, rooms)).is_ok()
            }
            Err(error) => {
                self.log_once(format!(
                    "{error}. The club stays closed until it can. Solo play works."
                ));
                false
            }
        }
    }

    async fn keep_going(self: Arc<Self>) {
        while self.opened.get().is_none() {
            tokio::time::sleep(REOPEN_AFTER).await;
            self.rates.forget_idle();
            if self.open().await {
                log("the database is open now");
            }
        }
        loop {
            match self.sweep().await {
                Ok(()) => _ = self.last_fault.lock().map(|mut last| last.clear()),
                Err(error) => _ = self.report(&error),
            }
            self.rates.forget_idle();
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    }

    async fn sweep(&self) -> Result<()> {
        self.store()?.drop_old_bests(now()).await?;
        self.store()?.drop_old_entries(now()).await?;
        ranked::end_expired(self).await
    }
}
