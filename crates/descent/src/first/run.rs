//! A first-edition run's part of a game.

use std::sync::Arc;

use mineshaft_engine::act::{Event, ModeAct};
use mineshaft_engine::dealing::{DealRequest, Dealt};
use mineshaft_engine::face::Scenery;
use mineshaft_engine::hidden;
use mineshaft_engine::misfit::Cause;
use mineshaft_engine::mode::{Arrival, CurrentBoard, ModeState};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::score::Earnings;
use mineshaft_rules::{Cell, Game, Layout, Position, Spec};

use super::{Descent, Plan, Relic};
use crate::second::Shield;
use crate::stairs::Compass;
use crate::state::{BUY, TAKE_WAY};
use crate::{Lives, RunEvent, plain};

pub struct Run {
    lives: u32,
    banked: Earnings,
    /// `None` until the floor is dealt.
    stairs: Option<Cell>,
    descent: Descent,
}

impl Run {
    pub fn new(ruleset: Ruleset) -> Self {
        Self { lives: 0, banked: Earnings::default(), stairs: None, descent: Descent::new(ruleset) }
    }

    pub fn descent(&self) -> &Descent {
        &self.descent
    }

    pub fn lives(&self) -> Lives {
        Lives { spare: self.lives, most: self.descent.max_lives() }
    }

    pub fn guide(&self) -> (Option<Cell>, Compass) {
        (self.stairs, self.descent.compass())
    }

    fn buy(&mut self, offer: usize) -> Option<Event> {
        // The helmet brings its own room.
        self.lives += u32::from(self.descent.buy(offer)? == Relic::Helmet);
        Some(RunEvent::Bought.into())
    }

    fn take_way(&mut self, board: &mut CurrentBoard, way: usize) -> Option<Event> {
        let plan = self.descent.take_way(way)?;
        self.stairs = None;
        board.await_deal(plan.spec, plan.start);
        Some(Event::Descended)
    }
}

impl ModeState for Run {
    fn first_board(&self, chosen: Spec) -> Spec {
        plain::first_floor(chosen)
    }

    fn deal_request(&self, classic: DealRequest) -> DealRequest {
        let start = classic.board.unpack().grid().cell(classic.start as usize);
        self.descent.plan().request(classic.ruleset, start)
    }

    /// Once the stairs are found, both floors below can be dealt before the player chooses.
    fn requests_ahead(&self, board: &CurrentBoard) -> Vec<DealRequest> {
        let has_stairs = self.stairs.is_some_and(|stairs| board.game.tile(stairs).is_opened());
        let request = |way| {
            let plan = Plan::new(board.ruleset, self.floor() + 1, way);
            plan.request(board.ruleset, plan.start)
        };
        if has_stairs { self.descent.ways_down().map(request).into() } else { Vec::new() }
    }

    fn has_fixed_boards(&self) -> bool {
        true
    }

    fn take_deal(
        &mut self,
        board: &CurrentBoard,
        dealt: &Dealt,
        layout: Layout,
    ) -> Option<Arrival> {
        let grid = layout.grid();
        let stairs = plain::stairs_if_as_planned(self, board, dealt, &layout)?;
        let digs = hidden::digs(dealt).filter(|&digs| digs <= 2 * grid.area())?;
        let arrival = if self.arrives_dug() {
            let (game, opening) = self.descent.arrive(layout, stairs)?;
            Arrival::Dug { game, opening }
        } else {
            Arrival::Covered(layout)
        };
        self.descent.fill_lantern(dealt.start(grid), digs);
        self.stairs = Some(stairs);
        Some(arrival)
    }

    fn after_opening(&mut self, board: &CurrentBoard, from: Cell, cells: &[Cell]) -> Vec<Event> {
        let Some(stairs) = self.stairs else { return Vec::new() };
        // The opening burns no oil.
        if !board.is_dealt {
            return self.descent.collect_opening(&board.game);
        }
        let had_stairs = board.game.tile(stairs).is_opened() && !cells.contains(&stairs);
        self.descent.dig(from, cells, &board.game, had_stairs)
    }

    fn survive_mine(&mut self) -> Option<Vec<Event>> {
        self.descent.note_mine();
        if self.lives > 0 {
            self.lives -= 1;
            return Some(vec![RunEvent::LifeSpent.into()]);
        }
        self.descent.pay_charm()?;
        Some(vec![RunEvent::Saved(Shield::Charm).into()])
    }

    fn descend(&mut self, board: &mut CurrentBoard) -> Vec<Event> {
        let (earnings, lives) = self.descent.land(&board.game, self.lives);
        self.banked = self.banked + earnings;
        self.lives += lives;
        board.is_dealt = false;
        vec![Event::LeftFloor]
    }

    fn apply(&mut self, board: &mut CurrentBoard, act: ModeAct) -> Result<Vec<Event>, Cause> {
        let event = match act.word {
            BUY => self.buy(act.number as usize),
            TAKE_WAY => self.take_way(board, act.number as usize),
            _ => return Err(Cause::Unreadable),
        };
        Ok(vec![event.ok_or(Cause::ImpossibleMove)?])
    }

    fn earnings(&self, game: &Game, is_over: bool) -> Earnings {
        self.banked + self.descent.earnings(game, is_over)
    }

    fn floor(&self) -> u32 {
        self.descent.floor()
    }

    fn stairs(&self, _: &CurrentBoard) -> Option<Cell> {
        self.stairs
    }

    fn is_between_floors(&self) -> bool {
        self.descent.landing().is_some()
    }

    fn arrives_dug(&self) -> bool {
        self.floor() > 1
    }

    fn head_start(&self, _: &CurrentBoard) -> Option<Position> {
        self.descent.head_start().cloned()
    }

    fn scenery(&self) -> Option<&dyn Scenery> {
        Some(self.descent.scenery())
    }

    fn scenery_for_replay(&self) -> Option<Arc<dyn Scenery>> {
        Some(Arc::new(self.descent.first_scenery()?.clone()))
    }
}
