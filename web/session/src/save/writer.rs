//! Keeps storage up to date with a log that grows.

use mineshaft_engine::log::Log;
use mineshaft_engine::{Date, Millis};

use super::head::{Head, chunk_key, remove_game, stored_time, time_key};
use super::slots::{self, Slot};
use super::unrecorded;
use crate::store::{Fault, Storage};

/// A chunk of at least this many bytes takes no more lines.
const CHUNK: usize = 1_024;

#[derive(Default)]
pub struct SaveWriter {
    /// Where each chunk ends in the log, as this tab last wrote or read it.
    ends: Vec<usize>,
    /// The chunks that the stored head counts. It is fewer after a write that failed.
    in_head: usize,
    /// The player has moved since the last write.
    pub is_behind: bool,
}

impl SaveWriter {
    pub fn unsaved(is_behind: bool) -> Self {
        Self { is_behind, ..Self::default() }
    }

    pub(super) fn stored(chunks: &[String]) -> Self {
        let ends = chunks.iter().scan(0, |end, chunk| {
            *end += chunk.len();
            Some(*end)
        });
        Self { ends: ends.collect(), in_head: chunks.len(), is_behind: false }
    }

    pub fn has_slot(&self) -> bool {
        self.in_head > 0
    }

    /// A game that has ended leaves its slot, and waits to be recorded.
    pub fn write(
        &mut self,
        storage: &dyn Storage,
        log: &Log,
        time: Millis,
        date: Date,
    ) -> Result<(), Fault> {
        let slot = Slot::of(log.ruleset);
        let id = log.id.0;
        if !self.is_behind {
            // Only the clock has moved on. If the save has gone, its time is not wanted.
            let is_later =
                self.in_head > 0 && stored_time(storage, id).is_some_and(|stored| stored < time);
            return if is_later { storage.set(&time_key(id), &time.to_string()) } else { Ok(()) };
        }
        // Each move that cannot be saved is refused once.
        let holder =
            self.find_holder(storage, slot, log).inspect_err(|_| self.is_behind = false)?;

        // The head goes last, so a write that fails half-way leaves a whole save behind it.
        let written = self.write_body(storage, log, time);
        if log.ended.is_some() {
            *self = Self::default();
            let queued = written.and_then(|head| unrecorded::add(storage, head));
            holder.inspect(|(held, _)| storage.remove(&held.key()));
            if queued.is_err() {
                // The page still sends it to the records from memory.
                remove_game(storage, id);
            }
            slot.mark_finished(storage, id);
            return Ok(());
        }
        let head = written?;
        match holder {
            Some((held, stored)) if held == slot && stored == head => {}
            Some((held, _)) if held == slot => slot.write(storage, head)?,
            _ => slots::claim(storage, slot, head, date)?,
        }
        self.in_head = head.chunks;
        self.is_behind = false;
        Ok(())
    }

    /// Writes the new lines and the time, and returns the head that goes with them.
    pub(super) fn write_body(
        &mut self,
        storage: &dyn Storage,
        log: &Log,
        time: Millis,
    ) -> Result<Head, Fault> {
        while self.end_of(self.ends.len()) < log.lines.len() {
            let count = self.ends.len();
            let has_room = count > 0 && self.end_of(count) - self.end_of(count - 1) < CHUNK;
            let index = count - usize::from(has_room);
            let rest = &log.lines[self.end_of(index)..];
            let feed = rest.bytes().skip(CHUNK - 1).position(|byte| byte == b'\n');
            let chunk = &rest[..feed.map_or(rest.len(), |feed| CHUNK + feed)];
            storage.set(&chunk_key(log.id.0, index), chunk)?;
            self.ends.truncate(index);
            self.ends.push(self.end_of(index) + chunk.len());
        }
        storage.set(&time_key(log.id.0), &time.to_string())?;
        Ok(Head::of(log, self.ends.len()))
    }

    /// The length of the first `chunks` chunks.
    fn end_of(&self, chunks: usize) -> usize {
        self.ends[..chunks].last().copied().unwrap_or(0)
    }

    /// The slot that holds this game, if another tab has not played on from it.
    fn find_holder(
        &mut self,
        storage: &dyn Storage,
        slot: Slot,
        log: &Log,
    ) -> Result<Option<(Slot, Head)>, Fault> {
        let id = log.id.0;
        let find = || {
            let held = |slot: Slot| Some((slot, slot.read(storage).ok()??));
            [slot, slot.earlier()].into_iter().filter_map(held).find(|(_, head)| head.id == id)
        };
        let holder = find().or_else(|| {
            slots::move_practice_apart(storage);
            find()
        });
        match holder {
            Some((_, head)) if !self.is_as_left(storage, head, log) => {
                log.ended.ok_or(Fault::OtherTab)?;
                // The first ending is the game's, so the other tab cannot go on knowing the mines.
                remove_game(storage, id);
                *self = Self::unsaved(true);
            }
            None if self.in_head > 0 && slot.has_finished(storage, id) => {
                return Err(Fault::OtherTab);
            }
            None if self.in_head > 0 => {
                // Another tab's game pushed this one out, but it was not abandoned after all.
                unrecorded::withdraw(storage, id);
                *self = Self::unsaved(true);
            }
            _ => {}
        }
        Ok(holder)
    }

    /// Whether storage holds this game just as this tab left it.
    fn is_as_left(&self, storage: &dyn Storage, head: Head, log: &Log) -> bool {
        let Some(last) = self.in_head.checked_sub(1) else {
            return head
                .read_chunks(storage)
                .is_some_and(|chunks| log.lines.starts_with(&chunks.concat()));
        };
        let chunk = &log.lines[self.end_of(last)..self.end_of(last + 1)];
        // A full chunk never changes, and may hold a whole board.
        head.chunks == self.in_head
            && (chunk.len() >= CHUNK
                || storage.get(&chunk_key(head.id, last)).as_deref() == Some(chunk))
    }
}
