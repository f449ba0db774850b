//! Notices outages: a restart, a fault of the database, or a process that stood still.

use std::sync::{Mutex, MutexGuard, PoisonError};

use mineshaft_engine::daily::DAY;
use mineshaft_engine::{Date, Millis};

use crate::error::Result;
use crate::now;
use crate::outages::{Outage, Outages};
use crate::store::Store;

/// A longer gap between two checks is an outage.
const STALL: Millis = 3_000;
/// With nobody connected, the heartbeat is written only this often, to let the disk rest.
const IDLE_HEARTBEAT: Millis = 60_000;
/// No open game is older.
const KEPT_FOR: Millis = 2 * DAY;

pub struct Uptime(Mutex<State>);

struct State {
    stored: Vec<Outage>,
    /// When the club was last known to be up.
    checked: Date,
    last_fault: Option<Date>,
    last_heartbeat: Date,
}

impl State {
    /// The outage that has yet to be stored.
    fn pending(&self, now: Date) -> Option<Outage> {
        let has_failed = self.last_fault.is_some_and(|fault| fault >= self.checked);
        let has_stalled = now > self.checked + STALL;
        (has_failed || has_stalled).then_some(Outage { began: self.checked, ended: now })
    }
}

impl Uptime {
    /// The time since the last heartbeat was an outage.
    pub async fn load(store: &Store) -> Result<Self> {
        let heartbeat = store.heartbeat().await?;
        Ok(Self(Mutex::new(State {
            stored: store.outages().await?,
            checked: heartbeat.unwrap_or_else(now),
            last_fault: heartbeat,
            last_heartbeat: 0,
        })))
    }

    pub fn outages(&self) -> Outages {
        let state = self.state();
        state.stored.iter().copied().chain(state.pending(now())).collect()
    }

    pub fn note_fault(&self) {
        self.state().last_fault = Some(now());
    }

    /// To be called every second.
    pub async fn check(&self, store: &Store, is_in_use: bool) -> Result<()> {
        let is_due = now() >= self.state().last_heartbeat + IDLE_HEARTBEAT;
        let is_pending = self.state().pending(now()).is_some();
        if !(is_in_use || is_due || is_pending) {
            self.state().checked = now();
            return Ok(());
        }
        let checked = now();
        let pending = self.state().pending(checked);
        if let Some(outage) = pending {
            store.add_outage(outage, checked - KEPT_FOR).await?;
        }
        store.set_heartbeat(checked).await?;
        let stored = store.outages().await?;
        let mut state = self.state();
        state.stored = stored;
        state.checked = checked;
        state.last_heartbeat = checked;
        Ok(())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
