//! A room's rules. The same events always lead to the same room, and one that does not fit does nothing.

use std::collections::HashMap;

use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::{Date, Millis};
use mineshaft_protocol::club::{
    Deed, MemberView, Phase, Progress, Refusal, RoomView, Round, RoundBoard, Seat, Setup,
};
use serde::{Deserialize, Serialize};

use super::round::LiveRound;

/// How often a process says who is still with it. Those of one that has died count as away after three.
pub const HEARTBEAT: Millis = 10_000;
/// A host who is away for this long hands the room on. It outlasts a reload.
const HOST_GRACE: Millis = 4_000;
/// Those who are here, away, gone or removed.
const MOST_MEMBERS: usize = 256;

/// Numbers are players' ids and connections' ids. Variant names are stored.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Arrive(i64, u64),
    Away(u64),
    StillHere(Vec<u64>),
    Deed(i64, Deed),
    Start(i64, Setup, Dealt),
    Tick,
}

/// What the guests have yet to hear.
#[derive(Default)]
pub struct Changes {
    pub view: bool,
    pub board: bool,
    pub progress: Progress,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Presence {
    Here,
    Away,
    Left,
    Removed,
}

#[derive(Clone, Serialize, Deserialize)]
struct Member {
    seat: Seat,
    player: i64,
    /// The latest. Any earlier one is let go.
    connection: u64,
    presence: Presence,
    seen: Date,
    plays: bool,
}

/// Field names are stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    setup: Setup,
    members: Vec<Member>,
    next_seat: Seat,
    /// Is the host whenever they are here.
    founder: i64,
    host: Option<Seat>,
    rounds: Vec<Round>,
    rounds_begun: u32,
    now: Date,
    /// No snapshot is taken during a round.
    #[serde(skip)]
    live: Option<LiveRound>,
}

impl Member {
    fn has_seat(&self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Away)
    }

    fn is_ready(&self) -> bool {
        self.presence == Presence::Here && self.plays
    }
}

impl Room {
    pub fn new(founder: i64, setup: Setup, now: Date) -> Self {
        let (members, rounds) = (Vec::new(), Vec::new());
        Self {
            setup,
            members,
            next_seat: 0,
            founder,
            host: None,
            rounds,
            rounds_begun: 0,
            now,
            live: None,
        }
    }

    pub fn apply(&mut self, at: Date, event: Event, changes: &mut Changes) {
        self.now = self.now.max(at);
        self.pass_time(changes);
        match event {
            Event::Arrive(player, connection) => {
                self.arrive(player, connection);
                changes.view = true;
            }
            Event::Away(connection) => self.note_presence(&[connection], Presence::Away, changes),
            Event::StillHere(connections) => {
                self.note_presence(&connections, Presence::Here, changes)
            }
            Event::Deed(player, deed) => _ = self.act(player, deed, changes),
            Event::Start(player, setup, dealt) if self.may_start(player) == Ok(Some(setup)) => {
                changes.view |= self.start(dealt).is_some();
            }
            Event::Start(..) | Event::Tick => {}
        }
        self.pass_time(changes);
    }

    /// When the room will change even if nobody does anything.
    pub fn next_deadline(&self) -> Option<Date> {
        let here = || self.members.iter().filter(|member| member.presence == Presence::Here);
        let host = self.member_at(self.host).filter(|host| host.presence == Presence::Away);
        let handover = host.filter(|_| here().next().is_some()).map(|host| host.seen + HOST_GRACE);
        let silences = here().map(|member| member.seen + 3 * HEARTBEAT);
        silences.chain(handover).chain(self.live.as_ref().map(LiveRound::next_deadline)).min()
    }

    /// What to deal, or `None` if a round is under way.
    pub fn may_start(&self, player: i64) -> Result<Option<Setup>, Refusal> {
        if self.member_at(self.host).is_none_or(|host| host.player != player) {
            return Err(Refusal::NotHost);
        }
        match self.members.iter().filter(|member| member.is_ready()).count() {
            _ if self.is_in_round() => Ok(None),
            0 | 1 => Err(Refusal::TooFewPlayers),
            _ => Ok(Some(self.setup)),
        }
    }

    pub fn is_in_round(&self) -> bool {
        self.live.is_some()
    }

    pub fn players(&self) -> impl Iterator<Item = i64> {
        self.members.iter().map(|member| member.player)
    }

    /// Or why this connection has none.
    pub fn seat_of(&self, player: i64, connection: u64) -> Result<Seat, Refusal> {
        let member = self.members.iter().find(|member| member.player == player);
        match member.ok_or(Refusal::RoomFull)? {
            Member { presence: Presence::Removed, .. } => Err(Refusal::Removed),
            Member { presence: Presence::Left, .. } => Err(Refusal::RoomFull),
            member if member.connection != connection => Err(Refusal::Elsewhere),
            member => Ok(member.seat),
        }
    }

    /// As a spectator sees it.
    pub fn view(&self, code: &str, names: &HashMap<i64, String>, now: Date) -> RoomView {
        let members = self.members.iter().map(|member| MemberView {
            seat: member.seat,
            name: names.get(&member.player).cloned().unwrap_or_default(),
            is_here: member.presence == Presence::Here,
            has_left: !member.has_seat(),
            plays: member.plays,
        });
        let between = if self.rounds.is_empty() { Phase::Lobby } else { Phase::Results };
        RoomView {
            code: code.into(),
            setup: self.setup,
            you: None,
            host: self.host,
            members: members.collect(),
            phase: self.live.as_ref().map_or(between, LiveRound::phase),
            time_left: self.live.as_ref().and_then(|live| live.time_left(now)),
            rounds: self
                .rounds
                .iter()
                .chain(self.live.as_ref().map(LiveRound::round))
                .cloned()
                .collect(),
        }
    }

    pub fn board(&self, seat: Option<Seat>, now: Date) -> Option<RoundBoard> {
        self.live.as_ref()?.board(seat, now)
    }

    fn member_at(&self, seat: Option<Seat>) -> Option<&Member> {
        self.members.iter().find(|member| Some(member.seat) == seat)
    }

    /// Members who only watch are not counted.
    fn has_room(&self) -> bool {
        let players = self.members.iter().filter(|member| member.has_seat() && member.plays);
        players.count() < self.setup.kind.most_players()
    }

    fn arrive(&mut self, player: i64, connection: u64) {
        let known = self.members.iter().position(|member| member.player == player);
        if !known.is_some_and(|index| self.members[index].has_seat()) {
            if known.is_some_and(|index| self.members[index].presence == Presence::Removed) {
                return;
            }
            if !self.has_room() && !self.is_in_round() {
                let away = self
                    .members
                    .iter_mut()
                    .filter(|member| member.presence == Presence::Away && member.plays);
                away.min_by_key(|member| member.seen)
                    .into_iter()
                    .for_each(|member| member.presence = Presence::Left);
            }
            if !self.has_room() || known.is_none() && self.members.len() >= MOST_MEMBERS {
                return;
            }
        }
        let (seat, plays) = known.map_or((self.next_seat, true), |index| {
            (self.members[index].seat, self.members[index].plays)
        });
        let member =
            Member { seat, player, connection, presence: Presence::Here, seen: self.now, plays };
        match known {
            Some(index) => self.members[index] = member,
            None => self.members.push(member),
        }
        self.next_seat += u32::from(known.is_none());
        self.live.iter_mut().filter(|_| plays).for_each(|live| live.join_late(seat));
    }

    fn note_presence(&mut self, connections: &[u64], presence: Presence, changes: &mut Changes) {
        for member in &mut self.members {
            if member.has_seat() && connections.contains(&member.connection) {
                changes.view |= member.presence != presence;
                (member.presence, member.seen) = (presence, self.now);
            }
        }
    }

    fn act(&mut self, player: i64, deed: Deed, changes: &mut Changes) -> Option<()> {
        let index =
            self.members.iter().position(|member| member.player == player && member.has_seat())?;
        let seat = self.members[index].seat;
        let is_host = self.host == Some(seat);
        match deed {
            Deed::Moves { round, from, moves } => {
                self.live.as_mut()?.take_moves(seat, (round, from), moves, self.now, changes);
                return Some(());
            }
            Deed::Point(cell) => {
                return self.live.as_mut().map(|live| live.point(seat, cell, changes));
            }
            Deed::Leave => self.members[index].presence = Presence::Left,
            Deed::Plays(plays) if !plays || self.has_room() => self.members[index].plays = plays,
            Deed::Configure(setup)
                if is_host
                    && !self.is_in_round()
                    && setup.kind.is_race() == self.setup.kind.is_race() =>
            {
                self.setup = setup;
                self.forget_match();
            }
            Deed::EndRound if is_host => self.rounds.push(self.live.take()?.end(self.now)),
            Deed::Remove(other) if is_host && other != seat => {
                let member = self.members.iter_mut().find(|member| member.seat == other)?;
                // A stand-in host cannot shut the founder out.
                (member.player != self.founder).then(|| member.presence = Presence::Removed)?;
            }
            _ => return None,
        }
        changes.view = true;
        Some(())
    }

    fn start(&mut self, dealt: Dealt) -> Option<()> {
        if self.rounds.len() as u32 >= self.setup.kind.rounds() {
            self.forget_match();
        }
        // Whoever is away for the moment keeps a place in the round.
        let is_near = |member: &&Member| {
            member.has_seat() && member.plays && self.now < member.seen + 3 * HEARTBEAT
        };
        let seats = self.members.iter().filter(is_near).map(|member| member.seat);
        self.live =
            Some(LiveRound::new(self.rounds_begun + 1, self.setup, dealt, seats, self.now)?);
        self.rounds_begun += 1;
        Some(())
    }

    fn forget_match(&mut self) {
        self.rounds.clear();
        self.members.retain(|member| member.presence != Presence::Left);
    }

    fn pass_time(&mut self, changes: &mut Changes) {
        for member in &mut self.members {
            if member.presence == Presence::Here && self.now >= member.seen + 3 * HEARTBEAT {
                (member.presence, changes.view) = (Presence::Away, true);
            }
        }
        let here = || self.members.iter().filter(|member| member.presence == Presence::Here);
        let stays = |host: &&Member| match host.presence {
            Presence::Away => self.now < host.seen + HOST_GRACE,
            presence => presence == Presence::Here,
        };
        let founder = here().find(|member| member.player == self.founder);
        let host = founder.or(self.member_at(self.host).filter(stays)).or_else(|| here().next());
        if let Some(seat) = host.map(|host| host.seat).filter(|&seat| self.host != Some(seat)) {
            (self.host, changes.view) = (Some(seat), true);
        }
        let has_seat =
            |seat| self.members.iter().any(|member| member.seat == seat && member.has_seat());
        if let Some(live) = self.live.take_if(|live| live.pass_time(self.now, &has_seat, changes)) {
            self.rounds.push(live.end(self.now));
            changes.view = true;
        }
    }
}

#[cfg(test)]
#[path = "room_tests.rs"]
mod tests;
