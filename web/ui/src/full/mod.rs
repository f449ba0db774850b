//! What the screens of the full module share.

pub mod challenging;
pub mod chart;
pub mod club;
pub mod counters;
pub mod destinations;
pub mod files;
pub mod key_words;
pub mod recent_games;
pub mod requests;
pub mod sharing;
pub mod steps;
pub mod strata_words;
pub mod widgets;
