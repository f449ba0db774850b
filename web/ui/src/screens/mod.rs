//! A folder for each screen. The router hands each one what it needs, and none imports another.

pub mod analysis;
pub mod club;
pub mod coach;
pub mod collection;
pub mod daily;
pub mod dare;
pub mod drill;
pub mod duel;
pub mod game;
pub mod import;
pub mod lesson;
pub mod player;
pub mod ranked;
pub mod records;
pub mod room;
pub mod settings;
pub mod speed_play;
pub mod title;
pub mod tutorial;
pub mod viewer;
