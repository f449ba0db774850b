//! The club, through the real binary, real sockets and a real database. That is SQLite, unless
//! `MINESHAFT_TEST_POSTGRES` names a server on which the tests may create databases.

mod accounts;
mod failures;
mod limits;
mod operator;
mod ranked;
mod rooms;
mod support;
