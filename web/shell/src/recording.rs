//! Sends games that have ended to the records. Each stays in local storage until it is safely there.

use mineshaft_engine::log::Log;
use mineshaft_protocol::records::{RecordGame, Recorded};
use mineshaft_session::save;

use crate::app::App;
use crate::browser::LocalStorage;
use crate::worker::{HUGE_BOARD, Worker};

thread_local! {
    /// Makes every change to the records, so that they happen in order.
    pub static RECORDS_WORKER: Worker = Worker::default();
}

pub fn record(app: App, log: Log, done: Box<dyn FnOnce(Option<Recorded>)>) {
    let id = log.id;
    let is_huge = log.ruleset.board().grid().area() > HUGE_BOARD;
    for entry in app.entries {
        entry.before_recording(log.ruleset);
    }
    let on_reply = move |recorded: Option<Recorded>| {
        if recorded.as_ref().is_some_and(|recorded| recorded.is_stored) {
            save::forget_recorded(&LocalStorage, id);
        }
        if is_huge {
            RECORDS_WORKER.with(Worker::rest);
        }
        done(recorded);
    };
    let lang = app.lang_untracked();
    RECORDS_WORKER.with(|worker| worker.ask(&RecordGame(log), lang, on_reply));
}

/// Records the games that were abandoned, or that ended just before the page closed.
pub fn catch_up(app: App, done: impl FnOnce() + 'static) {
    let mut logs = save::unrecorded(&LocalStorage);
    let Some(last) = logs.pop() else { return done() };
    for log in logs {
        record(app, log, Box::new(drop));
    }
    record(app, last, Box::new(|_| done()));
}
