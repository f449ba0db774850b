//! The club, through the real binary, real sockets and a real database. That is SQLite, unless
//! `MINESHAFT_TEST_POSTGRES` names a server on which the tests may create databases.

mod accounts;
mod backups;
mod class_race;
mod devices;
mod failures;
mod journals;
mod limits;
mod operator;
mod outages;
mod progress;
mod providers;
mod race_records;
mod ranked;
mod rooms;
#[cfg(unix)]
mod sqlite_file;
mod stored;
mod support;
