//! How the engine drives a run.

use std::sync::Arc;

use mineshaft_engine::act::{Event, ModeAct};
use mineshaft_engine::dealing::{DealRequest, Dealt};
use mineshaft_engine::face::Scenery;
use mineshaft_engine::hidden;
use mineshaft_engine::misfit::Cause;
use mineshaft_engine::mode::{Arrival, CurrentBoard, ModeState};
use mineshaft_engine::score::Earnings;
use mineshaft_rules::{Cell, Game, Layout, Move, Position, Spec};

use super::{Run, Stage};
use crate::ground::Light;
use crate::second::Tool;
use crate::second::acts::{CHOOSE, LEAVE, RESTOCK, SEED};
use crate::second::floor::Floor;
use crate::state::{BUY, TAKE_WAY};
use crate::{RunEvent, plain};

/// No way takes more oil than twice its floor's cells, and this.
const MOST_EXTRA_OIL: u32 = 20;

impl ModeState for Run {
    fn first_board(&self, chosen: Spec) -> Spec {
        plain::first_floor(chosen)
    }

    fn deal_request(&self, classic: DealRequest) -> DealRequest {
        let start = classic.board.unpack().grid().cell(classic.start as usize);
        self.floor.plan.request(self.ruleset, start)
    }

    /// Once the stairs are found, the floors below can be dealt before the player chooses.
    fn requests_ahead(&self, board: &CurrentBoard) -> Vec<DealRequest> {
        let has_stairs =
            self.floor.stairs.is_some_and(|stairs| board.game.tile(stairs).is_opened());
        let request = |place| {
            let plan = self.plan(place, self.seed_of(place)?);
            Some(plan.request(self.ruleset, plan.start))
        };
        if has_stairs {
            self.ways_down().into_iter().filter_map(request).collect()
        } else {
            Vec::new()
        }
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
        let start = dealt.start(grid);
        let stairs = plain::stairs_if_as_planned(self, board, dealt, &layout)?;
        let oil = hidden::digs(dealt).filter(|&oil| oil <= 2 * grid.area() + MOST_EXTRA_OIL)?;
        let arrival = self.floor.take_deal(layout, [start, stairs], self.pack.relics)?;
        self.pack.lantern.arrive(oil);
        self.first_start.get_or_insert(start);
        Some(arrival)
    }

    fn after_opening(&mut self, board: &CurrentBoard, from: Cell, cells: &[Cell]) -> Vec<Event> {
        if !board.is_dealt {
            return self.floor.begin(&board.game, &mut self.pack);
        }
        let events = self.floor.dig(from, cells, &board.game, &mut self.pack);
        self.visit().times_dry += u32::from(events.contains(&RunEvent::RanDry.into()));
        events
    }

    fn survive_mine(&mut self) -> Option<Vec<Event>> {
        self.visit().mines_hit += 1;
        let rescue = match self.floor.shield(self.pack.relics) {
            Some(shield) => RunEvent::Saved(shield),
            None if self.pack.lives.spend() => RunEvent::LifeSpent,
            None => RunEvent::Saved(self.pack.pay_for_mine()?),
        };
        Some([rescue.into()].into_iter().chain(self.floor.relight(&self.pack)).collect())
    }

    fn descend(&mut self, board: &mut CurrentBoard) -> Vec<Event> {
        self.land(&board.game);
        board.is_dealt = false;
        vec![Event::LeftFloor]
    }

    fn apply(&mut self, board: &mut CurrentBoard, act: ModeAct) -> Result<Vec<Event>, Cause> {
        let index = act.number as usize;
        let may_leave = self.has_reached_bottom() && self.landing().is_some();
        let events = match act.word {
            CHOOSE => self.acquire(|landing, pack| landing.choose(index, pack)),
            BUY => self.acquire(|landing, pack| landing.buy(index, pack)),
            RESTOCK => self.restock(),
            TAKE_WAY => self.take_way(board, index),
            SEED => self.arrive(board, act.number),
            LEAVE => may_leave.then(|| vec![Event::Won]),
            word => self.use_tool(board, Tool::of_word(word).ok_or(Cause::Unreadable)?, act.number),
        };
        events.ok_or(Cause::ImpossibleMove)
    }

    fn moves_of(&self, board: &CurrentBoard, act: ModeAct) -> Vec<Move> {
        match self.target(board, Tool::Dynamite, act.number) {
            Some(cell) if act.word == Tool::Dynamite.word() => {
                Floor::blast_moves(cell, &board.game)
            }
            _ => Vec::new(),
        }
    }

    fn has_reached_goal(&self) -> bool {
        self.has_reached_bottom()
    }

    fn earnings(&self, game: &Game, is_over: bool) -> Earnings {
        let is_on_floor = matches!(self.stage, Stage::OnFloor);
        let board =
            if is_on_floor { self.board_earnings(game, is_over) } else { Earnings::default() };
        self.banked + board + Earnings { points: self.points_beside_boards(), par: 0 }
    }

    fn floor(&self) -> u32 {
        self.place().floor
    }

    fn stairs(&self, _: &CurrentBoard) -> Option<Cell> {
        self.floor.stairs
    }

    fn is_between_floors(&self) -> bool {
        !matches!(self.stage, Stage::OnFloor)
    }

    fn arrives_dug(&self) -> bool {
        self.floor() > 1
    }

    fn head_start(&self, _: &CurrentBoard) -> Option<Position> {
        self.floor.head_start.clone()
    }

    fn scenery(&self) -> Option<&dyn Scenery> {
        Some(&self.floor.scenery)
    }

    fn scenery_for_replay(&self) -> Option<Arc<dyn Scenery>> {
        let mut scenery = self.floor.scenery.clone();
        scenery.light = Light::Bright;
        Some(Arc::new(scenery))
    }
}
