//! The club: players, ranked games and rooms. This crate is internal to Mineshaft.
//!
//! The database is the only state that processes share, and all SQL is in one module.

mod accounts;
mod api;
mod club;
mod connection;
mod error;
mod export;
pub mod limits;
mod names;
mod operator;
mod outages;
mod progress;
mod ranked;
mod rooms;
mod secrets;
mod store;
mod uptime;
mod workers;

use std::io::Write;
use std::time::{SystemTime, UNIX_EPOCH};

pub use self::api::{Peer, routes};
pub use self::club::{Club, Options};
pub use self::error::Error;
pub use self::operator::Operator;
pub use self::store::{Access, DatabaseUrl, Player};

/// The wall clock, since a game may go on in another process.
fn now() -> mineshaft_engine::Date {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

/// A full disk or a closed pipe must not stop the server.
fn log(line: &str) {
    let _ = writeln!(std::io::stderr(), "club: {line}");
}
