//! All that is drawn on a canvas, as vectors.

pub mod aids;
pub mod atlas;
pub mod effects;
pub mod palette;
pub mod pen;
pub mod pixels;
pub mod shape;
pub mod tiles;
