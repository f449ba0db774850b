//! Simulated players of the first edition. The pinned runs are theirs, so they must play as they do.

use mineshaft_descent::RunState;
use mineshaft_descent::first::{Danger, Descent, Landing, Relic, Reward};
use mineshaft_descent::ground::{Light, Search};
use mineshaft_descent::stairs::Bearing;
use mineshaft_engine::act::{Act, Event};
use mineshaft_engine::dealing::{DealRequest, Dealt};
use mineshaft_engine::face::{Face, Faces};
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::state::GameState;
use mineshaft_rules::{Cell, Move, Rng, Tile};
use mineshaft_solver::Grade;
use mineshaft_solver::internal::Reasoner;

use crate::player::MODES;

/// For each grade of reasoning: the seconds that a dig takes, and how much likelier a slip is.
const EFFORT: [(f64, f64); 4] = [(2.0, 1.0), (6.0, 4.0), (15.0, 8.0), (30.0, 12.0)];
const FLAG_SECONDS: f64 = 0.8;
const LANDING_SECONDS: f64 = 12.0;
/// An easy dig this much farther from the goal, in squared cells, beats a harder one.
const LAZINESS: u32 = 8;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The chance of digging a mine by mistake, where one number would have done.
    pub slips: f64,
    /// How far from the open cells a vein still tempts. `None` is any distance.
    pub reach: Option<i32>,
    /// The oil that is kept in hand once the stairs are found.
    pub reserve: u32,
    /// Whether veins come before the stairs, while more than half of the oil is left.
    pub digs_ore_first: bool,
    pub takes_dangers: bool,
}

pub const CAREFUL: Style = Style {
    slips: 0.003,
    reach: Some(1),
    reserve: 12,
    digs_ore_first: false,
    takes_dangers: false,
};
pub const GREEDY: Style =
    Style { slips: 0.006, reach: None, reserve: 2, digs_ore_first: true, takes_dangers: true };
pub const ORDINARY: Style = Style { slips: 0.006, reach: Some(3), reserve: 5, ..CAREFUL };
pub const ERROR_PRONE: Style = Style { slips: 0.015, ..ORDINARY };
pub const FAULTLESS: Style = Style { slips: 0.0, ..GREEDY };

/// One floor that was played to its stairs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Played {
    /// The lantern was out before the stairs were found.
    pub searched_in_dark: bool,
}

pub struct Player<'a> {
    pub style: Style,
    pub state: GameState,
    pub log: Log,
    pub floors: Vec<Played>,
    /// Over the whole run.
    pub seconds: f64,
    /// On this floor: the cells that glinted as it began, and how many safe cells are covered.
    first_glints: Vec<Cell>,
    covered: u32,
    rng: Rng,
    deal: &'a mut dyn FnMut(DealRequest) -> Dealt,
}

impl<'a> Player<'a> {
    pub fn new(
        ruleset: Ruleset,
        style: Style,
        seed: u64,
        deal: &'a mut dyn FnMut(DealRequest) -> Dealt,
    ) -> Self {
        let log = Log::new(GameId(seed), ruleset);
        let state = log.play(MODES).expect("an empty log fits").0;
        Self {
            style,
            state,
            log,
            floors: Vec::new(),
            seconds: 0.0,
            first_glints: Vec::new(),
            covered: 0,
            rng: Rng::new(seed),
            deal,
        }
    }

    /// Plays until the run ends, or its Landing below floor `last`. `buy` picks an offer at each.
    pub fn play(
        &mut self,
        last: u32,
        buy: &mut dyn FnMut(&Landing, u32, &mut Rng) -> Option<usize>,
    ) {
        while self.play_floor() && (self.floors.len() as u32) < last {
            let landing = self.descent().landing().expect("the stairs were taken").clone();
            if let Some(offer) = buy(&landing, self.descent().ore(), &mut self.rng) {
                self.act(mineshaft_descent::buy(offer));
            }
            let wants_life = self.state.lives().is_some_and(|lives| lives.spare < 2);
            let appeal = |&side: &usize| {
                let way = landing.ways[side];
                let is_to_taste = (way.danger != Danger::None) == self.style.takes_dangers;
                (wants_life && way.reward == Reward::Life, is_to_taste)
            };
            let way = [0, 1].into_iter().max_by_key(appeal).unwrap_or(0);
            self.seconds += LANDING_SECONDS;
            self.act(mineshaft_descent::take_way(way));
        }
    }

    /// Returns whether the stairs were reached alive.
    pub fn play_floor(&mut self) -> bool {
        let dealt = (self.deal)(self.state.deal_request(self.state.focus(), 0));
        self.act(Act::Deal(dealt));
        self.first_glints = self.descent().scenery().veins().concat();
        self.first_glints = self.glints();
        let open = self
            .state
            .grid()
            .cells()
            .filter(|&cell| matches!(self.state.tile(cell), Tile::Open(_)));
        self.covered = self.state.spec().safe_cells() - open.count() as u32;
        let mut reasoner = Reasoner::new(&self.state.position());
        let mut search = Search::new(self.state.grid(), self.state.focus());
        let mut played = Played::default();
        while let Some((cell, grade)) = self.choose(&mut reasoner, &mut search) {
            let (seconds, risk) = EFFORT[grade as usize];
            let slips = f64::from(self.rng.below(1_000_000)) < 1e6 * risk * self.style.slips;
            let cell = if slips { self.slip(&reasoner, cell) } else { cell };
            let made = self.flag_for(cell, &reasoner);
            played.searched_in_dark |=
                self.descent().scenery().light == Light::Out && !self.has_stairs();
            self.seconds += seconds;
            let events = self.act(Act::Move(made));
            let Some(Event::Opened { cells, .. }) = events.first() else {
                panic!("{made:?} opened nothing")
            };
            for &cell in cells {
                self.covered -= u32::from(self.state.tile(cell) != Tile::Exploded);
                match self.state.face(cell) {
                    Face::Open(number) | Face::Stairs(number) => reasoner.see(cell, Some(number)),
                    Face::Rubble => reasoner.see(cell, None),
                    _ => reasoner.learn(cell, true),
                }
            }
            if self.state.report().is_some() {
                return false;
            }
        }
        for glint in self.glints().into_iter().filter(|&glint| reasoner.is_mine(glint)) {
            self.flag(glint);
        }
        self.act(Act::Descend);
        self.floors.push(played);
        true
    }

    pub fn act(&mut self, act: Act) -> Vec<Event> {
        let time = (self.seconds * 1000.0) as u64;
        let events = self.state.apply(&act, time).expect("the player keeps to the rules");
        if act.is_logged(&events) {
            self.log.push_act(time, &act);
        }
        events
    }

    pub fn descent(&self) -> &Descent {
        self.state.first_edition().expect("it is a run through the strata")
    }

    fn has_stairs(&self) -> bool {
        matches!(self.state.bearing(), Some(Bearing::Found(_)))
    }

    fn glints(&self) -> Vec<Cell> {
        let glints = |&cell: &Cell| self.descent().scenery().glints(cell, self.state.face(cell));
        self.first_glints.iter().copied().filter(glints).collect()
    }

    /// The next cell to dig, and the reasoning that it takes. `None` to go down.
    fn choose(&self, reasoner: &mut Reasoner, search: &mut Search) -> Option<(Cell, Grade)> {
        let state = &self.state;
        let descent = self.descent();
        let grid = state.grid();
        let last = state.focus();
        let [oil, full] = descent.oil();
        self.use_mine_counts(reasoner);
        let easy = reasoner.safe_cells(Grade::Gentle);
        let left = self.covered;
        let can_clear = left < oil && self.style.reach != CAREFUL.reach;
        let spare = if descent.relics().has(Relic::Ember) { descent.embers() } else { 0 };
        let wants_ore = if self.has_stairs() {
            oil > self.style.reserve || spare > 0 && descent.way().reward != Reward::Life
        } else {
            self.style.digs_ore_first && 3 * oil > 2 * full
        };
        let is_near = |glint: Cell| {
            let Some(reach) = self.style.reach else { return true };
            let steps = (-reach..=reach)
                .flat_map(|down| (-reach..=reach).map(move |across| (across, down)));
            steps
                .filter_map(|step| grid.step(glint, step))
                .any(|cell| matches!(state.face(cell), Face::Open(_)))
        };
        let mut glints = if wants_ore { self.glints() } else { Vec::new() };
        glints.retain(|&glint| !reasoner.is_mine(glint) && is_near(glint));
        if self.has_stairs() && glints.is_empty() && (left == 0 || !can_clear) {
            return None;
        }
        let bearing = state.bearing();
        search.keep(|cell| {
            !state.tile(cell).is_opened()
                && !reasoner.is_mine(cell)
                && Some(descent.compass().read(grid, cell, last)) == bearing
        });
        let best = |safe: &[Cell]| {
            if glints.is_empty() && !self.has_stairs() {
                return search.choose(safe, last);
            }
            let gap = |cell| glints.iter().map(|&glint| grid.distance(cell, glint).pow(2)).min();
            let gaps = safe.iter().map(|&cell| (cell, gap(cell).unwrap_or(0)));
            gaps.min_by_key(|&(cell, gap)| (gap, grid.distance(cell, last)))
        };
        let easy = best(&easy);
        if let Some((cell, _)) = easy.filter(|&(_, gap)| gap <= LAZINESS) {
            return Some((cell, Grade::Gentle));
        }
        // A harder thought is kept only if it is acted on.
        for grade in [Grade::Standard, Grade::Hard, Grade::Evil] {
            let mut thinking = reasoner.clone();
            match (easy, best(&thinking.safe_cells(grade))) {
                (Some((cell, gap)), harder)
                    if harder.is_none_or(|harder| harder.1 + LAZINESS >= gap) =>
                {
                    return Some((cell, Grade::Gentle));
                }
                (_, Some((cell, _))) => {
                    *reasoner = thinking;
                    return Some((cell, grade));
                }
                _ => {}
            }
        }
        assert!(self.has_stairs() && left == 0, "the floor needs a guess: {}", self.log.ruleset);
        None
    }

    fn use_mine_counts(&self, reasoner: &mut Reasoner) {
        for count in &self.state.clues().list {
            let cells = count.subject.cells(self.state.grid()).into_iter();
            let unknown: Vec<Cell> =
                cells.clone().filter(|&cell| reasoner.is_unknown(cell)).collect();
            let left = count.value as usize - cells.filter(|&cell| reasoner.is_mine(cell)).count();
            if left == 0 || left == unknown.len() {
                unknown.into_iter().for_each(|cell| reasoner.learn(cell, left > 0));
            }
        }
    }

    /// A mine that was known, or else any covered cell, near the one that was meant.
    fn slip(&self, reasoner: &Reasoner, meant: Cell) -> Cell {
        let covered = self.state.grid().cells().filter(|&cell| self.state.tile(cell).can_open());
        let key = |&cell: &Cell| (!reasoner.is_mine(cell), cell == meant, cell.distance(meant));
        covered.min_by_key(key).unwrap_or(meant)
    }

    /// Flags what a relic makes worth flagging, and gives the move that opens `cell`.
    fn flag_for(&mut self, cell: Cell, reasoner: &Reasoner) -> Move {
        let grid = self.state.grid();
        let relics = self.descent().relics();
        let wants_flags =
            (relics.has(Relic::Shovel) || relics.has(Relic::Pennant)) && !relics.has(Relic::Gloves);
        let is_settled = |number: &Cell| {
            matches!(self.state.face(*number), Face::Open(1..))
                && grid.neighbours(*number).all(|near| !reasoner.is_unknown(near))
        };
        let gain = |number: &Cell| {
            let opened = grid.neighbours(*number).filter(|&near| !reasoner.is_mine(near));
            opened.filter(|&near| self.state.tile(near).can_open()).count()
        };
        let number = grid.neighbours(cell).filter(is_settled).max_by_key(gain);
        let Some(number) = number.filter(|_| wants_flags && !reasoner.is_mine(cell)) else {
            return Move::Open(cell);
        };
        grid.neighbours(number)
            .filter(|&near| reasoner.is_mine(near))
            .for_each(|mine| self.flag(mine));
        if relics.has(Relic::Shovel) { Move::Chord(number) } else { Move::Open(cell) }
    }

    fn flag(&mut self, cell: Cell) {
        if self.state.face(cell) == Face::Covered && !self.descent().relics().has(Relic::Gloves) {
            self.seconds += FLAG_SECONDS;
            self.act(Act::Move(Move::Mark(cell)));
        }
    }
}

/// Any offer that can be paid for.
pub fn buy_any(landing: &Landing, ore: u32, rng: &mut Rng) -> Option<usize> {
    rng.choose((0..landing.offers.len()).filter(|&offer| landing.offers[offer].price <= ore))
}
