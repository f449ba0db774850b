//! Who is in a room, and who is its host.

use mineshaft_engine::{Date, Millis};
use mineshaft_protocol::club::{HostPowers, Presence, Refusal, Seat};
use serde::{Deserialize, Serialize};

/// How often a process says who is still with it.
pub const HEARTBEAT: Millis = 10_000;
/// Those of a process that has died count as away after this long.
const SILENCE: Millis = 3 * HEARTBEAT;
/// A host who is away for this long hands the room on. It outlasts a reload.
const HOST_GRACE: Millis = 4_000;
/// Once the founder has been away for this long, a stand-in may start rematches.
const LONG_ABSENCE: Millis = 60_000;
/// Those who are here, away, gone or removed.
const MOST_MEMBERS: usize = 256;

/// Field names are stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub seat: Seat,
    pub player: i64,
    /// The latest. Any earlier one is let go.
    connection: u64,
    pub presence: Presence,
    seen: Date,
    pub plays: bool,
}

/// Field names are stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Members {
    #[serde(rename = "members")]
    list: Vec<Member>,
    next_seat: Seat,
    /// Is the host whenever they are here.
    pub founder: i64,
    pub host: Option<Seat>,
}

impl Member {
    fn is_here(&self) -> bool {
        self.presence == Presence::Here
    }

    /// One who only watches takes none of a room's places.
    fn takes_a_place(&self) -> bool {
        self.presence.has_seat() && self.plays
    }
}

impl Members {
    pub fn new(founder: i64) -> Self {
        Self { list: Vec::new(), next_seat: 0, founder, host: None }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Member> {
        self.list.iter()
    }

    /// `None` for one who has left or was removed.
    pub fn seated(&self, player: i64) -> Option<&Member> {
        self.find(player).filter(|member| member.presence.has_seat())
    }

    pub fn has_seat(&self, seat: Seat) -> bool {
        self.at(Some(seat)).is_some_and(|member| member.presence.has_seat())
    }

    /// Or why this connection has none.
    pub fn seat_of(&self, player: i64, connection: u64) -> Result<Seat, Refusal> {
        match self.find(player).ok_or(Refusal::RoomFull)? {
            Member { presence: Presence::Removed, .. } => Err(Refusal::Removed),
            Member { presence: Presence::Left, .. } => Err(Refusal::RoomFull),
            member if member.connection != connection => Err(Refusal::Elsewhere),
            member => Ok(member.seat),
        }
    }

    pub fn is_host(&self, player: i64) -> bool {
        self.at(self.host).is_some_and(|host| host.player == player)
    }

    pub fn host_powers(&self, now: Date) -> HostPowers {
        match self.rematches_from() {
            _ if self.is_host(self.founder) => HostPowers::All,
            Some(from) if now < from => HostPowers::Rounds,
            _ => HostPowers::Rematches,
        }
    }

    /// When the founder was last here, if another is the host.
    pub fn stand_in_since(&self) -> Option<Date> {
        let last_seen = self.find(self.founder).map_or(0, |founder| founder.seen);
        (!self.is_host(self.founder)).then_some(last_seen)
    }

    pub fn ready_count(&self) -> usize {
        self.iter().filter(|member| member.is_here() && member.plays).count()
    }

    /// Whoever is away for the moment keeps a place in the round. The others enter it if they return.
    pub fn starters(&self, now: Date) -> Vec<Seat> {
        let is_near = |member: &&Member| member.takes_a_place() && now < member.seen + SILENCE;
        self.iter().filter(is_near).map(|member| member.seat).collect()
    }

    pub fn next_deadline(&self, now: Date) -> Option<Date> {
        let here = || self.iter().filter(|member| member.is_here());
        let silences = here().map(|member| member.seen + SILENCE);
        let away_host = self.at(self.host).filter(|host| host.presence == Presence::Away);
        let handover = here().next().and(away_host).map(|host| host.seen + HOST_GRACE);
        let rematches = self.rematches_from().filter(|&from| from > now);
        silences.chain(handover).chain(rematches).min()
    }

    /// Whether a player who has no seat would need one of the room's places, and none is free.
    pub fn lacks_place_for(&self, player: i64, places: usize) -> bool {
        let needs_place =
            self.find(player).is_none_or(|known| known.presence == Presence::Left && known.plays);
        needs_place && self.is_full(places)
    }

    pub fn unseat_longest_away(&mut self) {
        let away =
            self.list.iter_mut().filter(|member| member.presence == Presence::Away && member.plays);
        if let Some(member) = away.min_by_key(|member| member.seen) {
            member.presence = Presence::Left;
        }
    }

    /// A founder who finds no place free comes in to watch.
    pub fn arrive(&mut self, player: i64, connection: u64, places: usize, now: Date) {
        let lacks_place = self.lacks_place_for(player, places);
        if lacks_place && player != self.founder {
            return;
        }
        let presence = Presence::Here;
        let is_list_full = self.list.len() >= MOST_MEMBERS;
        match self.find_mut(player) {
            Some(Member { presence: Presence::Removed, .. }) => {}
            Some(known) => {
                let plays = known.plays && !lacks_place;
                *known =
                    Member { seat: known.seat, player, connection, presence, seen: now, plays };
            }
            None if is_list_full => {}
            None => {
                let seat = self.take_seat();
                self.list.push(Member {
                    seat,
                    player,
                    connection,
                    presence,
                    seen: now,
                    plays: !lacks_place,
                });
            }
        }
    }

    /// A number that nobody in the room has had.
    pub fn take_seat(&mut self) -> Seat {
        self.next_seat += 1;
        self.next_seat - 1
    }

    /// Gives whether that is news.
    pub fn note_presence(&mut self, connections: &[u64], presence: Presence, now: Date) -> bool {
        let mut is_news = false;
        for member in &mut self.list {
            if member.presence.has_seat() && connections.contains(&member.connection) {
                is_news |= member.presence != presence;
                member.presence = presence;
                member.seen = now;
            }
        }
        is_news
    }

    pub fn leave(&mut self, player: i64, now: Date) {
        if let Some(member) = self.find_mut(player) {
            member.presence = Presence::Left;
            member.seen = now;
        }
    }

    pub fn set_plays(&mut self, player: i64, plays: bool, places: usize) {
        let is_allowed = !plays || !self.is_full(places);
        if is_allowed && let Some(member) = self.find_mut(player) {
            member.plays = plays;
        }
    }

    pub fn remove(&mut self, seat: Seat) {
        for member in &mut self.list {
            if member.seat == seat && member.player != self.founder {
                member.presence = Presence::Removed;
            }
        }
    }

    /// They come back to their own seat and their results.
    pub fn readmit(&mut self, seat: Seat) {
        for member in &mut self.list {
            if member.seat == seat && member.presence == Presence::Removed {
                member.presence = Presence::Left;
            }
        }
    }

    pub fn forget_those_who_left(&mut self, has_results: impl Fn(Seat) -> bool) {
        self.list.retain(|member| {
            member.presence != Presence::Left
                || member.player == self.founder
                || has_results(member.seat)
        });
    }

    /// Gives whether anyone has fallen silent, or the host has changed.
    pub fn pass_time(&mut self, now: Date) -> bool {
        let mut has_changed = false;
        for member in &mut self.list {
            if member.is_here() && now >= member.seen + SILENCE {
                member.presence = Presence::Away;
                has_changed = true;
            }
        }
        let here = || self.iter().filter(|member| member.is_here());
        let stays = |host: &&Member| match host.presence {
            Presence::Away => now < host.seen + HOST_GRACE,
            presence => presence == Presence::Here,
        };
        let founder = here().find(|member| member.player == self.founder);
        let host = founder.or(self.at(self.host).filter(stays)).or_else(|| here().next());
        let host = host.map(|host| host.seat).or(self.host);
        has_changed |= host != self.host;
        self.host = host;
        has_changed
    }

    /// `None` unless the founder is away.
    fn rematches_from(&self) -> Option<Date> {
        let founder = self.find(self.founder)?;
        (founder.presence == Presence::Away).then_some(founder.seen + LONG_ABSENCE)
    }

    fn is_full(&self, places: usize) -> bool {
        self.iter().filter(|member| member.takes_a_place()).count() >= places
    }

    fn at(&self, seat: Option<Seat>) -> Option<&Member> {
        self.iter().find(|member| Some(member.seat) == seat)
    }

    fn find(&self, player: i64) -> Option<&Member> {
        self.iter().find(|member| member.player == player)
    }

    fn find_mut(&mut self, player: i64) -> Option<&mut Member> {
        self.list.iter_mut().find(|member| member.player == player)
    }
}
