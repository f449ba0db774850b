//! The task that holds this process's rooms. Each turn writes all of their news in one statement,
//! and nobody hears of anything before it is written.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use mineshaft_engine::Date;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::journal::Journal;
use super::replica::{Guest, Replica, State};
use super::room::{Event, Room};
use crate::club::Club;
use crate::error::{Error, Result};
use crate::outages::Outages;
use crate::store::Store;
use crate::{limits, now, secrets};

/// The least time between turns. A longer one makes fewer, larger messages.
const TURN: Duration = Duration::from_millis(8);
/// With nothing to do, the rooms' clocks are looked at this often.
const IDLE_TURN: Duration = Duration::from_millis(50);
/// Every journal is read this often, in case a notice from another process was lost.
const POLL: Duration = Duration::from_secs(2);
const QUEUE: usize = 16_384;

pub enum Command {
    Enter {
        code: Arc<str>,
        guest: Guest,
        /// The hub loads no room itself, since all others would wait for that.
        journal: Option<Box<Journal>>,
        /// Gives the guest back if a journal is needed.
        reply: oneshot::Sender<Option<Guest>>,
    },
    Write {
        code: Arc<str>,
        at: Date,
        event: Event,
    },
    /// It is answered once all that came before it is written.
    Ask(Question),
    /// These rooms may have changed.
    Look(Vec<String>),
}

pub struct Question {
    pub code: Arc<str>,
    /// It is dropped if the hub does not hold the room.
    pub answer: Box<dyn FnOnce(&Room) + Send>,
}

struct Hub {
    store: Store,
    /// Marks this process's own notices.
    process: String,
    rooms: HashMap<Arc<str>, Replica>,
    questions: Vec<Question>,
}

pub fn start(club: Arc<Club>, store: Store) -> mpsc::Sender<Command> {
    let (commands, inbox) = mpsc::channel(QUEUE);
    let hub = Hub {
        store: store.clone(),
        process: secrets::code(12),
        rooms: HashMap::new(),
        questions: Vec::new(),
    };
    let process = hub.process.clone();
    let notices = commands.clone();
    tokio::spawn(async move {
        loop {
            // The hub reports a database that is down.
            let _ =
                store.listen(&process, |codes| _ = notices.try_send(Command::Look(codes))).await;
            sleep(POLL).await;
        }
    });
    tokio::spawn(hub.run(club, inbox));
    commands
}

impl Hub {
    async fn run(mut self, club: Arc<Club>, mut inbox: mpsc::Receiver<Command>) {
        let mut commands = Vec::new();
        let mut polled = Instant::now();
        loop {
            let patience =
                if self.rooms.is_empty() { Duration::from_secs(3_600) } else { IDLE_TURN };
            let _ = timeout(patience, inbox.recv_many(&mut commands, QUEUE)).await;
            let began = Instant::now();
            commands.drain(..).for_each(|command| self.take(command));
            if polled.elapsed() >= POLL {
                polled = began;
                self.rooms.values_mut().for_each(Replica::mark_behind);
            }
            let turn = timeout(limits::WORK, self.turn(club.outages())).await;
            if let Err(error) = turn.unwrap_or_else(|_| Err(Error::no_answer())) {
                // What was written is not known, so everyone comes back and reads it afresh.
                let refusal = club.report(&error);
                self.rooms.drain().for_each(|(_, mut room)| room.close(refusal));
            }
            self.rooms.retain(|_, room| room.is_in_use());
            for Question { code, answer } in self.questions.drain(..) {
                if let Some(replica) = self.rooms.get(&code) {
                    answer(replica.room());
                }
            }
            sleep_until(began + TURN).await;
        }
    }

    fn take(&mut self, command: Command) {
        match command {
            Command::Enter { code, guest, journal, reply } => {
                if let Some(journal) = journal {
                    self.rooms.entry(code.clone()).or_insert_with(|| Replica::new(*journal));
                }
                let _ = match self.rooms.get_mut(&code) {
                    Some(room) => {
                        room.admit(guest, now());
                        reply.send(None)
                    }
                    None => reply.send(Some(guest)),
                };
            }
            Command::Write { code, at, event } => {
                if let Some(room) = self.rooms.get_mut(&code) {
                    room.queue(at, event);
                }
            }
            Command::Ask(question) => self.questions.push(question),
            Command::Look(codes) => {
                for code in codes {
                    self.rooms.get_mut(code.as_str()).into_iter().for_each(Replica::mark_behind);
                }
            }
        }
    }

    async fn turn(&mut self, outages: Outages) -> Result<()> {
        // Moves may arrive while the journals are read, and no deadline may pass ahead of them.
        let began = now();
        self.read().await?;
        self.rooms.values_mut().for_each(|room| room.queue_chores(began, &outages));
        // A room that another process came first in is read, and tried once more in this turn.
        if !self.write().await? {
            self.read().await?;
            self.write().await?;
        }
        self.keep_results().await?;
        let players = Vec::from_iter(self.rooms.values().flat_map(Replica::players_to_name));
        let names =
            if players.is_empty() { HashMap::new() } else { self.store.names(&players).await? };
        self.rooms.iter_mut().for_each(|(code, room)| room.tell_guests(code, &names, now()));
        Ok(())
    }

    /// Every process that holds the room does this, so none tells of a result that could be lost.
    async fn keep_results(&mut self) -> Result<()> {
        for replica in self.rooms.values_mut() {
            let Some(&(last_round, _)) = replica.room().unkept.last() else { continue };
            for (_, races) in &replica.room().unkept {
                self.store.keep_races(races).await?;
            }
            replica.queue(0, Event::ResultsKept(last_round));
        }
        Ok(())
    }

    async fn read(&mut self) -> Result<()> {
        let behind = self.rooms.iter().filter(|(_, room)| room.state != State::Current);
        let known = Vec::from_iter(behind.map(|(code, room)| (&**code, room.last_number())));
        if known.is_empty() {
            return Ok(());
        }
        for entry in self.store.entries_after(&known).await? {
            self.rooms
                .get_mut(entry.room.as_str())
                .into_iter()
                .for_each(|room| room.follow_stored(&entry));
        }
        self.rooms.values_mut().for_each(Replica::mark_read);
        Ok(())
    }

    /// Gives whether all was written.
    async fn write(&mut self) -> Result<bool> {
        let mut drafts = Vec::new();
        let mut stored = Vec::new();
        for (code, room) in &mut self.rooms {
            if let Some(entry) = room.draft(now()) {
                stored.push(entry.stored(code, room.last_number() + 1));
                drafts.push((room, entry));
            }
        }
        if drafts.is_empty() {
            return Ok(true);
        }
        let taken = self.store.append_entries(&stored, &self.process).await?;
        for ((room, entry), stored) in drafts.into_iter().zip(&stored) {
            if taken.contains(&stored.room) {
                room.follow_own(entry, stored.body.len());
            } else {
                room.take_back(entry);
            }
        }
        Ok(taken.len() == stored.len())
    }
}
