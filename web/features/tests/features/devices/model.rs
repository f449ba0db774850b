//! A club and a device in memory. The exchange between them is the real one.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use mineshaft_engine::log::GameId;
use mineshaft_engine::ruleset::Mode;
use mineshaft_features::endless::depths::Depths;
use mineshaft_protocol::club::*;
use mineshaft_records::export::SavedGame;
use mineshaft_records::record::{self, Record};
use mineshaft_records::summary::Summary;
use mineshaft_rules::Rng;
use mineshaft_session::store::{Storage, Stored};
use mineshaft_session::{save, transfer};
use mineshaft_sync::documents::{Device, Known};
use mineshaft_sync::games::{Arrival, GameCopy, Records};
use mineshaft_sync::{Club, Fault};

use crate::memory::Memory;

/// Small, so that a transfer has many steps at which to break.
const BATCH: usize = 2;

#[derive(Clone, Default)]
pub struct Kept {
    items: BTreeMap<String, (u64, String)>,
    heads: BTreeSet<u64>,
}

pub struct Server {
    pub sections: RefCell<[Kept; 2]>,
    /// Of the requests, and again of the replies, this many in a hundred are lost.
    pub losses: Cell<u32>,
    pub bytes_taken: Cell<usize>,
    rng: RefCell<Rng>,
}

#[derive(Default)]
pub struct Browser {
    pub memory: Memory,
    pub copies: RefCell<BTreeMap<GameId, GameCopy>>,
    pub date: Cell<u64>,
    unsent: RefCell<BTreeSet<GameId>>,
    cursor: Cell<Option<Cursor>>,
    known: RefCell<Known>,
}

impl Server {
    pub fn new(seed: u64) -> Self {
        Self {
            sections: RefCell::default(),
            losses: Cell::new(0),
            bytes_taken: Cell::new(0),
            rng: RefCell::new(Rng::new(seed)),
        }
    }

    fn carry(&self) -> Result<(), Fault> {
        let is_lost = self.rng.borrow_mut().below(100) < self.losses.get();
        if is_lost { Err(Fault::Unreachable) } else { Ok(()) }
    }
}

impl Club for Server {
    async fn ask(&self, request: ProgressRequest) -> Result<ProgressReply, Fault> {
        self.carry()?;
        let mut sections = self.sections.borrow_mut();
        let reply = match request {
            ProgressRequest::Read { section, cursor, .. } => {
                sections[section as usize].read(cursor)
            }
            ProgressRequest::Write { section, head, changes } => {
                let bytes: usize = changes.iter().map(|change| change.text.len()).sum();
                self.bytes_taken.update(|taken| taken + bytes);
                let gap = self.rng.borrow_mut().below(1 << 20);
                sections[section as usize].write(head, gap.into(), changes)
            }
        };
        self.carry().map(|()| reply)
    }
}

impl Kept {
    fn head(&self) -> u64 {
        self.heads.last().copied().unwrap_or(0)
    }

    fn read(&self, cursor: Cursor) -> ProgressReply {
        let starts_over = cursor.head != 0 && !self.heads.contains(&cursor.head);
        let from = if starts_over { 0 } else { cursor.read };
        let mut newer = Vec::from_iter(self.items.iter().filter(|(_, item)| item.0 > from));
        newer.sort_by_key(|(_, item)| item.0);
        newer.truncate(BATCH);
        let read = newer.last().map_or(self.head(), |(_, item)| item.0);
        ProgressReply::Page(Page {
            items: newer.into_iter().map(|(name, item)| (name.clone(), item.1.clone())).collect(),
            cursor: Cursor { read, head: self.head() },
            starts_over,
            rest: 0,
            usage: Usage::default(),
        })
    }

    fn write(&mut self, head: u64, gap: u64, changes: Vec<Change>) -> ProgressReply {
        if head != self.head() {
            return ProgressReply::Behind;
        }
        let mut number = head + gap;
        for Change { name, kept, text } in changes {
            number += 1;
            let item = self.items.entry(name).or_default();
            *item = (number, [&item.1[..kept], &text].concat());
        }
        self.heads.insert(number);
        ProgressReply::Written(number)
    }
}

impl Browser {
    pub fn record_ended(&self) {
        for log in save::unrecorded(&self.memory) {
            save::forget_recorded(&self.memory, log.id);
            let new = GameCopy { generation: 0, line: Some(record::to_line(&log)) };
            if new.rank(&self.copy(log.id)).is_gt() {
                self.put(log.id, new);
            }
        }
    }

    pub fn delete(&self, id: GameId) {
        self.put(id, GameCopy { generation: self.copy(id).generation + 1, line: None });
    }

    pub fn history(&self) -> Vec<Summary> {
        let summary =
            |copy: &GameCopy| Some(Summary::of(&Record::from_line(copy.line.as_ref()?).ok()?));
        self.copies.borrow().values().filter_map(summary).collect()
    }

    pub fn copy(&self, id: GameId) -> GameCopy {
        self.copies.borrow().get(&id).cloned().unwrap_or_default()
    }

    fn put(&self, id: GameId, copy: GameCopy) {
        self.copies.borrow_mut().insert(id, copy);
        self.unsent.borrow_mut().insert(id);
    }
}

impl Records for Browser {
    async fn cursor(&self) -> Result<Option<Cursor>, Fault> {
        Ok(self.cursor.get())
    }

    async fn start_over(&self) -> Result<(), Fault> {
        self.unsent.borrow_mut().extend(self.copies.borrow().keys());
        self.cursor.set(Some(Cursor::default()));
        Ok(())
    }

    async fn take_in(&self, arrivals: Vec<Arrival>, cursor: Cursor) -> Result<bool, Fault> {
        for Arrival { id, copy, .. } in arrivals {
            if copy.rank(&self.copy(id)).is_lt() {
                self.unsent.borrow_mut().insert(id);
            } else {
                self.copies.borrow_mut().insert(id, copy);
                self.unsent.borrow_mut().remove(&id);
            }
        }
        self.cursor.set(Some(cursor));
        Ok(true)
    }

    async fn unsent(&self) -> Result<Vec<(GameId, GameCopy)>, Fault> {
        Ok(self.unsent.borrow().iter().take(BATCH).map(|&id| (id, self.copy(id))).collect())
    }

    async fn count_unsent(&self) -> Result<u32, Fault> {
        Ok(self.unsent.borrow().len() as u32)
    }
}

impl Device for Browser {
    async fn known(&self) -> Result<Known, Fault> {
        Ok(self.known.borrow().clone())
    }

    async fn keep(&self, known: &Known) -> Result<(), Fault> {
        self.known.replace(known.clone());
        Ok(())
    }

    async fn recorded(&self, id: GameId) -> Result<GameCopy, Fault> {
        Ok(self.copy(id))
    }

    fn document_names(&self) -> Vec<&'static str> {
        vec!["depths"]
    }

    fn document(&self, _: &str) -> Option<String> {
        self.memory.get(Depths::KEY)
    }

    fn merge_document(&self, _: &str, text: &str) -> Result<(), Fault> {
        transfer::merge_stored::<Depths>(&self.memory, text).map(drop).map_err(|_| Fault::Storage)
    }

    fn modes(&self) -> Vec<Mode> {
        vec![Mode::Classic]
    }

    fn saves(&self, mode: Mode) -> Vec<SavedGame> {
        save::list(&self.memory, mode)
    }

    fn set_saves(&self, mode: Mode, saves: &[SavedGame]) -> Result<(), Fault> {
        save::set_list(&self.memory, mode, saves, self.date.get()).map_err(|_| Fault::Storage)
    }

    fn mode_in_play(&self) -> Option<Mode> {
        None
    }
}
