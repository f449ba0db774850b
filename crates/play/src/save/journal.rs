//! A live game's lines, and how much of them is in storage.

use super::lines::{self, Line, Note};
use super::slots::{self, Head, Slot, chunk_key, read_head, stored_time, time_key, write_head};
use super::{Kind, LONG_ACTS, LONG_TIME, Loaded, Logbook};
use crate::Millis;
use crate::daily::Daily;
use crate::progress::{Act, Mode};
use crate::settings::StoredSpec;
use crate::store::{Fault, Storage};

/// A chunk of at least this many bytes takes no more lines.
const CHUNK: usize = 1_024;

pub struct Journal {
    book: Logbook,
    acts: usize,
    /// The notes that are made only once.
    noted: Vec<Note>,
    /// The chunks that this tab last wrote or read: their number, and the last one's length.
    stored: (usize, usize),
    /// The player has moved since then.
    dirty: bool,
    /// No write has been tried, so the id may yet turn out to be another game's.
    new: bool,
}

impl Journal {
    pub(crate) fn new(mode: &Mode, id: u32) -> Self {
        let (spec, chunks) = match mode {
            Mode::Classic(spec) | Mode::Endless(spec) => (*spec, Vec::new()),
            Mode::Practice(practice) => {
                (practice.layout().spec(), vec![lines::write_layout(practice)])
            }
        };
        let book = Logbook { id, mode: Kind::of(mode), board: StoredSpec(spec), chunks };
        Self { book, acts: 0, noted: Vec::new(), stored: (0, 0), dirty: false, new: true }
    }

    /// Takes up a game whose clock stood at `time` or later.
    pub fn load(book: Logbook, time: Millis, is_stored: bool) -> Option<Loaded> {
        let (mut acts, mut noted) = (0, Vec::new());
        let (progress, last) = book.replay(&mut |_, line, _, _| match line {
            Line::Act(_) => acts += 1,
            Line::Note(Note::Trail(_)) => {}
            Line::Note(note) => noted.push(note),
        })?;
        let stored =
            if is_stored { (book.chunks.len(), book.chunks.last()?.len()) } else { (0, 0) };
        let dirty = !is_stored && progress.report().is_none();
        let journal = Self { book, acts, noted, stored, dirty, new: !is_stored };
        Some(Loaded { progress, time: time.max(last), journal })
    }

    pub fn logbook(&self) -> &Logbook {
        &self.book
    }

    pub fn daily(&self) -> Option<Daily> {
        let endless = self.book.mode == Kind::Endless;
        self.noted.iter().find_map(|note| {
            if let &Note::Daily(day) = note { Some(Daily { day, endless }) } else { None }
        })
    }

    /// A game claims its slot only once the player does something in it.
    pub(crate) fn record(&mut self, time: Millis, act: &Act, by_player: bool) {
        self.append(lines::write_act(time, act));
        self.acts += 1;
        self.dirty |= by_player;
    }

    /// Only the first date is kept, and only one of each other note but trails.
    pub(crate) fn note(&mut self, time: Millis, note: Note) {
        let repeats = |noted: &Note| {
            *noted == note || matches!((noted, &note), (Note::Date(_), Note::Date(_)))
        };
        if !self.noted.iter().any(repeats) {
            self.append(lines::write_note(time, &note));
            self.noted.extend(Some(note).filter(|note| !matches!(note, Note::Trail(_))));
        }
    }

    /// Whether a new game would leave this one in the earlier slot.
    pub(crate) fn is_long(&self, time: Millis) -> bool {
        self.acts >= LONG_ACTS || time >= LONG_TIME || self.daily().is_some()
    }

    /// Brings storage up to date. A game that is over leaves its slot, and waits to be filed.
    pub(crate) fn write(
        &mut self,
        storage: &dyn Storage,
        time: Millis,
        over: bool,
    ) -> Result<(), Fault> {
        let slot = Slot { endless: self.book.mode == Kind::Endless, earlier: false };
        if !self.dirty {
            // Only the clock has moved on. If the save has gone, its time is not wanted.
            let ours = self.stored.0 > 0 && storage.get(&time_key(self.book.id)).is_some();
            let later = ours && time > stored_time(storage, self.book.id);
            return if later { self.write_time(storage, time) } else { Ok(()) };
        }
        let holder = self.find_holder(storage, slot)?;
        let Logbook { id, mode, board, ref chunks } = self.book;
        let head = Head { id, mode, board, chunks: chunks.len() };

        // The head goes last, so a write that fails half-way leaves a whole save behind it.
        let written = self.write_chunks(storage).and_then(|()| self.write_time(storage, time));
        if over {
            (self.stored, self.dirty) = ((0, 0), false);
            holder.inspect(|(held, _)| storage.remove(&held.key()));
            match written {
                Ok(()) => slots::retire(storage, head),
                Err(_) => slots::remove_game(storage, id),
            }
            let _ = storage.set(&slot.finished_key(), &id.to_string());
            return Ok(());
        }
        written?;
        match holder {
            Some((held, stored)) if held == slot && stored == head => {}
            Some((held, _)) if held == slot => write_head(storage, slot, &head)?,
            _ => slots::claim(storage, slot, &head)?,
        }
        (self.stored, self.dirty) =
            ((head.chunks, self.book.chunks.last().map_or(0, String::len)), false);
        Ok(())
    }

    fn append(&mut self, line: String) {
        match self.book.chunks.last_mut() {
            Some(last) if last.len() < CHUNK => last.push_str(&line),
            _ => self.book.chunks.push(line),
        }
    }

    /// The slot that holds this game, if another tab has not played on from it.
    fn find_holder(
        &mut self,
        storage: &dyn Storage,
        slot: Slot,
    ) -> Result<Option<(Slot, Head)>, Fault> {
        let id = self.book.id;
        let holder = [slot, slot.earlier()].into_iter().filter(|_| !self.new).find_map(|slot| {
            Some((slot, read_head(storage, slot).ok()?.filter(|head| head.id == id)?))
        });
        match &holder {
            Some((_, head)) if !self.matches(storage, head) => return Err(Fault::OtherTab),
            Some(_) => {}
            None if self.stored.0 > 0
                && storage.get(&slot.finished_key()) == Some(id.to_string()) =>
            {
                return Err(Fault::OtherTab);
            }
            // If another tab displaced this game, that copy now waits to be filed under the id.
            None if self.new || self.stored.0 > 0 => {
                (self.new, self.stored) = (false, (0, 0));
                while storage.get(&chunk_key(self.book.id, 0)).is_some() {
                    self.book.id = self.book.id.wrapping_add(1);
                }
            }
            None => {}
        }
        Ok(holder)
    }

    fn write_chunks(&mut self, storage: &dyn Storage) -> Result<(), Fault> {
        for (index, chunk) in
            self.book.chunks.iter().enumerate().skip(self.stored.0.saturating_sub(1))
        {
            let was_last = index + 1 == self.stored.0;
            if !was_last || self.stored.1 < chunk.len() {
                storage.set(&chunk_key(self.book.id, index), chunk)?;
            }
            if was_last {
                self.stored.1 = chunk.len();
            }
        }
        Ok(())
    }

    fn write_time(&self, storage: &dyn Storage, time: Millis) -> Result<(), Fault> {
        storage.set(&time_key(self.book.id), &time.to_string())
    }

    /// Whether storage holds this game just as this tab left it.
    fn matches(&self, storage: &dyn Storage, head: &Head) -> bool {
        let (chunks, length) = self.stored;
        // A full chunk never changes, and may hold a whole board.
        let same_end = || {
            length >= CHUNK
                || storage.get(&chunk_key(self.book.id, chunks - 1)).as_deref()
                    == self.book.chunks[chunks - 1].get(..length)
        };
        chunks > 0 && head.chunks == chunks && same_end()
    }
}
