//! The shared pieces of screens.

pub mod beat;
pub mod bots;
pub mod chart;
pub mod counters;
pub mod destinations;
pub mod files;
pub mod ghost;
pub mod lanes;
pub mod name_field;
pub mod pointer;
pub mod requests;
pub mod sharing;
pub mod steps;
pub mod widgets;
