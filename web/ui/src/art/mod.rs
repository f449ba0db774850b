//! All that is drawn on a canvas, as vectors.

pub mod aids;
pub mod atlas;
pub mod effects;
pub mod icons;
pub mod palette;
pub mod pen;
pub mod pixels;
pub mod shaft;
pub mod shape;
pub mod stones;
pub mod strata;
pub mod tiles;
