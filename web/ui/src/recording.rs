//! Sends games that have ended to the records. Each stays in local storage until it is safely there.

use mineshaft_engine::log::Log;
use mineshaft_protocol::records::{ReadStreak, RecordGame, Recorded};
use mineshaft_records::calendar::Streak;
use mineshaft_records::tries::Tries;
use mineshaft_session::{save, store, streak};
use mineshaft_text::Lang;

use crate::browser::{self, LocalStorage};
use crate::worker::{HUGE_BOARD, Worker};

thread_local! {
    /// Makes every change to the records, so that they happen in order.
    pub static RECORDS_WORKER: Worker = Worker::default();
}

pub fn record(log: Log, lang: Lang, done: Box<dyn FnOnce(Option<Recorded>)>) {
    let (id, is_huge) = (log.id, log.ruleset.board().grid().area() > HUGE_BOARD);
    if log.ruleset.day().is_some() {
        streak::forget(&LocalStorage);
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
    RECORDS_WORKER.with(|worker| worker.ask(&RecordGame(log), lang, on_reply));
}

pub fn tries() -> Tries {
    store::load(&LocalStorage).ok().flatten().unwrap_or_default()
}

pub fn change_tries(change: &dyn Fn(&mut Tries)) {
    let _ = store::update(&LocalStorage, &mut Tries::default(), change);
}

/// Asks the records how the daily stands, once all that was sent before is in them.
pub fn read_streak(done: impl FnOnce(Streak) + 'static) {
    let on_reply = move |standing: Option<Streak>| {
        standing.inspect(|&standing| streak::keep(&LocalStorage, standing)).map(done);
    };
    RECORDS_WORKER
        .with(|worker| worker.ask(&ReadStreak(browser::today(), tries()), Lang::En, on_reply));
}

/// Records the games that were abandoned, or that ended just before the page closed.
pub fn catch_up(done: impl FnOnce() + 'static) {
    fn send(done: Box<dyn FnOnce()>) {
        let mut logs = save::unrecorded(&LocalStorage);
        let Some(last) = logs.pop() else { return done() };
        logs.into_iter().for_each(|log| record(log, Lang::En, Box::new(drop)));
        record(last, Lang::En, Box::new(|_| done()));
    }
    send(Box::new(done));
}
