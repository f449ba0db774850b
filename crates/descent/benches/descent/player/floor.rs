//! How a simulated player digs a floor.

use mineshaft_descent::RunState;
use mineshaft_descent::ground::Search;
use mineshaft_descent::second::{Kind, Miner, Reasoning, Relic, Tool};
use mineshaft_engine::act::{Act, Event};
use mineshaft_engine::face::{Face, Faces};
use mineshaft_rules::{Cell, Move, Tile};
use mineshaft_solver::Grade;

use super::Player;

/// For each grade of reasoning: the seconds that a dig takes, and how much likelier a slip is.
const EFFORT: [(f64, f64); 4] = [(2.0, 1.0), (6.0, 4.0), (15.0, 8.0), (30.0, 12.0)];
const FLAG_SECONDS: f64 = 0.8;
/// An easy dig this much farther from the goal, in squared cells, beats a harder one.
const LAZINESS: u32 = 8;

/// What the player has worked out on this floor.
struct Thoughts {
    reasoning: Reasoning,
    search: Search,
    clues_read: usize,
    /// What the floor brought for the way to its stairs.
    whole_way: u32,
}

impl Player<'_> {
    /// Until its Landing, or the end of the run.
    pub fn play_floor(&mut self) {
        let dealt = self.dealer.deal(self.state.deal_request(self.state.focus(), 0));
        self.act(Act::Deal(dealt));
        let clues = self.state.clues();
        let has_clues =
            !clues.is_empty() || self.run().place().kind.rule().is_some() || self.has(Relic::Fork);
        let mut thoughts = Thoughts {
            reasoning: Reasoning::new(&self.state.position(), has_clues.then_some(clues)),
            search: Search::new(self.state.grid(), self.state.focus()),
            clues_read: clues.list.len(),
            whole_way: self.pack().lantern.for_way,
        };
        if matches!(self.run().place().kind, Kind::Guardian(_)) {
            self.use_tool(Tool::Prop, 0, &mut thoughts);
            self.use_tool(Tool::Flare, 0, &mut thoughts);
        }
        while let Some((cell, grade)) = self.choose(&mut thoughts) {
            if !self.gets_help(cell, grade, &mut thoughts) {
                self.dig(cell, grade, &mut thoughts);
            }
            if self.state.report().is_some() {
                return;
            }
        }
        self.stake_claim(&mut thoughts);
        self.flag_known_mines(&thoughts.reasoning);
        self.act(Act::Descend);
    }

    fn has(&self, relic: Relic) -> bool {
        self.pack().relics.has(relic)
    }

    fn dig(&mut self, meant: Cell, grade: Grade, thoughts: &mut Thoughts) {
        let (seconds, risk) = EFFORT[grade as usize];
        let chord = self.chord_for(meant, &thoughts.reasoning);
        let cells = if chord.is_some() { 2.0 } else { 1.0 };
        let slips = f64::from(self.rng.below(1_000_000)) < 1e6 * cells * risk * self.style.slips;
        let made = match chord {
            _ if slips => Move::Open(self.slip(&thoughts.reasoning, meant)),
            Some(number) => {
                let around = self.state.grid().neighbours(number);
                around
                    .filter(|&near| thoughts.reasoning.is_mine(near))
                    .for_each(|mine| self.flag(mine));
                Move::Chord(number)
            }
            None => Move::Open(meant),
        };
        self.digs += 1;
        self.seconds += seconds;
        let events = self.act(Act::Move(made));
        assert!(matches!(events.first(), Some(Event::Opened { .. })), "{made:?} opened nothing");
        self.look(&events, thoughts);
    }

    fn look(&self, events: &[Event], thoughts: &mut Thoughts) {
        if let Some(Event::Opened { cells, .. }) = events.first() {
            let position = self.state.position();
            for &cell in cells {
                match position.tile(cell) {
                    Tile::Exploded => thoughts.reasoning.see_mine(cell),
                    _ => thoughts.reasoning.see(cell, position.clue(cell)),
                }
            }
        }
        let clues = &self.state.clues().list;
        clues[thoughts.clues_read..].iter().for_each(|clue| thoughts.reasoning.see_clue(clue));
        thoughts.clues_read = clues.len();
    }

    /// Returns whether the player held it, and it did something.
    fn use_tool(&mut self, tool: Tool, index: usize, thoughts: &mut Thoughts) -> bool {
        self.try_act(tool.act(index)).map(|events| self.look(&events, thoughts)).is_some()
    }

    /// Tools are for an empty lantern, and for a guardian's hard steps.
    fn gets_help(&mut self, cell: Cell, grade: Grade, thoughts: &mut Thoughts) -> bool {
        if self.pack().lantern.oil() == 0 && self.use_tool(Tool::Flask, 0, thoughts) {
            return true;
        }
        let is_hard = grade > Grade::Gentle && matches!(self.run().place().kind, Kind::Guardian(_));
        let index = self.state.grid().index(cell);
        let mut tools = [Tool::Dynamite, Tool::Probe, Tool::Sounder].into_iter();
        is_hard && tools.any(|tool| self.use_tool(tool, index, thoughts))
    }

    /// Where it makes most known mines glint.
    fn stake_claim(&mut self, thoughts: &mut Thoughts) {
        if self.pack().tools.contains(&Tool::Stake) {
            let grid = self.state.grid();
            let is_hidden_mine = |&cell: &Cell| {
                thoughts.reasoning.is_mine(cell) && !self.state.tile(cell).is_opened()
            };
            let best = grid
                .cells()
                .max_by_key(|&cell| grid.neighbours(cell).filter(is_hidden_mine).count());
            self.use_tool(Tool::Stake, grid.index(best.expect("there are cells")), thoughts);
        }
    }

    fn glints(&self) -> Vec<Cell> {
        let scenery = self.run().scenery();
        let cells = scenery.veins().iter().flatten().copied();
        cells.filter(|&cell| scenery.glints(cell, self.state.face(cell))).collect()
    }

    /// The spare oil that the player will not spend now.
    fn reserve(&self) -> u32 {
        let mines =
            if self.pack().miner == Miner::Lamplighter && !self.style.is_greedy { 1 } else { 0 };
        self.style.reserve + self.oil_for_rest() + mines * self.pack().lamp_price
    }

    /// The glints that the player is after now.
    fn wanted_glints(&self, reasoning: &Reasoning, whole_way: u32) -> Vec<Cell> {
        let Some(reach) = self.style.reach else { return Vec::new() };
        let grid = self.state.grid();
        let stairs = self.state.found_stairs();
        // The rope pays for taking the ore first.
        let is_time = match stairs {
            Some(_) => !self.has(Relic::Rope),
            None => self.style.is_greedy || self.has(Relic::Rope),
        };
        let lantern = self.pack().lantern;
        let gambles = self.style.is_greedy && stairs.is_none() && 3 * lantern.oil() > whole_way;
        let has_oil = gambles || lantern.spare > self.reserve();
        let is_free = |glint| {
            let is_near = |stairs| grid.distance(glint, stairs) <= Relic::Mirror.figure();
            self.has(Relic::Mirror) && stairs.is_some_and(is_near) && self.pack().lantern.oil() > 2
        };
        let is_open = |cell: &Cell| matches!(self.state.face(*cell), Face::Open(_));
        let open = Vec::from_iter(grid.cells().filter(is_open));
        let is_near = |glint| open.iter().any(|&cell| grid.distance(cell, glint) <= reach);
        let mut glints = if is_time { self.glints() } else { Vec::new() };
        glints.retain(|&glint| {
            (has_oil || is_free(glint)) && !reasoning.is_mine(glint) && is_near(glint)
        });
        glints
    }

    fn wants_to_clear(&self) -> bool {
        let pack = self.pack();
        let left = ((1.0 - self.state.progress()) * f64::from(self.state.spec().safe_cells()))
            .round() as u32;
        let spare = match self.run().place().kind {
            _ if self.style.reach.is_none() || self.state.floor() == 1 => 0,
            Kind::Vault(_) if !self.has(Relic::Key) => pack.lantern.spare,
            _ if self.has(Relic::Broom) && pack.lives.has_room() => pack.lantern.spare,
            _ => 0,
        };
        (1..=spare).contains(&left)
    }

    /// The next cell to dig, and the reasoning that it takes. `None` to go down.
    fn choose(&self, thoughts: &mut Thoughts) -> Option<(Cell, Grade)> {
        let Thoughts { reasoning, search, whole_way, .. } = thoughts;
        let state = &self.state;
        let grid = state.grid();
        let last = state.focus();
        let has_stairs = state.found_stairs().is_some();
        let easy = reasoning.safe_cells(Grade::Gentle);
        let glints = self.wanted_glints(reasoning, *whole_way);
        if state.is_board_over() || has_stairs && glints.is_empty() && !self.wants_to_clear() {
            return None;
        }
        let bearing = state.bearing();
        search.keep(|cell| {
            !state.tile(cell).is_opened()
                && !reasoning.is_mine(cell)
                && Some(self.run().compass().read(grid, cell, last)) == bearing
                && self.run().scenery().flare.is_none_or(|stairs| stairs == cell)
        });
        let best = |safe: &[Cell]| {
            if glints.is_empty() && !has_stairs {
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
            let mut thinking = reasoning.clone();
            match (easy, best(&thinking.safe_cells(grade))) {
                (Some((cell, gap)), harder)
                    if harder.is_none_or(|harder| harder.1 + LAZINESS >= gap) =>
                {
                    return Some((cell, Grade::Gentle));
                }
                (_, Some((cell, _))) => {
                    *reasoning = thinking;
                    return Some((cell, grade));
                }
                _ => {}
            }
        }
        panic!("floor {} needs a guess: {}", state.floor(), self.log.ruleset)
    }

    /// A mine that was known, or else any covered cell, near the one that was meant.
    fn slip(&self, reasoning: &Reasoning, meant: Cell) -> Cell {
        let covered = self.state.grid().cells().filter(|&cell| self.state.tile(cell).can_open());
        let key = |&cell: &Cell| (!reasoning.is_mine(cell), cell == meant, cell.distance(meant));
        covered.min_by_key(key).unwrap_or(meant)
    }

    /// With the wide shovel, a number whose chord would dig this cell and one other.
    fn chord_for(&self, cell: Cell, reasoning: &Reasoning) -> Option<Cell> {
        let grid = self.state.grid();
        if !self.has(Relic::Shovel) {
            return None;
        }
        let position = self.state.position();
        let is_dug = |&near: &Cell| !reasoning.is_mine(near) && self.state.tile(near).can_open();
        let digs_two = |number: &Cell| {
            position.clue(*number).is_some()
                && grid.neighbours(*number).all(|near| !reasoning.is_unknown(near))
                && grid.neighbours(*number).filter(is_dug).count() == 2
        };
        grid.neighbours(cell).find(digs_two)
    }

    /// Flags add to the score, whatever the relics.
    fn flag_known_mines(&mut self, reasoning: &Reasoning) {
        self.state
            .grid()
            .cells()
            .filter(|&cell| reasoning.is_mine(cell))
            .for_each(|mine| self.flag(mine));
    }

    fn flag(&mut self, cell: Cell) {
        if self.state.face(cell) == Face::Covered {
            self.seconds += FLAG_SECONDS;
            self.act(Act::Move(Move::Mark(cell)));
        }
    }
}
