//! A ranked game. Its log streams to the server, and a dig outside the stretch waits for the next.

use mineshaft_engine::Millis;
use mineshaft_engine::club::Stretch;
use mineshaft_engine::log::Log;
use mineshaft_engine::state::{Act, Event};
use mineshaft_protocol::club::{RankedGame, ToServer};
use mineshaft_rules::Move;

use super::{Served, Session};
use crate::clock::Clock;
use crate::save::{Loaded, SaveWriter};
use crate::settings::Settings;

/// A message takes no further line once it has this many bytes.
const MESSAGE: usize = 32 * 1024;

#[derive(Default)]
pub(super) struct Ranked {
    stretch: Option<Stretch>,
    /// How many bytes of the log the server has been sent.
    sent: usize,
    has_sent_first_dig: bool,
    /// Where the line of the move that waits begins. It is sent before it is made.
    held_from: usize,
}

impl Session {
    /// `None` if the log does not fit the rules.
    pub fn ranked(
        game: RankedGame,
        settings: &Settings,
        seed: u64,
        [date, now]: [u64; 2],
    ) -> Option<Self> {
        let ranked = Ranked { sent: game.log.lines.len(), ..Ranked::default() };
        let loaded = Loaded::replay(game.log, 0, SaveWriter::default())?;
        let mut session = Self::resume(loaded, settings, seed);
        session.set_date(date, now);
        (session.served, session.paused) = (Some(Box::new(Served::Ranked(ranked))), false);
        if let Some(stretch) = game.stretch {
            session.take_stretch(0, stretch, game.elapsed, now);
        } else if session.log.ruleset.is_endless() && !session.begun && session.pending.is_none() {
            session.begun = true;
            if session.state.landing().is_none() {
                session.request_deal(session.state.focus(), true, now);
            }
        }
        session.catch_up(game.elapsed, now);
        Some(session)
    }

    /// After a break in the connection. `None` if the server's game is no earlier part of this one.
    pub fn rejoin(&mut self, game: &RankedGame, now: Millis) -> Option<Vec<Event>> {
        goes_on_from(&self.log, game).then_some(())?;
        let ranked = self.ranked_mut()?;
        (ranked.sent, ranked.has_sent_first_dig) = (game.log.lines.len(), false);
        let at = game.log.lines.len();
        let stretch = game.stretch.clone();
        let events = stretch.map(|stretch| self.take_stretch(at, stretch, game.elapsed, now));
        self.catch_up(game.elapsed, now);
        Some(events.unwrap_or_default())
    }

    /// Takes the server's answer for its log of length `at`, when its clock read `elapsed`.
    pub fn take_stretch(
        &mut self,
        at: usize,
        stretch: Stretch,
        elapsed: Millis,
        now: Millis,
    ) -> Vec<Event> {
        let dealt = stretch.dealt().clone();
        let Some(ranked) = self.ranked_mut() else { return Vec::new() };
        let held_from = ranked.held_from;
        ranked.stretch = Some(stretch);
        if !self.state.is_dealt() {
            // Whatever was clicked, the board is timed from here.
            self.ask_for_deal(dealt.start(self.state.grid()), true);
            let waiting = self.waiting.take();
            let mut events = self.deliver(Ok(dealt), now);
            events.extend(waiting.into_iter().flat_map(|waiting| self.take_queue(waiting)));
            return events;
        }
        if self.state.replace_mines(&dealt) {
            self.log.replace_deal(&dealt);
        }
        let Some(waiting) = self.waiting.take_if(|_| at > held_from) else { return Vec::new() };
        self.log.lines.truncate(held_from);
        let mut events = self.act(Act::Move(waiting.made), waiting.since);
        events.extend(self.take_queue(waiting));
        self.give_back_wait(elapsed, now);
        events
    }

    /// The time that the server took to answer is not the player's.
    fn give_back_wait(&mut self, server_elapsed: Millis, now: Millis) {
        let elapsed = server_elapsed.max(self.logged_until);
        if !self.is_waiting() && elapsed < self.clock.elapsed(now) {
            self.clock = Clock::stopped_at(elapsed);
            self.set_clock(now);
        }
    }

    pub(super) fn ranked_messages(&mut self) -> Vec<ToServer> {
        let (game, grid) = (self.log.id, self.state.grid());
        let first_dig = self.pending.filter(|_| self.waiting.is_some());
        let Some(Served::Ranked(ranked)) = self.served.as_deref_mut() else { return Vec::new() };
        let mut messages = lines_from(&self.log, ranked.sent);
        ranked.sent = ranked.sent.max(self.log.lines.len());
        if let Some(pending) = first_dig.filter(|_| !ranked.has_sent_first_dig) {
            ranked.has_sent_first_dig = true;
            messages.push(ToServer::FirstDig { game, cell: grid.index(pending.clicked) as u32 });
        }
        messages
    }

    pub(super) fn make_ranked(&mut self, made: Move, now: Millis) -> Vec<Event> {
        let Some(Served::Ranked(ranked)) = self.served.as_deref() else { return Vec::new() };
        let stretch = ranked.stretch.as_ref().filter(|_| self.state.report().is_none());
        match made {
            Move::Open(cell) if !self.state.is_dealt() => {
                if self.pending.is_none() && self.state.tile(cell).can_open() {
                    self.ask_for_deal(cell, true);
                    self.hold(made, None, now);
                }
            }
            _ if stretch.is_none_or(|stretch| stretch.covers(&self.state, made)) => {
                return self.act(Act::Move(made), now);
            }
            _ => {
                let time = self.clock.elapsed(now).max(self.logged_until);
                self.take_notes(&Act::Move(made), true, time, now);
                let held_from = self.log.lines.len();
                self.ranked_mut().into_iter().for_each(|ranked| ranked.held_from = held_from);
                self.log.push_act(time, &Act::Move(made));
                self.hold(made, None, now);
            }
        }
        Vec::new()
    }

    fn ranked_mut(&mut self) -> Option<&mut Ranked> {
        if let Served::Ranked(ranked) = self.served.as_deref_mut()? { Some(ranked) } else { None }
    }
}

/// Whether the server's game is an earlier part of this log, but for the stand-in mines.
pub(super) fn goes_on_from(log: &Log, game: &RankedGame) -> bool {
    let mut own = log.clone();
    game.stretch.iter().for_each(|stretch| own.replace_deal(stretch.dealt()));
    own.id == game.log.id && own.lines.starts_with(&game.log.lines)
}

pub(super) fn lines_from(log: &Log, mut from: usize) -> Vec<ToServer> {
    let mut messages = Vec::new();
    while let Some(rest) = log.lines.get(from..).filter(|rest| !rest.is_empty()) {
        let feed = rest.bytes().skip(MESSAGE).position(|byte| byte == b'\n');
        let text = &rest[..feed.map_or(rest.len(), |feed| MESSAGE + feed + 1)];
        messages.push(ToServer::Lines { game: log.id, from, text: text.into() });
        from += text.len();
    }
    messages
}
