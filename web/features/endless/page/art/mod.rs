//! What Endless draws, as vectors.

pub mod details;
pub mod effects;
pub mod icons;
pub mod rocks;
pub mod scenes;
pub mod shaft;
pub mod stones;
