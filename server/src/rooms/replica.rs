//! One process's copy of a room, and the connections that it tells of that room.

use std::collections::HashMap;

use axum::extract::ws::Utf8Bytes;
use mineshaft_engine::{Date, Millis};
use mineshaft_protocol::club::{Progress, Refusal, RoomView, Score, Seat, ToPage};
use tokio::sync::mpsc;

use super::Role;
use super::admission::admitted;
use super::journal::{Entry, Journal};
use super::members::HEARTBEAT;
use super::room::{Changes, Event, Room};
use super::round::LiveRound;
use crate::connection::encode;
use crate::limits;
use crate::outages::Outages;
use crate::store::RoomEntry;

/// Racers hear of each other's progress at most this often, unless one of them has finished. Each hears
/// of their own at once.
const PROGRESS_INTERVAL: Millis = 200;

pub struct Guest {
    role: Role,
    connection: u64,
    outbox: mpsc::Sender<Utf8Bytes>,
    /// It has yet to be shown the room.
    is_new: bool,
    seat: Option<Seat>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Current,
    /// Another process may have written.
    Behind,
    /// An entry was refused, so another process must have written.
    Outrun,
    /// The journal has gone or cannot be followed. The guests come back to a new copy, if there is one.
    Lost,
}

pub struct Replica {
    journal: Journal,
    pub state: State,
    unwritten: Vec<(Date, Event)>,
    changes: Changes,
    /// The racers whose progress the others have yet to hear of.
    untold: Vec<Seat>,
    guests: Vec<Guest>,
    last_heartbeat: Date,
    last_progress: Date,
}

impl Guest {
    pub fn new(role: Role, connection: u64, outbox: mpsc::Sender<Utf8Bytes>) -> Self {
        Self { role, connection, outbox, is_new: true, seat: None }
    }

    /// Gives whether it could be queued.
    fn send(&self, text: Utf8Bytes) -> bool {
        self.outbox.try_send(text).is_ok()
    }

    fn refuse(&self, refusal: Refusal) {
        self.send(encode(&ToPage::Refused(refusal)));
    }

    fn is_arriving(&self, unwritten: &[(Date, Event)]) -> bool {
        let is_own = |(_, event): &(Date, Event)| matches!(event, Event::Arrive(_, connection) if *connection == self.connection);
        self.is_new && unwritten.iter().any(is_own)
    }
}

impl Replica {
    pub fn new(journal: Journal) -> Self {
        Self {
            last_heartbeat: journal.room.now,
            last_progress: 0,
            journal,
            state: State::Behind,
            unwritten: Vec::new(),
            changes: Changes::default(),
            untold: Vec::new(),
            guests: Vec::new(),
        }
    }

    pub fn room(&self) -> &Room {
        &self.journal.room
    }

    pub fn last_number(&self) -> i64 {
        self.journal.last_number
    }

    pub fn is_in_use(&self) -> bool {
        self.state != State::Lost && !(self.guests.is_empty() && self.unwritten.is_empty())
    }

    /// Spectators can keep out no player, and not the projector of the room's maker.
    pub fn admit(&mut self, guest: Guest, now: Date) {
        let makers = Role::Spectator(Some(self.room().members.founder));
        let is_alike = |other: &&Guest| {
            other.role.player().is_none() && (other.role == makers) == (guest.role == makers)
        };
        match guest.role {
            Role::Player(player) => self.queue(now, Event::Arrive(player, guest.connection)),
            Role::Spectator(_)
                if self.guests.iter().filter(is_alike).count() >= limits::SPECTATORS =>
            {
                return guest.refuse(Refusal::RoomFull);
            }
            Role::Spectator(_) => {}
        }
        self.guests.push(guest);
    }

    pub fn queue(&mut self, at: Date, event: Event) {
        self.unwritten.push((at, event));
    }

    pub fn mark_behind(&mut self) {
        if self.state == State::Current {
            self.state = State::Behind;
        }
    }

    /// All new entries have been followed.
    pub fn mark_read(&mut self) {
        self.state = match self.state {
            State::Current | State::Behind => State::Current,
            State::Outrun | State::Lost => State::Lost,
        };
    }

    /// Notes outages, who has gone, who is still here, and that time has passed.
    pub fn queue_chores(&mut self, now: Date, outages: &Outages) {
        if let Some(live) = &self.room().live {
            let downtime = outages.downtime(live.begins, Date::MAX);
            if downtime > live.downtime {
                // It holds for the moves that are waiting, so it comes before them and has no date.
                self.unwritten.insert(0, (0, Event::Downtime(downtime)));
            }
        }
        for guest in self.guests.extract_if(.., |guest| guest.outbox.is_closed()) {
            self.unwritten
                .extend(guest.role.player().map(|_| (now, Event::Away(guest.connection))));
        }
        if now >= self.last_heartbeat + HEARTBEAT {
            self.last_heartbeat = now;
            let players = self.guests.iter().filter(|guest| guest.role.player().is_some());
            self.queue(now, Event::StillHere(players.map(|guest| guest.connection).collect()));
        }
        if self.room().next_deadline().is_some_and(|deadline| deadline <= now) {
            self.queue(now, Event::Tick);
        }
    }

    /// The next entry, which must be followed or taken back.
    pub fn draft(&mut self, now: Date) -> Option<Entry> {
        let events = admitted(&self.journal.room, std::mem::take(&mut self.unwritten));
        (self.state != State::Lost && !events.is_empty())
            .then(|| self.journal.next_entry(events, now))
    }

    pub fn follow_own(&mut self, entry: Entry, bytes: usize) {
        self.journal.follow(entry, bytes, &mut self.changes);
    }

    pub fn take_back(&mut self, entry: Entry) {
        self.unwritten = entry.events;
        self.state = State::Outrun;
    }

    pub fn follow_stored(&mut self, stored: &RoomEntry) {
        let followed = self.journal.follow_stored(stored, &mut self.changes);
        self.state = if followed.is_some() { State::Behind } else { State::Lost };
    }

    /// Names are looked up each time, so that no journal holds one.
    pub fn players_to_name(&self) -> Vec<i64> {
        if self.changes.view || self.guests.iter().any(|guest| guest.is_new) {
            self.room().members.iter().map(|member| member.player).collect()
        } else {
            Vec::new()
        }
    }

    pub fn tell_guests(&mut self, code: &str, names: &HashMap<i64, String>, now: Date) {
        if self.state == State::Lost {
            return self.close(Refusal::Unavailable);
        }
        let mut changes = std::mem::take(&mut self.changes);
        let answers = self.hold_back_scores(&mut changes, now);
        let room = &self.journal.room;
        let progress = encode_progress(changes.progress);
        let mut view = None;
        self.guests.retain_mut(|guest| {
            if guest.is_arriving(&self.unwritten) {
                return true;
            }
            let is_new = std::mem::take(&mut guest.is_new);
            let needs_board = is_new || changes.board;
            let mut messages = Vec::new();
            if !needs_board {
                messages.extend(progress.clone());
                if let Some(&own) = answers.iter().find(|score| Some(score.seat) == guest.seat) {
                    messages.extend(encode_progress(Progress {
                        scores: vec![own],
                        ..Progress::default()
                    }));
                }
            }
            if is_new || changes.view {
                let seat = guest
                    .role
                    .player()
                    .map(|player| room.members.seat_of(player, guest.connection));
                let you = match seat.transpose() {
                    Ok(you) => you,
                    Err(refusal) => {
                        guest.refuse(refusal);
                        return false;
                    }
                };
                guest.seat = you;
                let view = view.get_or_insert_with(|| room.view(code, names, now));
                messages.push(encode(&ToPage::Room(RoomView { you, ..view.clone() })));
                if needs_board {
                    messages
                        .extend(room.board(you, now).map(|board| encode(&ToPage::Board(board))));
                }
            }
            // One that has gone stays until the next turn's chores, which mark it as away.
            messages.into_iter().all(|text| guest.send(text)) || guest.outbox.is_closed()
        });
    }

    /// Leaves in `changes` the scores that all are to hear now, and gives those that only their racers are.
    fn hold_back_scores(&mut self, changes: &mut Changes, now: Date) -> Vec<Score> {
        let round = self.journal.room.live.as_ref().map(LiveRound::round);
        let Some(race) = round.filter(|round| round.setup.kind.is_race()) else {
            self.untold.clear();
            return Vec::new();
        };
        let latest = |seats: &[Seat]| {
            Vec::from_iter(race.scores.iter().filter(|score| seats.contains(&score.seat)).copied())
        };
        let moved = Vec::from_iter(changes.progress.scores.drain(..).map(|score| score.seat));
        self.untold.extend(&moved);
        let answers = latest(&moved);
        let is_due = changes.view
            || now >= self.last_progress + PROGRESS_INTERVAL
            || answers.iter().any(|&score| race.is_done(score));
        if !is_due || self.untold.is_empty() {
            return answers;
        }
        self.last_progress = now;
        changes.progress.scores = latest(&std::mem::take(&mut self.untold));
        Vec::new()
    }

    pub fn close(&mut self, refusal: Refusal) {
        self.guests.drain(..).for_each(|guest| guest.refuse(refusal));
    }
}

fn encode_progress(progress: Progress) -> Option<Utf8Bytes> {
    let is_empty =
        progress.scores.is_empty() && progress.moves.is_empty() && progress.pointers.is_empty();
    (!is_empty).then(|| encode(&ToPage::Progress(progress)))
}
