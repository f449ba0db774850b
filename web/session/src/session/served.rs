//! A game that the club's server deals and times. It is never saved, paused or aided.

use mineshaft_engine::Millis;
use mineshaft_engine::linking::has_club;
use mineshaft_engine::log::path::{Spot, cell_under};
use mineshaft_engine::state::Event;
use mineshaft_protocol::club::ToServer;
use mineshaft_rules::{Cell, Move};

use super::Session;
use super::ranked::Ranked;
use super::room::InRoom;
use crate::clock::Clock;

pub(super) enum Served {
    Ranked(Ranked),
    Room(InRoom),
}

impl Session {
    #[inline(always)]
    pub fn is_served(&self) -> bool {
        has_club() && self.served.is_some()
    }

    #[inline(always)]
    pub fn is_in_room(&self) -> bool {
        has_club() && matches!(self.served.as_deref(), Some(Served::Room(_)))
    }

    /// All that the server has not been sent yet. Take it only while there is a connection.
    pub fn take_messages(&mut self) -> Vec<ToServer> {
        if self.is_in_room() { self.room_messages() } else { self.ranked_messages() }
    }

    /// The cell under the mouse, or the last that a finger touched.
    pub fn pointed(&self) -> Option<Cell> {
        let grid = self.state.grid();
        let spot = Some(self.path.pointer()).filter(|&spot| spot != Spot::default())?;
        Some(cell_under(grid.kind(), spot)).filter(|&cell| grid.contains(cell))
    }

    pub(super) fn make_served(&mut self, made: Move, now: Millis) -> Vec<Event> {
        if self.is_in_room() { self.make_in_room(made, now) } else { self.make_ranked(made, now) }
    }

    /// A device's own clock may stand still while it sleeps. A move that waits keeps its time.
    pub(super) fn catch_up(&mut self, elapsed: Millis, now: Millis) {
        if !self.is_waiting() && elapsed > self.clock.elapsed(now) {
            self.clock = Clock::stopped_at(elapsed);
        }
        self.set_clock(now);
    }
}
