//! The shell's texts, as methods of `Lang`. It also uses some of the coach's and the records'.

pub use mineshaft_coach::messages::Messages as _;
pub use mineshaft_records::messages::Messages as _;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
