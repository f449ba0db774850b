//! A run: where it has been, what it carries, and where it stands.

mod mode;

use mineshaft_engine::act::Event;
use mineshaft_engine::mode::CurrentBoard;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::score::Earnings;
use mineshaft_rules::{Cell, Game};

use super::figures::{BOTTOM, POINTS_AT_BOTTOM, POINTS_PER_ORE};
use super::floor::Floor;
use super::{Goods, Landing, Map, Pack, Place, Plan, Relic, Tally, Terms, Tool, floor_seed};
use crate::ground::Scenery;
use crate::stairs::Compass;
use crate::{RunEvent, ruleset};

pub struct Run {
    ruleset: Ruleset,
    terms: Terms,
    /// Never empty. The last is the current floor.
    visits: Vec<Visit>,
    pack: Pack,
    floor: Floor,
    stage: Stage,
    /// The board scores of the floors that were left.
    banked: Earnings,
    first_start: Option<Cell>,
}

/// One floor of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub place: Place,
    /// `None` until it is left.
    pub tally: Option<Tally>,
    pub ore: u32,
    pub mines_hit: u32,
    pub times_dry: u32,
    /// At the Landing below it.
    pub relics: Vec<Relic>,
}

enum Stage {
    OnFloor,
    AtLanding(Landing),
    /// The player is on the way there, and its seed has yet to come.
    Awaiting(Place),
}

impl Visit {
    fn to(place: Place) -> Self {
        Self { place, tally: None, ore: 0, mines_hit: 0, times_dry: 0, relics: Vec::new() }
    }
}

impl Run {
    pub(crate) fn new(ruleset: Ruleset, terms: Terms) -> Self {
        let seed = ruleset::seed(ruleset);
        let place = Map::of(seed, 0).entrance();
        let pack = Pack::new(terms);
        Self {
            ruleset,
            terms,
            visits: vec![Visit::to(place)],
            floor: Floor::new(
                Plan::new(ruleset, terms.tier, place, floor_seed(seed, place)),
                pack.relics,
            ),
            pack,
            stage: if terms.awaits_seeds { Stage::Awaiting(place) } else { Stage::OnFloor },
            banked: Earnings::default(),
            first_start: None,
        }
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn visits(&self) -> &[Visit] {
        &self.visits
    }

    /// The current floor, or the one that has just been left.
    pub fn place(&self) -> Place {
        self.floor.plan.place
    }

    pub fn map(&self, act: u32) -> Map {
        Map::of(ruleset::seed(self.ruleset), act)
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn scenery(&self) -> &Scenery {
        &self.floor.scenery
    }

    pub fn landing(&self) -> Option<&Landing> {
        if let Stage::AtLanding(landing) = &self.stage { Some(landing) } else { None }
    }

    /// The place whose seed must come before the run can go on.
    pub fn awaited(&self) -> Option<Place> {
        if let Stage::Awaiting(place) = self.stage { Some(place) } else { None }
    }

    /// Whether a pit prop waits for the next mine on this floor.
    pub fn has_prop(&self) -> bool {
        self.floor.has_prop
    }

    pub fn compass(&self) -> Compass {
        if self.pack.relics.has(Relic::Rod) { Compass::Both } else { self.floor.plan.compass() }
    }

    pub fn has_reached_bottom(&self) -> bool {
        self.visits.get(BOTTOM as usize - 1).is_some_and(|visit| visit.tally.is_some())
    }

    /// The ruleset that gives anyone these same floors. `None` before the first dig.
    pub fn to_share(&self) -> Option<Ruleset> {
        self.first_start.map(|start| ruleset::shared(self.ruleset, start))
    }

    /// Where the current floor's stairs may lead.
    pub fn ways_down(&self) -> Vec<Place> {
        let place = self.place();
        let map = self.map(place.act());
        match map.rows.get(place.row() + 1) {
            None => vec![self.map(place.act() + 1).entrance()],
            Some(row) if self.pack.relics.has(Relic::Key) => row.clone(),
            Some(_) => map.below(place).collect(),
        }
    }

    pub(crate) fn guide(&self) -> (Option<Cell>, Compass) {
        (self.floor.stairs, self.compass())
    }

    fn visit(&mut self) -> &mut Visit {
        self.visits.last_mut().expect("there is always a floor")
    }

    fn plan(&self, place: Place, seed: u32) -> Plan {
        Plan::new(self.ruleset, self.terms.tier, place, seed)
    }

    /// `None` if it is awaited.
    fn seed_of(&self, place: Place) -> Option<u32> {
        (!self.terms.awaits_seeds).then(|| floor_seed(ruleset::seed(self.ruleset), place))
    }

    fn land(&mut self, game: &Game) {
        let tally = self.floor.settle(game, &mut self.pack);
        self.banked = self.banked + self.board_earnings(game, true);
        self.visit().tally = Some(tally);
        self.visit().ore = self.floor.ore();
        let payments = self.floor.payments.clone();
        let landing =
            Landing::below(&self.floor.plan, tally.is_cleared, payments, self.terms, &self.pack);
        self.stage = Stage::AtLanding(landing);
    }

    /// Lets `take` get something from the Landing into the pack.
    fn acquire(
        &mut self,
        take: impl FnOnce(&mut Landing, &mut Pack) -> Option<Goods>,
    ) -> Option<Vec<Event>> {
        let Stage::AtLanding(landing) = &mut self.stage else { return None };
        if let Goods::Relic(relic) = take(landing, &mut self.pack)? {
            self.visit().relics.push(relic);
        }
        Some(vec![RunEvent::Bought.into()])
    }

    fn restock(&mut self) -> Option<Vec<Event>> {
        let Stage::AtLanding(landing) = &mut self.stage else { return None };
        landing.restock(self.terms, &mut self.pack)?;
        Some(vec![RunEvent::Bought.into()])
    }

    /// A way is named by its lane, so that it stays the same when a relic opens others.
    fn take_way(&mut self, board: &mut CurrentBoard, lane: usize) -> Option<Vec<Event>> {
        self.landing()?;
        let place = self.ways_down().into_iter().find(|way| way.lane == lane)?;
        self.stage = Stage::Awaiting(place);
        Some(self.seed_of(place).and_then(|seed| self.arrive(board, seed)).unwrap_or_default())
    }

    fn arrive(&mut self, board: &mut CurrentBoard, seed: u32) -> Option<Vec<Event>> {
        let place = self.awaited()?;
        self.floor = Floor::new(self.plan(place, seed), self.pack.relics);
        self.stage = Stage::OnFloor;
        if place.floor == 1 {
            return Some(Vec::new());
        }
        self.visits.push(Visit::to(place));
        board.await_deal(self.floor.plan.spec, self.floor.plan.start);
        Some(vec![Event::Descended])
    }

    fn use_tool(&mut self, board: &mut CurrentBoard, tool: Tool, index: u32) -> Option<Vec<Event>> {
        let cell = self.target(board, tool, index)?;
        let slot = self.pack.tools.iter().position(|&held| held == tool)?;
        let events = self.floor.use_tool(tool, cell, board, &mut self.pack)?;
        self.pack.tools.remove(slot);
        Some(events)
    }

    /// `None` if no tool can be used now, or not on a cell of this index.
    fn target(&self, board: &CurrentBoard, tool: Tool, index: u32) -> Option<Cell> {
        let grid = board.game.grid();
        let cells = if tool.is_aimed() { grid.area() } else { 1 };
        let is_in_play = board.is_dealt && !board.game.status().is_over();
        (is_in_play && index < cells).then(|| grid.cell(index as usize))
    }

    fn board_earnings(&self, game: &Game, is_over: bool) -> Earnings {
        Earnings::beyond_walls(game, self.floor.plan.walls.len() as u32, is_over)
    }

    fn points_beside_boards(&self) -> u64 {
        let tier = u64::from(self.terms.tier.number());
        let for_bottom = u64::from(self.has_reached_bottom()) * tier * POINTS_AT_BOTTOM;
        POINTS_PER_ORE * u64::from(self.pack.ore_found) + for_bottom
    }
}
