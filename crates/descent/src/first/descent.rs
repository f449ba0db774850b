//! What a run holds, where it has been, and the floor that it is on.

use mineshaft_engine::act::Event;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::score::Earnings;
use mineshaft_rules::{Cell, Game, Layout, Move, Outcome, Position};

use super::haul::Digging;
use super::{Haul, Landing, Plan, Relic, Relics, Reward, Way, clues, figures, landing};
use crate::ground::{Scenery, walled};
use crate::plain::MAX_LIVES;
use crate::ruleset;
use crate::stairs::Compass;

/// One floor of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub way: Way,
    /// `None` until it is left.
    pub haul: Option<Haul>,
    /// At the Landing below it.
    pub bought: Option<Relic>,
    pub mines_hit: u32,
}

#[derive(Clone, Debug)]
pub struct Descent {
    ruleset: Ruleset,
    /// Never empty. The last is the current floor.
    visits: Vec<Visit>,
    relics: Relics,
    /// Without what the current floor has paid so far.
    found: u32,
    spent: u32,
    charm_price: u32,
    /// Toward the rope's next spare life.
    oil_carried: u32,
    first_start: Option<Cell>,
    digging: Digging,
    head_start: Option<Position>,
    /// As it was before the floor's first dig.
    first_scenery: Option<Scenery>,
    landing: Option<Landing>,
}

impl Visit {
    fn by(way: Way) -> Self {
        Self { way, haul: None, bought: None, mines_hit: 0 }
    }
}

impl Descent {
    pub(super) fn new(ruleset: Ruleset) -> Self {
        Self {
            ruleset,
            visits: vec![Visit::by(Way::FIRST)],
            relics: Relics::default(),
            found: 0,
            spent: 0,
            charm_price: Relic::Charm.figure(),
            oil_carried: 0,
            first_start: None,
            digging: Digging::new(&Plan::new(ruleset, 1, Way::FIRST), Relics::default()),
            head_start: None,
            first_scenery: None,
            landing: None,
        }
    }

    pub fn visits(&self) -> &[Visit] {
        &self.visits
    }

    /// The way that led to the current floor.
    pub fn way(&self) -> Way {
        self.visits[self.visits.len() - 1].way
    }

    pub fn relics(&self) -> Relics {
        self.relics
    }

    /// The ore that is held.
    pub fn ore(&self) -> u32 {
        self.ore_found().saturating_sub(self.spent)
    }

    /// All the ore that the run has found, spent or not.
    pub fn ore_found(&self) -> u32 {
        self.found + if self.landing.is_some() { 0 } else { self.digging.dug }
    }

    /// What the charm would take for the next mine.
    pub fn charm_price(&self) -> u32 {
        self.charm_price
    }

    pub fn oil_carried(&self) -> u32 {
        self.oil_carried
    }

    /// What is left, and what the floor began with. Both are 0 until it is dealt.
    pub fn oil(&self) -> [u32; 2] {
        [self.digging.oil, self.digging.full_oil]
    }

    /// The digs that will still pay once the lantern is out.
    pub fn embers(&self) -> u32 {
        self.digging.embers()
    }

    pub fn scenery(&self) -> &Scenery {
        &self.digging.scenery
    }

    pub fn landing(&self) -> Option<&Landing> {
        self.landing.as_ref()
    }

    pub fn compass(&self) -> Compass {
        clues::compass(self.way().layer, self.relics)
    }

    pub fn max_lives(&self) -> u32 {
        MAX_LIVES + u32::from(self.relics.has(Relic::Helmet))
    }

    /// The ruleset that gives anyone these same floors. `None` before the first dig.
    pub fn to_share(&self) -> Option<Ruleset> {
        self.first_start.map(|start| ruleset::shared(self.ruleset, start))
    }

    pub(super) fn floor(&self) -> u32 {
        self.visits.len() as u32
    }

    pub(super) fn plan(&self) -> Plan {
        Plan::new(self.ruleset, self.floor(), self.way())
    }

    pub(super) fn ways_down(&self) -> [Way; 2] {
        Way::choice(ruleset::seed(self.ruleset), self.floor() + 1, self.way().layer)
    }

    /// Below the first floor, all that was open when the player arrived.
    pub(super) fn head_start(&self) -> Option<&Position> {
        self.head_start.as_ref()
    }

    pub(super) fn first_scenery(&self) -> Option<&Scenery> {
        self.first_scenery.as_ref()
    }

    /// Lights the lantern for stairs that are this many digs away.
    pub(super) fn fill_lantern(&mut self, start: Cell, digs: u32) {
        let left =
            self.visits.iter().rev().find_map(|visit| visit.haul).map_or(0, |haul| haul.oil_left);
        let oil = self.plan().oil(digs)
            + self.relics.figure(Relic::Flask)
            + u32::from(self.way().reward == Reward::Oil) * figures::REWARD_OIL
            + left.min(self.relics.figure(Relic::Tank));
        self.digging.oil = oil;
        self.digging.full_oil = oil;
        self.digging.scenery.has_lantern = true;
        self.first_scenery = Some(self.digging.scenery.clone());
        self.first_start.get_or_insert(start);
    }

    /// A lower floor as the player finds it, and its opening. `None` if it does not fit the walls.
    pub(super) fn arrive(&mut self, layout: Layout, stairs: Cell) -> Option<(Game, Vec<Cell>)> {
        let plan = self.plan();
        let mut game = walled(layout, &plan.walls)?;
        let Outcome::Opened(opening) = game.apply(Move::Open(plan.start)) else { return None };
        let game = clues::add(game, &plan, self.relics, stairs, &mut self.digging.scenery);
        self.head_start = Some(game.position());
        Some((game, opening))
    }

    /// Pays for the glints that are open as the floor begins.
    pub(super) fn collect_opening(&mut self, game: &Game) -> Vec<Event> {
        let glints = self.scenery().veins().iter().flatten().copied();
        let open: Vec<Cell> = glints.filter(|&cell| game.tile(cell).is_opened()).collect();
        self.digging.collect(&open, game, false)
    }

    /// `has_stairs` says whether they had been found before this move.
    pub(super) fn dig(
        &mut self,
        from: Cell,
        cells: &[Cell],
        game: &Game,
        has_stairs: bool,
    ) -> Vec<Event> {
        let mut events = self.digging.collect(cells, game, has_stairs);
        events.extend(self.digging.burn(from, cells, game));
        self.digging.full_oil = self.digging.full_oil.max(self.digging.oil);
        events
    }

    pub(super) fn note_mine(&mut self) {
        self.visit().mines_hit += 1;
    }

    /// Returns the ore that the charm took for a mine, if there was enough.
    pub(super) fn pay_charm(&mut self) -> Option<u32> {
        let price = self.charm_price;
        if !self.relics.has(Relic::Charm) || price > self.ore() {
            return None;
        }
        self.spent += price;
        self.charm_price = 2 * price;
        Some(price)
    }

    /// The current floor's part of the score.
    pub(super) fn earnings(&self, game: &Game, is_over: bool) -> Earnings {
        if self.landing.is_some() {
            return Earnings::default();
        }
        self.digging.earnings(game, is_over) + self.points(self.digging.dug)
    }

    /// Settles the floor, and returns its part of the score and the spare lives that it earned.
    pub(super) fn land(&mut self, game: &Game, lives: u32) -> (Earnings, u32) {
        let haul = self.digging.settle(game, self.found.saturating_sub(self.spent));
        let carried = self.oil_carried + u32::from(self.relics.has(Relic::Rope)) * haul.oil_left;
        let oil_for_life = Relic::Rope.figure().max(1);
        let earned = u32::from(haul.reward == Some(Reward::Life)) + carried / oil_for_life;
        self.oil_carried = carried % oil_for_life;
        let seed = ruleset::seed(self.ruleset);
        let pool = ruleset::first_pool(self.ruleset);
        let lives = earned.min(self.max_lives() - lives);
        let offers = landing::offers(seed, self.floor(), [pool, self.relics], haul);
        self.landing = Some(Landing { haul, lives, offers, bought: None, ways: self.ways_down() });
        self.visit().haul = Some(haul);
        self.found += haul.total();
        (self.digging.earnings(game, true) + self.points(haul.total()), lives)
    }

    pub(super) fn buy(&mut self, offer: usize) -> Option<Relic> {
        let ore = self.ore();
        let landing = self.landing.as_mut().filter(|landing| landing.bought.is_none())?;
        let offer = *landing.offers.get(offer).filter(|offer| offer.price <= ore)?;
        self.spent += offer.price;
        landing.bought = Some(offer.relic);
        self.relics = self.relics.with(offer.relic);
        self.visit().bought = Some(offer.relic);
        Some(offer.relic)
    }

    pub(super) fn take_way(&mut self, way: usize) -> Option<Plan> {
        self.visits.push(Visit::by(*self.landing.as_ref()?.ways.get(way)?));
        let plan = self.plan();
        self.digging = Digging::new(&plan, self.relics);
        self.head_start = None;
        self.landing = None;
        Some(plan)
    }

    fn visit(&mut self) -> &mut Visit {
        self.visits.last_mut().expect("there is always a floor")
    }

    fn points(&self, ore: u32) -> Earnings {
        Earnings { points: figures::POINTS_PER_ORE * u64::from(ore), par: 0 }
    }
}
