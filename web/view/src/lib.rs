//! What the board shows and where: the viewport, gestures, the timing of effects, and the overlays
//! of hints and odds. It knows no DOM, so all of it is tested natively. This crate is internal to
//! Mineshaft.

pub mod aids;
pub mod animation;
pub mod cursor;
pub mod damage;
pub mod double_click;
pub mod editor;
pub mod effects;
pub mod geometry;
pub mod keys;
mod lattice;
pub mod minimap;
pub mod neighbours;
pub mod panel;
pub mod timeline;
pub mod touch;
pub mod viewport;
