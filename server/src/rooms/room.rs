//! A room's rules. The same events always lead to the same room, and one that does not fit does nothing.

use std::collections::HashMap;

use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::log::GameId;
use mineshaft_engine::{Date, Millis};
use mineshaft_protocol::club::{
    HostPowers, MemberView, Phase, Presence, Progress, Refusal, RoomAction, RoomView, Round,
    RoundBoard, Seat, Setup,
};
use serde::{Deserialize, Serialize};

use super::bots::{BotMoves, Bots};
use super::members::Members;
use super::round::LiveRound;
use crate::limits;
use crate::store::KeptRace;

/// Numbers are players' ids and connections' ids. Variant names are stored.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Arrive(i64, u64),
    Away(u64),
    StillHere(Vec<u64>),
    #[serde(rename = "deed")]
    Action(i64, RoomAction),
    Start(i64, Setup, Dealt, #[serde(default)] Option<RaceTerms>, #[serde(default)] Vec<BotMoves>),
    /// The results up to the round of this number are in the club's own tables.
    ResultsKept(u32),
    /// How long the club has been down since the round began.
    Downtime(Millis),
    Tick,
}

/// What a race has that co-op lacks, and that a race of schema 1 lacked too. Field names are stored.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct RaceTerms {
    pub lives: u32,
    pub first_game: GameId,
}

/// What the guests have yet to hear.
#[derive(Default)]
pub struct Changes {
    pub view: bool,
    pub board: bool,
    pub progress: Progress,
}

/// Field names are stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    setup: Setup,
    #[serde(flatten)]
    pub members: Members,
    #[serde(default)]
    pub bots: Bots,
    /// Those of this match that are over.
    rounds: Vec<Round>,
    #[serde(default)]
    earlier_matches: Vec<Vec<Round>>,
    rounds_begun: u32,
    pub now: Date,
    #[serde(default)]
    pub live: Option<LiveRound>,
    /// Races that may not be in the club's own tables yet, each with the number of its round.
    #[serde(default)]
    pub unkept: Vec<(u32, Vec<KeptRace>)>,
}

impl Room {
    pub fn new(founder: i64, setup: Setup, now: Date) -> Self {
        Self {
            setup,
            members: Members::new(founder),
            bots: Bots::default(),
            rounds: Vec::new(),
            earlier_matches: Vec::new(),
            rounds_begun: 0,
            now,
            live: None,
            unkept: Vec::new(),
        }
    }

    pub fn apply(&mut self, at: Date, event: Event, changes: &mut Changes) {
        let powers = self.members.host_powers(self.now);
        // An outage must put the deadlines off before they are looked at.
        if let (Event::Downtime(downtime), Some(live)) = (&event, &mut self.live) {
            live.downtime = live.downtime.max(*downtime);
            changes.view = true;
        }
        self.now = self.now.max(at);
        self.pass_time(changes);
        match event {
            Event::Arrive(player, connection) => {
                self.arrive(player, connection);
                changes.view = true;
            }
            Event::Away(connection) => {
                changes.view |= self.members.note_presence(&[connection], Presence::Away, self.now);
            }
            Event::StillHere(connections) => {
                changes.view |= self.members.note_presence(&connections, Presence::Here, self.now);
            }
            Event::Action(player, action) => _ = self.act(player, action, at, changes),
            Event::Start(player, setup, dealt, terms, bots)
                if self.board_to_deal(player) == Ok(Some(setup)) =>
            {
                self.start(dealt, terms, bots);
                changes.view = true;
            }
            Event::ResultsKept(round) => self.unkept.retain(|&(number, _)| number > round),
            Event::Start(..) | Event::Downtime(_) | Event::Tick => {}
        }
        self.pass_time(changes);
        changes.view |= powers != self.members.host_powers(self.now);
    }

    /// When the room will change even if nobody does anything.
    pub fn next_deadline(&self) -> Option<Date> {
        let round = self.live.as_ref().map(|live| live.next_deadline(&self.members));
        let bots = self.live.as_ref().and_then(LiveRound::next_bot_report);
        self.members.next_deadline(self.now).into_iter().chain(round).chain(bots).min()
    }

    /// Whether this host could start a race, if only there were someone else.
    pub fn is_racing_alone(&self, player: i64) -> bool {
        self.setup.kind.is_race()
            && self.members.ready_count() == 1
            && self.board_to_deal(player) == Err(Refusal::TooFewPlayers)
    }

    /// What to deal, or `None` if a round is under way.
    pub fn may_start(&self, player: i64) -> Result<Option<Setup>, Refusal> {
        let Some(setup) = self.board_to_deal(player)? else { return Ok(None) };
        if self.is_match_over() && self.members.host_powers(self.now) == HostPowers::Rounds {
            return Err(Refusal::NotHost);
        }
        let results: usize = self.past_rounds().map(|round| round.scores.len()).sum();
        let begins_match = self.rounds.is_empty() || self.is_match_over();
        if begins_match && results >= limits::ROOM_RESULTS {
            return Err(Refusal::TooManyResults);
        }
        Ok(Some(setup))
    }

    pub fn earlier_match(&self, index: usize) -> Option<&[Round]> {
        self.earlier_matches.get(index).map(Vec::as_slice)
    }

    /// As a spectator sees it.
    pub fn view(&self, code: &str, names: &HashMap<i64, String>, now: Date) -> RoomView {
        let members = self.members.iter().map(|member| MemberView {
            seat: member.seat,
            name: names.get(&member.player).cloned().unwrap_or_default(),
            presence: member.presence,
            plays: member.plays,
            bot: None,
        });
        let between = if self.rounds.is_empty() { Phase::Lobby } else { Phase::Results };
        let live_round = self.live.as_ref().map(LiveRound::round);
        RoomView {
            code: code.into(),
            setup: self.setup,
            you: None,
            host: self.members.host,
            host_powers: self.members.host_powers(self.now),
            members: members.chain(self.bots.views()).collect(),
            phase: self.live.as_ref().map_or(between, LiveRound::phase),
            time_left: self.live.as_ref().and_then(|live| live.time_left(now)),
            rounds: self.rounds.iter().chain(live_round).cloned().collect(),
            earlier_matches: self.earlier_matches.len(),
        }
    }

    pub fn board(&self, seat: Option<Seat>, now: Date) -> Option<RoundBoard> {
        self.live.as_ref()?.board(seat, now)
    }

    fn board_to_deal(&self, player: i64) -> Result<Option<Setup>, Refusal> {
        match self.members.ready_count() {
            _ if !self.members.is_host(player) => Err(Refusal::NotHost),
            _ if self.live.is_some() => Ok(None),
            0 => Err(Refusal::TooFewPlayers),
            1 if self.bots.seated().next().is_none() => Err(Refusal::TooFewPlayers),
            _ => Ok(Some(self.setup)),
        }
    }

    fn is_match_over(&self) -> bool {
        self.rounds.len() as u32 >= self.setup.kind.rounds()
    }

    fn past_rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier_matches.iter().flatten().chain(&self.rounds)
    }

    fn arrive(&mut self, player: i64, connection: u64) {
        let places = self.setup.kind.most_players();
        if self.live.is_none() && self.members.lacks_place_for(player, places) {
            self.members.unseat_longest_away();
        }
        self.members.arrive(player, connection, places, self.now);
        self.join_round(player);
    }

    fn join_round(&mut self, player: i64) {
        if let (Some(live), Some(member)) = (&mut self.live, self.members.seated(player))
            && member.plays
        {
            live.join(member.seat);
        }
    }

    fn act(
        &mut self,
        player: i64,
        action: RoomAction,
        at: Date,
        changes: &mut Changes,
    ) -> Option<()> {
        let seat = self.members.seated(player)?.seat;
        let is_host = self.members.is_host(player);
        match action {
            RoomAction::Moves { round, from, moves, finished } => {
                let live = self.live.as_mut()?;
                let known = live.moves_made(seat, round)?.checked_sub(from)?;
                live.take_moves(seat, moves.get(known..)?, finished, at, changes);
                return Some(());
            }
            RoomAction::Point(cell) => {
                if self.live.as_ref()?.shows_pointer_of(seat) {
                    changes.progress.pointers.push((seat, cell));
                }
                return Some(());
            }
            RoomAction::Leave => self.members.leave(player, self.now),
            RoomAction::Plays(plays) => {
                self.members.set_plays(player, plays, self.setup.kind.most_players());
            }
            _ if !is_host => return None,
            RoomAction::Configure(setup) => {
                if self.live.is_some() || setup.kind.is_race() != self.setup.kind.is_race() {
                    return None;
                }
                self.setup = setup;
                self.put_match_away();
            }
            RoomAction::EndRound => self.end_round(changes),
            RoomAction::AddBot(bot) => {
                if !self.setup.kind.is_race() || !self.bots.has_room() {
                    return None;
                }
                self.bots.add(self.members.take_seat(), bot);
            }
            RoomAction::Remove(other) => self.remove(other),
            RoomAction::Readmit(other) => self.members.readmit(other),
        }
        changes.view = true;
        Some(())
    }

    fn remove(&mut self, seat: Seat) {
        let live = self.live.as_ref().map(LiveRound::round);
        let has_results =
            self.past_rounds().chain(live).any(|round| round.score_of(Some(seat)).is_some());
        self.members.remove(seat);
        self.bots.remove(seat, has_results);
    }

    fn start(&mut self, dealt: Dealt, terms: Option<RaceTerms>, mut bots: Vec<BotMoves>) {
        if self.is_match_over() {
            self.put_match_away();
        }
        self.rounds_begun += 1;
        let seats = self.members.starters(self.now);
        let lives = terms.map(|terms| terms.lives);
        let first_game = terms.map(|terms| terms.first_game);
        self.live = LiveRound::new(
            self.rounds_begun,
            self.setup,
            lives,
            first_game,
            dealt,
            &seats,
            self.now,
        );
        // One may have been removed while the board was being dealt.
        bots.retain(|own| self.bots.seated().any(|(seat, _)| seat == own.seat));
        if let Some(live) = &mut self.live {
            live.add_bots(bots);
        }
    }

    fn put_match_away(&mut self) {
        if !self.rounds.is_empty() {
            self.earlier_matches.push(std::mem::take(&mut self.rounds));
        }
        self.members.forget_those_who_left(|seat| {
            self.earlier_matches.iter().flatten().any(|round| round.score_of(Some(seat)).is_some())
        });
    }

    fn pass_time(&mut self, changes: &mut Changes) {
        changes.view |= self.members.pass_time(self.now);
        if let Some(live) = &mut self.live {
            live.pass_time(self.now, &self.members, changes);
        }
        if self.live.as_ref().is_some_and(|live| live.is_over(self.now, &self.members)) {
            self.end_round(changes);
        }
    }

    fn end_round(&mut self, changes: &mut Changes) {
        let Some(live) = self.live.take() else { return };
        let results = live.results(&self.members, self.now);
        if !results.is_empty() {
            self.unkept.push((live.round().number, results));
        }
        self.rounds.push(live.end(self.now));
        changes.view = true;
    }
}

#[cfg(test)]
#[path = "room_tests.rs"]
mod tests;
