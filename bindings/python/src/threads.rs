//! Work that runs on every core without the interpreter's lock, and that Ctrl-C can stop.
//!
//! Threads are started for each call. A pool would not survive the fork of a data loader.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

const GLANCE: Duration = Duration::from_millis(50);
/// Each thread takes about this many shares of the items, so that none is left with the slow ones.
const SHARES: usize = 16;

/// After Ctrl-C, `work` is left to end by itself, which the flag asks it to do.
pub fn apart<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
) -> PyResult<T> {
    let is_stopped = Arc::new(AtomicBool::new(false));
    let (sender, receiver) = mpsc::channel();
    let flag = is_stopped.clone();
    thread::Builder::new().spawn(move || sender.send(work(&flag)).is_ok())?;
    py.detach(move || {
        loop {
            match receiver.recv_timeout(GLANCE) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("the solver failed"));
                }
                Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                    .inspect_err(|_| is_stopped.store(true, Ordering::Relaxed))?,
            }
        }
    })
}

/// Calls `work` with each item and its index. Each thread has a `state` of its own. Of several errors,
/// it gives that of the earliest item.
pub fn each<S, T: Send>(
    items: &mut [T],
    is_stopped: &AtomicBool,
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, usize, &mut T) -> anyhow::Result<()> + Sync,
) -> Result<(), (usize, anyhow::Error)> {
    let threads = if items.len() < 2 {
        1
    } else {
        thread::available_parallelism().map_or(1, usize::from).min(items.len())
    };
    let size = (items.len() / threads / SHARES).max(1);
    let shares = Mutex::new((0..).step_by(size).zip(items.chunks_mut(size)));
    let has_failed = AtomicBool::new(false);
    let take =
        || if has_failed.load(Ordering::Relaxed) { None } else { shares.lock().ok()?.next() };
    let run = || {
        let mut state = state();
        while let Some((first, share)) = take() {
            for (index, item) in (first..).zip(share) {
                if is_stopped.load(Ordering::Relaxed) {
                    return None;
                }
                if let Err(cause) = work(&mut state, index, item) {
                    has_failed.store(true, Ordering::Relaxed);
                    return Some((index, cause));
                }
            }
        }
        None
    };
    thread::scope(|scope| {
        let others = Vec::from_iter((1..threads).map(|_| scope.spawn(run)));
        let faults = run()
            .into_iter()
            .chain(others.into_iter().filter_map(|other| other.join().expect("no thread panics")));
        faults.min_by_key(|fault| fault.0).map_or(Ok(()), Err)
    })
}
