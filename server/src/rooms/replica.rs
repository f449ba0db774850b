//! One process's copy of a room, and the connections that it tells of that room.

use std::collections::HashMap;

use axum::extract::ws::Utf8Bytes;
use mineshaft_engine::Date;
use mineshaft_protocol::club::{Refusal, RoomView, Setup, ToPage};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use super::room::{Changes, Event, HEARTBEAT, Room};
use crate::connection::encode;
use crate::limits;
use crate::store::RoomEntry;

/// Between rounds, a snapshot is written after this many entries at the latest.
const ENTRIES_BETWEEN_SNAPSHOTS: i64 = 200;

/// What a journal holds. Field names are stored.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// The whole room, which makes this a snapshot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub before: Option<Room>,
    pub events: Vec<(Date, Event)>,
}

pub struct Guest {
    player: Option<i64>,
    connection: u64,
    outbox: mpsc::Sender<Utf8Bytes>,
    /// It has yet to be shown the room.
    is_new: bool,
}

#[derive(Default)]
pub struct Replica {
    /// `None` until its snapshot has been read, or if its journal cannot be followed.
    room: Option<Room>,
    last_number: i64,
    last_snapshot: i64,
    pub is_behind: bool,
    unwritten: Vec<(Date, Event)>,
    changes: Changes,
    guests: Vec<Guest>,
    last_heartbeat: Date,
}

impl Entry {
    pub fn stored(&self, code: &str, number: i64) -> RoomEntry {
        let body = serde_json::to_string(self).expect("its keys are text");
        RoomEntry {
            room: code.into(),
            number,
            snapshot: self.before.as_ref().map(|_| crate::now()),
            body,
        }
    }
}

impl Guest {
    pub fn new(player: Option<i64>, connection: u64, outbox: mpsc::Sender<Utf8Bytes>) -> Self {
        Self { player, connection, outbox, is_new: true }
    }

    /// Gives whether it could be queued.
    fn send(&self, text: Utf8Bytes) -> bool {
        self.outbox.try_send(text).is_ok()
    }

    fn refuse(&self, refusal: Refusal) {
        self.send(encode(&ToPage::Refused(refusal)));
    }
}

impl Replica {
    pub fn from_snapshot(number: i64) -> Self {
        Self {
            last_number: number - 1,
            is_behind: true,
            last_heartbeat: crate::now(),
            ..Self::default()
        }
    }

    pub fn last_number(&self) -> i64 {
        self.last_number
    }

    pub fn is_in_use(&self) -> bool {
        self.room.is_some() && !(self.guests.is_empty() && self.unwritten.is_empty())
    }

    pub fn admit(&mut self, guest: Guest, now: Date) {
        if self.guests.len() >= limits::ROOM_CONNECTIONS {
            return guest.refuse(Refusal::RoomFull);
        }
        self.unwritten
            .extend(guest.player.map(|player| (now, Event::Arrive(player, guest.connection))));
        self.guests.push(guest);
    }

    pub fn queue(&mut self, at: Date, event: Event) {
        self.unwritten.push((at, event));
    }

    pub fn may_start(&self, player: i64) -> Result<Option<Setup>, Refusal> {
        self.room.as_ref().ok_or(Refusal::NoSuchRoom)?.may_start(player)
    }

    /// Notes who has gone, who is still here, and that time has passed.
    pub fn queue_chores(&mut self, now: Date) {
        for guest in self.guests.extract_if(.., |guest| guest.outbox.is_closed()) {
            self.unwritten.extend(guest.player.map(|_| (now, Event::Away(guest.connection))));
        }
        if now >= self.last_heartbeat + HEARTBEAT {
            self.last_heartbeat = now;
            let here = self.guests.iter().filter(|guest| guest.player.is_some());
            self.unwritten
                .push((now, Event::StillHere(here.map(|guest| guest.connection).collect())));
        }
        if self.room.as_ref().and_then(Room::next_deadline).is_some_and(|deadline| deadline <= now)
        {
            self.unwritten.push((now, Event::Tick));
        }
    }

    /// The next entry, which must be followed or taken back.
    pub fn draft(&mut self) -> Option<Entry> {
        let room = self.room.as_ref().filter(|_| !self.unwritten.is_empty())?;
        let events = std::mem::take(&mut self.unwritten);
        let is_due = self.last_number >= self.last_snapshot + ENTRIES_BETWEEN_SNAPSHOTS
            || events.iter().any(|(_, event)| matches!(event, Event::Start(..)));
        Some(Entry { before: (is_due && !room.is_in_round()).then(|| room.clone()), events })
    }

    pub fn take_back(&mut self, entry: Entry) {
        (self.unwritten, self.is_behind) = (entry.events, true);
    }

    pub fn follow_stored(&mut self, stored: &RoomEntry) {
        match serde_json::from_str::<Entry>(&stored.body) {
            Ok(entry) if stored.number == self.last_number + 1 => self.follow(entry),
            // It cannot be read, or those before it have gone. The guests come back to a new copy.
            _ => self.room = None,
        }
    }

    pub fn follow(&mut self, Entry { before, events }: Entry) {
        self.last_number += 1;
        if before.is_some() {
            (self.room, self.last_snapshot) = (before, self.last_number);
        }
        if let Some(room) = &mut self.room {
            events.into_iter().for_each(|(at, event)| room.apply(at, event, &mut self.changes));
        }
    }

    /// Names are looked up each time, so that no journal holds one.
    pub fn players_to_name(&self) -> impl Iterator<Item = i64> {
        let is_shown = self.changes.view || self.guests.iter().any(|guest| guest.is_new);
        self.room.iter().filter(move |_| is_shown).flat_map(Room::players)
    }

    pub fn tell_guests(&mut self, code: &str, names: &HashMap<i64, String>, now: Date) {
        let Some(room) = &self.room else {
            return self.guests.drain(..).for_each(|guest| guest.refuse(Refusal::Unavailable));
        };
        let Changes { view: has_new_view, board: has_new_board, progress } =
            std::mem::take(&mut self.changes);
        let has_progress = !(progress.scores.is_empty()
            && progress.moves.is_empty()
            && progress.pointers.is_empty());
        let progress = has_progress.then(|| encode(&ToPage::Progress(progress)));
        let (mut view, unwritten) = (None, &self.unwritten);
        self.guests.retain_mut(|guest| {
            let is_arriving = |(_, event): &(Date, Event)| matches!(event, Event::Arrive(_, own) if *own == guest.connection);
            if guest.is_new && unwritten.iter().any(is_arriving) {
                return true;
            }
            let is_new = std::mem::take(&mut guest.is_new);
            let mut messages = Vec::from_iter(progress.clone().filter(|_| !is_new && !has_new_board));
            if is_new || has_new_view {
                let you = match guest.player.map(|player| room.seat_of(player, guest.connection)).transpose() {
                    Ok(you) => you,
                    Err(refusal) => {
                        guest.refuse(refusal);
                        return false;
                    }
                };
                let view = view.get_or_insert_with(|| room.view(code, names, now));
                messages.push(encode(&ToPage::Room(RoomView { you, ..view.clone() })));
                let board = (is_new || has_new_board).then(|| room.board(you, now)).flatten();
                messages.extend(board.map(|board| encode(&ToPage::Board(board))));
            }
            // One that has gone stays until the next turn's chores, which mark it as away.
            messages.into_iter().all(|text| guest.send(text)) || guest.outbox.is_closed()
        });
    }

    pub fn close(self, refusal: Refusal) {
        self.guests.iter().for_each(|guest| guest.refuse(refusal));
    }
}
