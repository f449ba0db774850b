#![allow(dead_code, reason = "the benchmark uses only a part")]

mod client;
mod playing;
mod progress;
mod server;

pub use self::client::*;
pub use self::playing::*;
pub use self::progress::*;
pub use self::server::*;
