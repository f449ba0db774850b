//! Many games as EVF replays, for one file.

use mineshaft_descent::RunRuleset;
use mineshaft_formats::{Date, Format};

use crate::community;
use crate::record::Record;
use crate::wording::seconds;

/// The version of EVFS, and the length of each game's checksum.
pub const EVFS_HEADER: [u8; 3] = [0; 3];

pub struct Entry {
    /// It sorts by date, and has no extension.
    pub name: String,
    pub evf: Vec<u8>,
}

impl Entry {
    /// `None` for a run, and for a game that EVF cannot hold.
    pub fn of(record: &Record, player: &str) -> Option<Self> {
        if record.log.ruleset.is_endless() {
            return None;
        }
        let content = community::replay(record, 0, player)?;
        let log = &record.log;
        let game = &record.game;
        let date = Date::from_unix_ms(game.date as i64)?.to_string().replace(':', "");
        let name =
            format!("{date}_{}_{}_{}", log.ruleset.board(), seconds(game.time as u32), log.id);
        Some(Self { name, evf: mineshaft_formats::write(&content, Format::Evf).ok()? })
    }

    /// What follows the [header](EVFS_HEADER) for it.
    pub fn in_evfs(&self) -> Vec<u8> {
        [self.name.as_bytes(), &[0], &(self.evf.len() as u32).to_be_bytes(), &self.evf].concat()
    }
}
