//! What the club's screens share: the connection, the form for joining, and their words.

pub mod door;
mod link;
pub mod remote;
pub mod tables;
pub mod unsent;
pub mod words;

pub use self::link::{Club, Fault};
