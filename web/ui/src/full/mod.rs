//! What the screens of the full module share.

pub mod destinations;
pub mod files;
pub mod recent_games;
pub mod requests;
pub mod steps;
pub mod widgets;
