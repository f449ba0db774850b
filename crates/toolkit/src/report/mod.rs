//! Results for programs. Their keys are promised to stay.

pub mod analysis;
pub mod details;
pub mod game;
mod review;
