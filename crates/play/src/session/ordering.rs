//! Orders a session's boards, and takes them when they come.

use mineshaft_rules::{Cell, Move, Status, Tile};

use super::{Pending, Session};
use crate::Millis;
use crate::dealing::{Dealt, Method, Order, QUICK_AREA, Refusal, opened_at};
use crate::face::Faces;
use crate::progress::{Act, Event};
use crate::settings::{Dealing, FirstClick, Grade, Settings, StoredSpec};

impl Session {
    /// Whether the first click will have to wait for a worker, which is then worth starting now.
    pub fn may_need_worker(&self) -> bool {
        let no_guess = self.settings.dealing == Dealing::NoGuess || self.progress.run().is_some();
        no_guess && !self.progress.is_dealt() && self.progress.grid().area() > QUICK_AREA
    }

    pub fn pending(&self) -> Option<Pending> {
        self.pending
    }

    /// Takes the answer to the pending order.
    pub fn deliver(&mut self, answer: Result<Dealt, Refusal>, now: Millis) -> Vec<Event> {
        let Some(pending) = self.pending.take() else { return Vec::new() };
        match answer {
            Err(refusal) => {
                self.pending = Some(Pending { refusal: Some(refusal), ..pending });
                Vec::new()
            }
            // An opening that wins by itself would leave the player nothing to do.
            Ok(dealt) if !pending.by_player && !self.begun && self.wins_at_once(&dealt) => {
                Vec::new()
            }
            Ok(dealt) => {
                self.begun |= pending.by_player;
                let (game, time) = (self.progress.game(), self.clock.elapsed(now));
                let start = game.grid().cell(dealt.start as usize);
                if game.tile(start) == Tile::Flag {
                    self.trail.bare(Move::Mark(start), game, time);
                }
                self.trail.bare(Move::Open(start), game, time);
                self.act(Act::Deal(dealt), now)
            }
        }
    }

    /// After a refusal, deals a classic board from the same first click. Floors must be fair, so
    /// in Endless it orders the floor again.
    pub fn settle_for_classic(&mut self, now: Millis) -> Vec<Event> {
        let Some(Pending { mut order, by_player, .. }) = self.pending else { return Vec::new() };
        if self.progress.run().is_none() && self.as_daily().is_none() {
            order.method = Method::Classic { opening: true };
        }
        self.place(order, by_player, now)
    }

    pub(super) fn order(&mut self, mut start: Cell, by_player: bool, now: Millis) -> Vec<Event> {
        let Settings { mut dealing, mut grade, first_click, .. } = self.settings;
        let mut seed = self.rng.next_seed();
        if let Some(daily) = self.as_daily() {
            (dealing, grade) = (Dealing::NoGuess, Some(daily.grade()));
            seed = daily.seed(self.progress.floor());
            start = if self.progress.floor() == 1 { daily.start() } else { start };
        }
        let method = match (self.progress.run(), dealing) {
            (Some(run), _) => Method::Floor(run.grade(grade.unwrap_or(Grade::Standard))),
            (None, Dealing::NoGuess) => Method::NoGuess(grade),
            (None, Dealing::Classic) => {
                Method::Classic { opening: first_click != FirstClick::Safe }
            }
        };
        let (spec, start) =
            (StoredSpec(self.progress.spec()), self.progress.grid().index(start) as u32);
        let order = Order { spec, start, method, seed };
        self.place(order, by_player, now)
    }

    fn place(&mut self, order: Order, by_player: bool, now: Millis) -> Vec<Event> {
        self.pending = Some(Pending { order, refusal: None, by_player });
        order.fill_quickly().map_or_else(Vec::new, |answer| self.deliver(answer, now))
    }

    fn wins_at_once(&self, dealt: &Dealt) -> bool {
        let grid = self.progress.grid();
        dealt.layout(grid).is_some_and(|layout| {
            opened_at(&layout, grid.cell(dealt.start as usize)).status() == Status::Won
        })
    }
}
