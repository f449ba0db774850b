//! What the Records screen needs of each game, packed many to a page so that 50,000 load at once.
//! Pages follow from the records, and are made afresh if one is damaged or of another version.

use mineshaft_play::daily::Day;
use mineshaft_play::save::{Device, Kind};
use mineshaft_play::settings::Grade;
use mineshaft_rules::{Spec, Status};

use crate::fingerprint;
use crate::record::{Id, Record, Unreadable};

pub const PAGE_ENTRIES: usize = 512;
const VERSION: u64 = 1;
const WORDS: usize = 14;
const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
    /// Left for another game.
    Unfinished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: Id,
    pub date: u64,
    pub mode: Kind,
    pub daily: Option<Day>,
    /// In Endless, the first floor.
    pub spec: Spec,
    pub ending: Ending,
    pub no_guess: bool,
    pub grade: Option<Grade>,
    pub assisted: bool,
    pub paused: bool,
    pub imported: bool,
    pub flagged: bool,
    /// For each [`Device`], whether it was used.
    pub input: [bool; 3],
    pub time: u32,
    // In Endless, these three add up over the floors.
    pub bbbv: u32,
    pub solved_bbbv: u32,
    pub clicks: u32,
    pub floors: u32,
    pub score: u32,
    pub player: String,
}

impl Entry {
    /// Plays the record through. `None` if it is damaged.
    pub fn of(record: &Record) -> Option<Self> {
        let mut entry = Self {
            id: record.id,
            date: record.date,
            mode: record.mode,
            daily: record.daily,
            spec: record.floors.first()?.board.0,
            ending: Ending::Unfinished,
            no_guess: record.no_guess,
            grade: record.grade,
            assisted: record.assisted,
            paused: record.paused,
            imported: record.imported.is_some(),
            flagged: false,
            input: Device::ALL.map(|device| record.input.contains(&device)),
            time: record.time,
            bbbv: 0,
            solved_bbbv: 0,
            clicks: 0,
            floors: record.floors.len() as u32,
            score: record.score.unwrap_or(0).min(u32::MAX.into()) as u32,
            player: record
                .imported
                .iter()
                .flat_map(|origin| origin.player.chars())
                .take(LONGEST_NAME)
                .collect(),
        };
        for floor in &record.floors {
            let figures = floor.recording()?.figures();
            entry.flagged |= figures.flagged;
            entry.bbbv = entry.bbbv.saturating_add(figures.bbbv);
            entry.solved_bbbv = entry.solved_bbbv.saturating_add(figures.solved_bbbv);
            entry.clicks = entry.clicks.saturating_add(figures.clicks.total());
            entry.ending = match figures.status {
                Status::Won if record.mode != Kind::Endless => Ending::Won,
                Status::Lost => Ending::Lost,
                _ => Ending::Unfinished,
            };
        }
        Some(entry)
    }

    pub fn of_line(line: &str) -> Result<Self, Unreadable> {
        Self::of(&Record::from_line(line)?).ok_or(Unreadable::Damaged)
    }

    /// Whether it is a single board that nobody knew before.
    pub fn is_unseen(&self) -> bool {
        self.mode == Kind::Classic && self.daily.is_none()
    }

    /// Whether it may hold a speed record: a win on an unseen board, with no aid and no pause.
    pub fn is_ranked(&self) -> bool {
        self.ending == Ending::Won && self.is_unseen() && !self.assisted && !self.paused
    }

    pub fn bbbv_per_second(&self) -> Option<f64> {
        (self.time > 0).then(|| 1000.0 * f64::from(self.solved_bbbv) / f64::from(self.time))
    }

    pub fn efficiency(&self) -> Option<f64> {
        (self.clicks > 0).then(|| f64::from(self.solved_bbbv) / f64::from(self.clicks))
    }

    fn write(&self, page: &mut Vec<u8>) {
        let [mouse, touch, keys] = self.input;
        let switches = [
            self.no_guess,
            self.assisted,
            self.paused,
            self.imported,
            self.flagged,
            mouse,
            touch,
            keys,
        ];
        let switches = switches.into_iter().rev().fold(0, |bits, on| bits << 1 | u8::from(on));
        let grid = self.spec.grid();
        page.extend([self.id.0, self.date].into_iter().flat_map(u64::to_le_bytes));
        let grade = self.grade.map_or(15, |grade| grade as u8);
        page.extend([
            self.mode as u8,
            grade << 4 | self.ending as u8,
            switches,
            self.player.len() as u8,
        ]);
        let words = [
            grid.width() << 16 | grid.height(),
            self.spec.mines(),
            self.time,
            self.bbbv,
            self.solved_bbbv,
            self.clicks,
            self.floors,
            self.score,
            self.daily.unwrap_or(0),
        ];
        page.extend(words.into_iter().flat_map(u32::to_le_bytes));
        page.extend(self.player.bytes());
    }

    fn read(page: &mut &[u8]) -> Option<Self> {
        let fixed: &[u8; 4 * WORDS] = page.split_off(..4 * WORDS)?.try_into().ok()?;
        let word = |index: usize| u32::from_le_bytes(fixed.as_chunks().0[index]);
        let long = |index: usize| u64::from_le_bytes(fixed.as_chunks().0[index]);
        let [mode, ending, switches, name] = word(4).to_le_bytes();
        let on = |bit: u8| switches >> bit & 1 == 1;
        Some(Self {
            id: Id(long(0)),
            date: long(1),
            mode: *[Kind::Classic, Kind::Endless, Kind::Practice].get(usize::from(mode))?,
            spec: Spec::new(word(5) >> 16, word(5) & 0xffff, word(6)).ok()?,
            ending: *[Ending::Won, Ending::Lost, Ending::Unfinished]
                .get(usize::from(ending & 15))?,
            grade: Grade::ALL.get(usize::from(ending >> 4)).copied(),
            no_guess: on(0),
            assisted: on(1),
            paused: on(2),
            imported: on(3),
            flagged: on(4),
            input: [on(5), on(6), on(7)],
            time: word(7),
            bbbv: word(8),
            solved_bbbv: word(9),
            clicks: word(10),
            floors: word(11),
            score: word(12),
            daily: Some(word(13)).filter(|&day| day > 0),
            player: str::from_utf8(page.split_off(..name.into())?).ok()?.into(),
        })
    }
}

pub fn write_page(entries: &[Entry]) -> Vec<u8> {
    let mut page = Vec::new();
    entries.iter().for_each(|entry| entry.write(&mut page));
    page.extend(fingerprint(&page).wrapping_add(VERSION).to_le_bytes());
    page
}

/// Adds a page's entries to `entries`. `None` if it is damaged, or of another version.
pub fn read_page(page: &[u8], entries: &mut Vec<Entry>) -> Option<()> {
    let (mut page, &checksum) = page.split_last_chunk()?;
    if fingerprint(page).wrapping_add(VERSION) != u64::from_le_bytes(checksum) {
        return None;
    }
    while !page.is_empty() {
        entries.push(Entry::read(&mut page)?);
    }
    Some(())
}
