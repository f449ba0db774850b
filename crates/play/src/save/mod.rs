//! Saved games. A save is the game's acts as lines of text, in chunks, so that a move rewrites
//! only the last chunk. A small head in one of four slots names the game that the slot holds.

mod lines;

use mineshaft_rules::Spec;
use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::progress::{Act, Event, Mode, Progress};
use crate::settings::StoredSpec;
use crate::store::{self, Fault, Storage};

const VERSION: u32 = 1;
/// A chunk of at least this many bytes takes no more lines.
const CHUNK: usize = 1_024;
/// A game with this many acts, or this much time, is kept when a new one takes its slot.
const LONG_ACTS: usize = 15;
const LONG_TIME: Millis = 20_000;

/// Classic and practice games share their slots, and Endless has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub endless: bool,
    /// Holds the last long game that a new one displaced.
    pub earlier: bool,
}

impl Slot {
    pub const CLASSIC: Slot = Slot { endless: false, earlier: false };
    pub const ENDLESS: Slot = Slot { endless: true, earlier: false };
    pub const ALL: [Slot; 4] =
        [Self::CLASSIC, Self::ENDLESS, Self::CLASSIC.earlier(), Self::ENDLESS.earlier()];

    const fn earlier(self) -> Slot {
        Slot { earlier: true, ..self }
    }

    /// Holds the id of the last game to end, so that another tab cannot bring it back to life.
    fn finished_key(self) -> String {
        Slot { earlier: false, ..self }.key() + ".finished"
    }

    fn key(self) -> String {
        let kind = if self.endless { "endless" } else { "classic" };
        format!("mineshaft.save.{kind}{}", if self.earlier { ".earlier" } else { "" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Classic,
    Endless,
    Practice,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Head {
    id: u32,
    mode: Kind,
    board: StoredSpec,
    chunks: usize,
}

/// What the title needs to offer a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub slot: Slot,
    pub kind: Kind,
    pub spec: Spec,
    pub floor: u32,
    pub time: Millis,
}

/// A save that has been replayed through the rules.
pub struct Loaded {
    pub progress: Progress,
    pub time: Millis,
    pub journal: Journal,
}

/// A game's acts, and how much of them is in storage.
pub struct Journal {
    id: u32,
    kind: Kind,
    spec: Spec,
    chunks: Vec<String>,
    acts: usize,
    /// The chunks that this tab last wrote or read: their number, and the last one's length.
    stored: (usize, usize),
    /// The player has moved since then.
    dirty: bool,
    /// No write has been tried, so the id may yet turn out to be another game's.
    new: bool,
}

impl Journal {
    pub(crate) fn new(mode: &Mode, id: u32) -> Self {
        let kind = Kind::of(mode);
        let (spec, chunks) = match mode {
            Mode::Classic(spec) | Mode::Endless(spec) => (*spec, Vec::new()),
            Mode::Practice(layout) => (layout.spec(), vec![lines::write_layout(layout)]),
        };
        Self { id, kind, spec, chunks, acts: 0, stored: (0, 0), dirty: false, new: true }
    }

    /// A game claims its slot only once the player does something in it.
    pub(crate) fn record(&mut self, time: Millis, act: &Act, by_player: bool) {
        let line = lines::write(time, act);
        match self.chunks.last_mut() {
            Some(last) if last.len() < CHUNK => last.push_str(&line),
            _ => self.chunks.push(line),
        }
        self.acts += 1;
        self.dirty |= by_player;
    }

    /// Whether a new game would leave this one in the earlier slot.
    pub(crate) fn is_long(&self, time: Millis) -> bool {
        self.acts >= LONG_ACTS || time >= LONG_TIME
    }

    /// Brings storage up to date, or frees it if the game is over.
    pub(crate) fn write(
        &mut self,
        storage: &dyn Storage,
        time: Millis,
        over: bool,
    ) -> Result<(), Fault> {
        let slot = Slot { endless: self.kind == Kind::Endless, earlier: false };
        if !self.dirty {
            // Only the clock has moved on. If the save has gone, its time is not wanted.
            let ours = self.stored.0 > 0 && storage.get(&time_key(self.id)).is_some();
            return if ours && time > stored_time(storage, self.id) {
                self.write_time(storage, time)
            } else {
                Ok(())
            };
        }
        if std::mem::take(&mut self.new) {
            while storage.get(&chunk_key(self.id, 0)).is_some() {
                self.id = self.id.wrapping_add(1);
            }
        }
        let holder = [slot, slot.earlier()].into_iter().find_map(|slot| {
            Some((slot, read_head(storage, slot).ok()?.filter(|head| head.id == self.id)?))
        });
        match &holder {
            None if self.stored.0 > 0
                && storage.get(&slot.finished_key()) == Some(self.id.to_string()) =>
            {
                return Err(Fault::OtherTab);
            }
            None => self.stored = (0, 0),
            Some((_, head)) if !self.matches(storage, head) => return Err(Fault::OtherTab),
            Some(_) => {}
        }
        if over {
            if let Some((slot, head)) = holder {
                storage.remove(&slot.key());
                remove_game(storage, head.id, head.chunks);
                storage.set(&slot.finished_key(), &self.id.to_string())?;
            } else {
                // A write that found storage full may have left some chunks.
                remove_game(storage, self.id, self.chunks.len());
            }
            (self.stored, self.dirty) = ((0, 0), false);
            return Ok(());
        }

        // The head goes last, so a write that fails half-way leaves a whole save behind it.
        let head = Head {
            id: self.id,
            mode: self.kind,
            board: StoredSpec(self.spec),
            chunks: self.chunks.len(),
        };
        for index in self.stored.0.saturating_sub(1)..head.chunks {
            let was_last = index + 1 == self.stored.0;
            if !was_last || self.stored.1 < self.chunks[index].len() {
                storage.set(&chunk_key(self.id, index), &self.chunks[index])?;
            }
            if was_last {
                self.stored.1 = self.chunks[index].len();
            }
        }
        self.write_time(storage, time)?;
        match holder {
            Some((held, stored)) if held == slot && stored == head => {}
            Some((held, _)) if held == slot => write_head(storage, slot, &head)?,
            _ => claim(storage, slot, &head)?,
        }
        (self.stored, self.dirty) =
            ((head.chunks, self.chunks.last().map_or(0, String::len)), false);
        Ok(())
    }

    fn write_time(&self, storage: &dyn Storage, time: Millis) -> Result<(), Fault> {
        storage.set(&time_key(self.id), &time.to_string())
    }

    /// Whether storage holds this game just as this tab left it.
    fn matches(&self, storage: &dyn Storage, head: &Head) -> bool {
        let (chunks, length) = self.stored;
        // A full chunk never changes, and may hold a whole board.
        let same_end = || {
            length >= CHUNK
                || storage.get(&chunk_key(self.id, chunks - 1)).as_deref()
                    == self.chunks[chunks - 1].get(..length)
        };
        chunks > 0 && head.chunks == chunks && same_end()
    }
}

impl Summary {
    pub fn of(slot: Slot, progress: &Progress, time: Millis) -> Self {
        let floor = progress.run().map_or(1, |run| run.floor());
        Self { slot, kind: Kind::of(progress.mode()), spec: progress.spec(), floor, time }
    }
}

impl Kind {
    pub fn of(mode: &Mode) -> Self {
        match mode {
            Mode::Classic(_) => Kind::Classic,
            Mode::Endless(_) => Kind::Endless,
            Mode::Practice(_) => Kind::Practice,
        }
    }
}

/// Replays the game in a slot. One that is damaged, or from a newer release, is set aside.
pub fn load(storage: &dyn Storage, slot: Slot) -> Result<Option<Loaded>, Fault> {
    let loaded = read_head(storage, slot).and_then(|head| {
        head.map(|head| replay(storage, &head).ok_or(Fault::Unreadable)).transpose()
    });
    if loaded.is_err() && store::set_aside(storage, &slot.key()).is_ok() {
        storage.remove(&slot.key());
    }
    loaded
}

fn replay(storage: &dyn Storage, head: &Head) -> Option<Loaded> {
    let chunks: Vec<String> = (0..head.chunks)
        .map(|index| storage.get(&chunk_key(head.id, index)))
        .collect::<Option<_>>()?;
    let (spec, mut lines) =
        (head.board.0, chunks.iter().flat_map(|chunk| chunk.split_inclusive('\n')));
    let mut progress = Progress::new(match head.mode {
        Kind::Classic => Mode::Classic(spec),
        Kind::Endless => Mode::Endless(spec),
        Kind::Practice => Mode::Practice(lines::read_layout(lines.next()?, spec)?),
    });
    let (mut time, mut acts) = (0, 0);
    for line in lines {
        let (at, act) = lines::read(line).filter(|&(at, _)| at >= time)?;
        let events = progress.apply(&act, at)?;
        if matches!(act, Act::Move(_)) && !changes_board(&events) {
            return None;
        }
        (time, acts) = (at, acts + 1);
    }
    let stored = (chunks.len(), chunks.last()?.len());
    let journal = Journal {
        id: head.id,
        kind: head.mode,
        spec,
        chunks,
        acts,
        stored,
        dirty: false,
        new: false,
    };
    let time = time.max(stored_time(storage, head.id));
    progress.report().is_none().then_some(Loaded { progress, time, journal })
}

/// Only moves that do are recorded.
pub(crate) fn changes_board(events: &[Event]) -> bool {
    matches!(events.first(), Some(Event::Opened { .. } | Event::Marked(_)))
}

/// Puts `head` in its slot. The game that was there moves to the earlier slot if it is long.
fn claim(storage: &dyn Storage, slot: Slot, head: &Head) -> Result<(), Fault> {
    let held = |slot: Slot| {
        read_head(storage, slot).or_else(|_| store::set_aside(storage, &slot.key()).map(|()| None))
    };
    let (displaced, earlier) = (held(slot)?, held(slot.earlier())?);
    let mut dropped = displaced.clone();
    if let Some(long) = displaced.filter(|displaced| is_long(storage, displaced)) {
        write_head(storage, slot.earlier(), &long)?;
        dropped = earlier;
    } else if earlier.is_none_or(|earlier| earlier.id == head.id) {
        storage.remove(&slot.earlier().key());
    }
    write_head(storage, slot, head)?;
    if let Some(dropped) = dropped.filter(|dropped| dropped.id != head.id) {
        remove_game(storage, dropped.id, dropped.chunks);
    }
    Ok(())
}

fn is_long(storage: &dyn Storage, head: &Head) -> bool {
    let chunks =
        (0..head.chunks.min(LONG_ACTS)).filter_map(|index| storage.get(&chunk_key(head.id, index)));
    stored_time(storage, head.id) >= LONG_TIME
        || chunks.map(|chunk| chunk.lines().count()).sum::<usize>() >= LONG_ACTS
}

fn remove_game(storage: &dyn Storage, id: u32, chunks: usize) {
    let keys = (0..chunks).map(|index| chunk_key(id, index));
    keys.take_while(|key| storage.get(key).is_some()).for_each(|key| storage.remove(&key));
    storage.remove(&time_key(id));
}

fn read_head(storage: &dyn Storage, slot: Slot) -> Result<Option<Head>, Fault> {
    store::read(storage, &slot.key(), VERSION)
}

fn write_head(storage: &dyn Storage, slot: Slot, head: &Head) -> Result<(), Fault> {
    store::write(storage, &slot.key(), VERSION, head)
}

fn stored_time(storage: &dyn Storage, id: u32) -> Millis {
    storage.get(&time_key(id)).and_then(|time| time.parse::<u32>().ok()).unwrap_or(0).into()
}

fn chunk_key(id: u32, index: usize) -> String {
    format!("mineshaft.game.{id}.{index}")
}

fn time_key(id: u32) -> String {
    format!("mineshaft.game.{id}.time")
}
