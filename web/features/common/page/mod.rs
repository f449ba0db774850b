//! The shared pieces of screens.

pub mod beat;
pub mod chart;
pub mod counters;
pub mod destinations;
pub mod files;
pub mod name_field;
pub mod requests;
pub mod sharing;
pub mod steps;
pub mod widgets;
