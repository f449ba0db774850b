//! Deals a planned floor, and hides its stairs.

use mineshaft_engine::board::Grade;
use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::hidden::Deal;
use mineshaft_rules::{Cell, Game, Layout, Move, Position, Rng};
use mineshaft_solver::Budget;
use mineshaft_solver::internal::{Reasoner, deal_among_walls};

use super::route::{self, Search, digs_to_stairs};
use super::{Plan, Relics, Stream, clues};
use crate::dealing::with_mines;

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

impl Plan {
    pub fn deal(&self, start: Cell) -> Dealt {
        let rng = &mut Stream::Mines.on_floor(self.seed, self.floor);
        let mut best: Option<(Stairs, Layout, Grade)> = None;
        for attempt in 0..LAYOUTS {
            let (layout, grade) = self.lay_mines(start, rng);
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

    /// The game before its opening is dug. `None` if a wall is not silent.
    pub(super) fn walled(&self, layout: Layout) -> Option<Game> {
        let mut position = Position::covered(layout.grid(), layout.spec().mines());
        self.walls.iter().for_each(|&wall| position.set_silent(wall));
        Game::from_position(layout, &position)
    }

    /// It gives up the grade, and then mines, rather than fail.
    fn lay_mines(&self, start: Cell, rng: &mut Rng) -> (Layout, Grade) {
        let mut spec = self.spec;
        let mut grade = Some(self.grade);
        let budget = Budget::steps(3_000_000 + 2_000 * u64::from(spec.grid().area()));
        loop {
            let wanted = grade.map(|grade| mineshaft_solver::Grade::ALL[grade as usize]);
            match deal_among_walls(spec, &self.walls, self.rubble(), start, wanted, rng, budget) {
                Ok(deal) => return (deal.layout, Grade::ALL[deal.grade as usize]),
                Err(_) if grade.take().is_some() => {}
                Err(_) => spec = with_mines(spec.grid(), spec.mines() * 9 / 10),
            }
        }
    }

    fn hide_stairs(&self, layout: &Layout, start: Cell, rng: &mut Rng) -> Stairs {
        let mut game = self.walled(layout.clone()).expect("it was dealt among these walls");
        game.apply(Move::Open(start));
        let grid = layout.grid();
        let wanted = self.digs();
        let is_hidden = |&cell: &Cell| layout.clue(cell).is_some() && !game.tile(cell).is_opened();
        let near = grid.cells().filter(|&cell| cell.distance(start) <= route::REACH);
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
