//! A run's part of a game: its floors, stairs and spare lives.

use std::sync::Arc;

use mineshaft_engine::act::{Act, Event, ModeAct};
use mineshaft_engine::board::Grade;
use mineshaft_engine::dealing::{DealRequest, Dealt};
use mineshaft_engine::face::Scenery;
use mineshaft_engine::hidden;
use mineshaft_engine::misfit::Cause;
use mineshaft_engine::mode::{Arrival, CurrentBoard, ModeState};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::score::Earnings;
use mineshaft_engine::state::GameState;
use mineshaft_engine::word::Word;
use mineshaft_rules::{Cell, Game, Layout, Position, Spec};

use crate::dealing;
use crate::edition::Edition;
use crate::plain::{self, MAX_LIVES};
use crate::stairs::{Bearing, Compass};
use crate::strata::{Descent, Landing, Plan, Relic};

const BUY: Word = Word::new("buy");
const TAKE_WAY: Word = Word::new("way");

/// At a Landing, buys the relic of this index.
pub fn buy(offer: usize) -> Act {
    Act::OfMode(ModeAct { word: BUY, number: offer as u32 })
}

/// At a Landing, takes the way of this index.
pub fn take_way(way: usize) -> Act {
    Act::OfMode(ModeAct { word: TAKE_WAY, number: way as u32 })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEvent {
    LifeEarned,
    LifeSpent,
    /// The charm took this much ore in place of a life.
    CharmPaid(u32),
    /// A glint was dug, and paid this much.
    Ore {
        cell: Cell,
        ore: u32,
    },
    /// The lantern went out, or its last ember did.
    RanDry,
    Bought(Relic),
}

pub struct Run {
    floor: u32,
    lives: u32,
    /// In a plain run, the floors that were as dense as a floor gets.
    floors_at_cap: u32,
    banked: Earnings,
    /// `None` until the floor is dealt.
    stairs: Option<Cell>,
    /// `None` in a plain run.
    descent: Option<Descent>,
}

/// What any game can be asked about Endless.
pub trait RunState {
    fn run(&self) -> Option<&Run>;

    /// The way to the stairs from the last cell dug.
    fn bearing(&self) -> Option<Bearing>;

    /// `None` unless it is a run through the strata.
    fn descent(&self) -> Option<&Descent> {
        self.run()?.descent.as_ref()
    }

    fn landing(&self) -> Option<&Landing> {
        self.descent()?.landing()
    }
}

impl RunState for GameState {
    fn run(&self) -> Option<&Run> {
        self.mode_state()
    }

    fn bearing(&self) -> Option<Bearing> {
        let stairs = self.run()?.stairs?;
        if self.report().is_some() || !self.is_dealt() {
            return None;
        }
        if self.tile(stairs).is_opened() {
            return Some(Bearing::Found(stairs));
        }
        let compass = self.descent().map_or(Compass::Direction, Descent::compass);
        Some(compass.read(self.grid(), stairs, self.focus()))
    }
}

impl From<RunEvent> for Event {
    fn from(event: RunEvent) -> Self {
        Event::of_mode(event)
    }
}

impl Run {
    pub(crate) fn new(ruleset: Ruleset, edition: Option<&'static Edition>) -> Self {
        Self {
            floor: 1,
            lives: 0,
            floors_at_cap: 0,
            banked: Earnings::default(),
            stairs: None,
            descent: edition.map(|edition| Descent::new(edition, ruleset)),
        }
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn max_lives(&self) -> u32 {
        self.descent.as_ref().map_or(MAX_LIVES, Descent::max_lives)
    }

    /// Returns whether there was room for another life.
    fn earn_life(&mut self) -> bool {
        let has_room = self.lives < self.max_lives();
        self.lives += u32::from(has_room);
        has_room
    }

    fn buy(&mut self, offer: usize) -> Option<Event> {
        let relic = self.descent.as_mut()?.buy(offer)?;
        if relic == Relic::Helmet {
            self.earn_life();
        }
        Some(RunEvent::Bought(relic).into())
    }

    fn take_way(&mut self, board: &mut CurrentBoard, way: usize) -> Option<Event> {
        let plan = self.descent.as_mut()?.take_way(way)?;
        Some(self.await_floor(board, plan.spec, plan.start))
    }

    fn await_floor(&mut self, board: &mut CurrentBoard, spec: Spec, start: Cell) -> Event {
        self.floor += 1;
        self.stairs = None;
        board.await_deal(spec, start);
        Event::Descended
    }
}

impl ModeState for Run {
    fn first_board(&self, chosen: Spec) -> Spec {
        plain::first_floor(chosen)
    }

    fn deal_request(&self, classic: DealRequest) -> DealRequest {
        let Some(descent) = &self.descent else {
            let first = classic.grade.unwrap_or(Grade::Standard);
            return DealRequest { grade: Some(plain::grade(first, self.floors_at_cap)), ..classic };
        };
        let start = classic.board.unpack().grid().cell(classic.start as usize);
        dealing::request(classic.ruleset, &descent.plan(), start)
    }

    /// Once the stairs are found, both floors below can be dealt before the player chooses.
    fn requests_ahead(&self, board: &CurrentBoard) -> Vec<DealRequest> {
        let has_stairs = self.stairs.is_some_and(|stairs| board.game.tile(stairs).is_opened());
        let Some(descent) = &self.descent else { return Vec::new() };
        let request = |way| {
            let plan = Plan::new(descent.edition(), board.ruleset, self.floor + 1, way);
            dealing::request(board.ruleset, &plan, plan.start)
        };
        if has_stairs { descent.ways_down().map(request).into() } else { Vec::new() }
    }

    fn has_fixed_boards(&self) -> bool {
        self.descent.is_some()
    }

    fn take_deal(
        &mut self,
        board: &CurrentBoard,
        dealt: &Dealt,
        layout: Layout,
    ) -> Option<Arrival> {
        let grid = layout.grid();
        let start = dealt.start(grid);
        let stairs = hidden::stairs(dealt, grid)?;
        let arrives_dug = self.arrives_dug();
        let is_as_planned = !self.is_between_floors()
            && plain::may_hold(board.spec, layout.spec().mines())
            && grid.contains(stairs)
            && layout.clue(stairs).is_some()
            && (self.floor == 1 || start == board.focus)
            && (arrives_dug || !layout.has_silent_cells());
        let arrival = match (&mut self.descent, hidden::digs(dealt)) {
            _ if !is_as_planned => return None,
            (None, None) => Arrival::Covered(layout),
            (Some(descent), Some(digs)) if digs <= 2 * grid.area() => {
                let arrival = if arrives_dug {
                    let (game, opening) = descent.arrive(layout, stairs)?;
                    Arrival::Dug { game, opening }
                } else {
                    Arrival::Covered(layout)
                };
                descent.fill_lantern(start, digs);
                arrival
            }
            _ => return None,
        };
        self.stairs = Some(stairs);
        Some(arrival)
    }

    fn after_opening(&mut self, board: &CurrentBoard, from: Cell, cells: &[Cell]) -> Vec<Event> {
        let (Some(stairs), Some(descent)) = (self.stairs, &mut self.descent) else {
            return Vec::new();
        };
        // The opening burns no oil.
        if !board.is_dealt {
            return descent.collect_opening(&board.game);
        }
        let had_stairs = board.game.tile(stairs).is_opened() && !cells.contains(&stairs);
        descent.dig(from, cells, &board.game, had_stairs)
    }

    fn survive_mine(&mut self) -> Option<Vec<Event>> {
        if let Some(descent) = &mut self.descent {
            descent.note_mine();
        }
        if self.lives > 0 {
            self.lives -= 1;
            return Some(vec![RunEvent::LifeSpent.into()]);
        }
        let price = self.descent.as_mut()?.pay_charm()?;
        Some(vec![RunEvent::CharmPaid(price).into()])
    }

    /// Among the strata, clearing a floor pays ore instead of a life.
    fn after_clearing(&mut self) -> Vec<Event> {
        let is_earned = self.descent.is_none() && self.earn_life();
        if is_earned { vec![RunEvent::LifeEarned.into()] } else { Vec::new() }
    }

    fn descend(&mut self, board: &mut CurrentBoard) -> Vec<Event> {
        let Some(descent) = &mut self.descent else {
            let left = board.game.layout().spec();
            let stairs = self.stairs.expect("they were found");
            self.floors_at_cap += u32::from(plain::is_at_cap(left));
            self.banked = self.banked + Earnings::of(&board.game, true);
            return vec![self.await_floor(board, plain::floor_below(left), stairs)];
        };
        let (earnings, lives) = descent.land(&board.game, self.lives);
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
        let floor = match &self.descent {
            Some(descent) => descent.earnings(game, is_over),
            None => Earnings::of(game, is_over),
        };
        self.banked + floor
    }

    fn floor(&self) -> u32 {
        self.floor
    }

    fn stairs(&self, _: &CurrentBoard) -> Option<Cell> {
        self.stairs
    }

    fn is_between_floors(&self) -> bool {
        self.descent.as_ref().is_some_and(|descent| descent.landing().is_some())
    }

    fn arrives_dug(&self) -> bool {
        self.descent.is_some() && self.floor > 1
    }

    fn head_start(&self, _: &CurrentBoard) -> Option<Position> {
        self.descent.as_ref()?.head_start().cloned()
    }

    fn scenery(&self) -> Option<&dyn Scenery> {
        Some(self.descent.as_ref()?.scenery())
    }

    fn copy_scenery(&self) -> Option<Arc<dyn Scenery>> {
        Some(Arc::new(self.descent.as_ref()?.scenery().clone()))
    }
}
