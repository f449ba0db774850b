//! Deals a planned floor, and hides its stairs.

use mineshaft_engine::board::{Grade, PackedSpec};
use mineshaft_engine::dealing::{DealRequest, Dealt};
use mineshaft_engine::hidden::Deal;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_rules::{Cell, Layout, Move, Rng};
use mineshaft_solver::internal::Reasoner;

use super::route::digs_to_stairs;
use super::{Plan, Relics, Stream, Way, clues};
use crate::ground::{REACH, Search, lay_mines, walled};

/// Layouts tried for one that has a good place for its stairs, and places tried on each.
const LAYOUTS: u32 = 4;
const PLACES: u32 = 8;
/// Stairs that miss the planned digs by no more than this are good enough on a second layout.
const TOLERANCE: u32 = 4;

struct Stairs {
    cell: Cell,
    digs: u32,
    /// How far `digs` lies outside the plan.
    miss: u32,
}

pub fn deal(request: DealRequest) -> Option<Dealt> {
    let (floor, way): (u32, Way) = postcard::from_bytes(&request.details).ok()?;
    let plan = Plan::new(request.ruleset, floor, way);
    Some(plan.deal(plan.spec.grid().cell(request.start as usize)))
}

impl Plan {
    /// All else about a floor follows from its number and the way to it.
    pub fn request(&self, ruleset: Ruleset, start: Cell) -> DealRequest {
        let mut details = [0; 16];
        postcard::to_slice(&(self.floor, self.way), &mut details).expect("they are short");
        DealRequest {
            ruleset,
            board: PackedSpec::of(self.spec),
            grade: Some(self.grade),
            start: self.spec.grid().index(start) as u32,
            seed: self.seed,
            details,
        }
    }

    fn deal(&self, start: Cell) -> Dealt {
        let rng = &mut Stream::Mines.on_floor(self.seed, self.floor);
        let mut best: Option<(Stairs, Layout, Grade)> = None;
        for attempt in 0..LAYOUTS {
            let (layout, grade) =
                lay_mines((self.spec, self.grade), &self.walls, self.rubble(), start, rng);
            let stairs = self.hide_stairs(&layout, start, rng);
            let is_good = stairs.miss <= attempt * TOLERANCE;
            if best.as_ref().is_none_or(|(best, ..)| stairs.miss < best.miss) {
                best = Some((stairs, layout, grade));
            }
            if is_good {
                break;
            }
        }
        let (stairs, layout, grade) = best.expect("there was an attempt");
        Deal {
            layout,
            start,
            grade: Some(grade),
            stairs: Some(stairs.cell),
            digs: Some(stairs.digs),
        }
        .seal()
    }

    fn hide_stairs(&self, layout: &Layout, start: Cell, rng: &mut Rng) -> Stairs {
        let mut game = walled(layout.clone(), &self.walls).expect("it was dealt among these walls");
        game.apply(Move::Open(start));
        let grid = layout.grid();
        let wanted = self.digs();
        let is_hidden = |&cell: &Cell| layout.clue(cell).is_some() && !game.tile(cell).is_opened();
        let near = grid.cells().filter(|&cell| cell.distance(start) <= REACH);
        let hidden: Vec<Cell> = near.filter(is_hidden).collect();
        let distances = hidden.iter().map(|&cell| grid.distance(cell, start));
        let (Some(nearest), Some(farthest)) = (distances.clone().min(), distances.max()) else {
            return Stairs { cell: start, digs: 0, miss: *wanted.end() };
        };

        let player = (Reasoner::new(&game.position()), Search::new(grid, start));
        let compass = clues::compass(self.way.layer, Relics::default());
        let digs_to = |cell, limit| {
            digs_to_stairs(game.clone(), player.clone(), compass, [start, cell], limit)
        };
        let is_gauntlet = self.way.danger == super::Danger::Gauntlet;
        let mut radius = if is_gauntlet { farthest } else { 9.clamp(nearest, farthest) };
        let mut best: Option<Stairs> = None;
        for _ in 0..PLACES {
            let ring =
                hidden.iter().filter(|&&cell| grid.distance(cell, start).abs_diff(radius) <= 1);
            let cell = *rng.choose(ring).unwrap_or(&hidden[0]);
            // The first is followed to its end, so that there is always a count for the oil.
            let limit = best.as_ref().map_or(grid.area(), |best| wanted.end() + best.miss);
            let digs = digs_to(cell, limit).unwrap_or(limit + 1);
            let miss = wanted.start().saturating_sub(digs) + digs.saturating_sub(*wanted.end());
            if best.as_ref().is_none_or(|best| miss < best.miss) {
                best = Some(Stairs { cell, digs, miss });
            }
            if miss == 0 {
                break;
            }
            radius = if digs < *wanted.start() { radius + 2 } else { radius * 5 / 6 };
            radius = radius.clamp(nearest, farthest);
        }
        best.expect("a place was tried")
    }
}
