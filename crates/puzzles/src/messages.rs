//! The texts in this crate's `messages` folder, as methods of `Lang`.

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
