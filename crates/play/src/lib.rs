//! Everything between the rules and the screen. Time and storage are passed in, so all of it is
//! tested natively. This crate is internal to Mineshaft and may change in any release.

pub mod advice;
pub mod aids;
pub mod animation;
pub mod bitmap;
pub mod clock;
pub mod csv;
pub mod cursor;
pub mod custom;
pub mod daily;
pub mod dealing;
pub mod depths;
pub mod echo;
pub mod effects;
pub mod endless;
pub mod face;
pub mod filing;
pub mod geometry;
pub mod jobs;
pub mod minimap;
pub mod practice;
pub mod progress;
pub mod save;
pub mod score;
pub mod session;
pub mod settings;
pub mod stairs;
pub mod store;
pub mod touch;
pub mod trail;
pub mod viewport;

/// A duration, or a reading of a monotonic clock, in milliseconds.
pub type Millis = u64;

/// The longest gap between two clicks that systems treat as a double click by default.
pub const DOUBLE_CLICK: Millis = 500;
