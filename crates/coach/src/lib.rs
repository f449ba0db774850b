//! The coach: hints, reviews of games, what they add up to, drills and lessons. It judges each move by what
//! the player could see. This crate is internal to Mineshaft.

pub mod advice;
mod clues;
pub mod drill;
pub mod examination;
pub mod habits;
pub mod idea;
pub mod lesson;
pub mod messages;
pub mod rating;
pub mod review;
pub mod rush;
pub mod syllabus;
pub mod training;
