//! The features' texts, as methods of `Lang`, and those of the crates below them.

pub use mineshaft_coach::messages::Messages as _;
pub use mineshaft_records::messages::Messages as _;
pub use mineshaft_shell::messages::Messages as _;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
