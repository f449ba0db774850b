//! The task that holds this process's rooms. Each turn writes all of their news in one statement,
//! and nobody hears of anything before it is written.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use mineshaft_engine::Date;
use mineshaft_protocol::club::{Refusal, Setup};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::replica::{Guest, Replica};
use super::room::Event;
use crate::club::Club;
use crate::error::{Error, Result};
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
        snapshot: i64,
        guest: Guest,
    },
    Write {
        code: Arc<str>,
        at: Date,
        event: Event,
    },
    MayStart {
        code: Arc<str>,
        player: i64,
        reply: oneshot::Sender<Result<Option<Setup>, Refusal>>,
    },
    /// These rooms may have changed.
    Look(Vec<String>),
}

struct Hub {
    store: Store,
    /// Marks this process's own notices.
    process: String,
    rooms: HashMap<Arc<str>, Replica>,
}

pub fn start(club: Arc<Club>, store: Store) -> mpsc::Sender<Command> {
    let (commands, inbox) = mpsc::channel(QUEUE);
    let hub = Hub { store: store.clone(), process: secrets::code(12), rooms: HashMap::new() };
    let (process, notices) = (hub.process.clone(), commands.clone());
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
        let (mut commands, mut polled) = (Vec::new(), Instant::now());
        loop {
            let patience =
                if self.rooms.is_empty() { Duration::from_secs(3_600) } else { IDLE_TURN };
            let _ = timeout(patience, inbox.recv_many(&mut commands, QUEUE)).await;
            let began = Instant::now();
            commands.drain(..).for_each(|command| self.take(command));
            if polled.elapsed() >= POLL {
                polled = began;
                self.rooms.values_mut().for_each(|room| room.is_behind = true);
            }
            let turn = timeout(limits::WORK, self.turn()).await;
            if let Err(error) = turn.unwrap_or_else(|_| Err(Error::no_answer())) {
                // What was written is not known, so everyone comes back and reads it afresh.
                let refusal = club.report(&error);
                self.rooms.drain().for_each(|(_, room)| room.close(refusal));
            }
            self.rooms.retain(|_, room| room.is_in_use());
            sleep_until(began + TURN).await;
        }
    }

    fn take(&mut self, command: Command) {
        match command {
            Command::Enter { code, snapshot, guest } => {
                self.rooms
                    .entry(code)
                    .or_insert_with(|| Replica::from_snapshot(snapshot))
                    .admit(guest, now());
            }
            Command::Write { code, at, event } => {
                if let Some(room) = self.rooms.get_mut(&code) {
                    room.queue(at, event);
                }
            }
            Command::MayStart { code, player, reply } => {
                let room = self.rooms.get(&code).ok_or(Refusal::NoSuchRoom);
                let _ = reply.send(room.and_then(|room| room.may_start(player)));
            }
            Command::Look(codes) => {
                for code in codes {
                    self.rooms
                        .get_mut(code.as_str())
                        .into_iter()
                        .for_each(|room| room.is_behind = true);
                }
            }
        }
    }

    async fn turn(&mut self) -> Result<()> {
        self.read().await?;
        let now = now();
        self.rooms.values_mut().for_each(|room| room.queue_chores(now));
        // A room that another process came first in is read, and tried once more in this turn.
        if !self.write().await? {
            self.read().await?;
            self.write().await?;
        }
        let players = Vec::from_iter(self.rooms.values().flat_map(Replica::players_to_name));
        let names =
            if players.is_empty() { HashMap::new() } else { self.store.names(&players).await? };
        self.rooms.iter_mut().for_each(|(code, room)| room.tell_guests(code, &names, crate::now()));
        Ok(())
    }

    async fn read(&mut self) -> Result<()> {
        let behind = self.rooms.iter().filter(|(_, room)| room.is_behind);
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
        self.rooms.values_mut().for_each(|room| room.is_behind = false);
        Ok(())
    }

    /// Gives whether all was written.
    async fn write(&mut self) -> Result<bool> {
        let drafts =
            self.rooms.iter_mut().filter_map(|(code, room)| Some((code.clone(), room.draft()?)));
        let drafts = Vec::from_iter(drafts);
        if drafts.is_empty() {
            return Ok(true);
        }
        let stored = drafts
            .iter()
            .map(|(code, entry)| entry.stored(code, self.rooms[code].last_number() + 1));
        let taken = self.store.append_entries(&Vec::from_iter(stored), &self.process).await?;
        let is_all = taken.len() == drafts.len();
        for (code, entry) in drafts {
            match self.rooms.get_mut(&code) {
                Some(room) if taken.contains(&*code) => room.follow(entry),
                Some(room) => room.take_back(entry),
                None => {}
            }
        }
        Ok(is_all)
    }
}
