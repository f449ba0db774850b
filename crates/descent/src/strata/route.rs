//! Follows the compass by logic, to learn how many digs the stairs are away.

use mineshaft_rules::{Cell, Game, Grid, Move, Outcome};
use mineshaft_solver::Grade;
use mineshaft_solver::internal::Reasoner;

use crate::stairs::Compass;

/// No stairs lie farther than this from the start.
pub(super) const REACH: u32 = 36;

/// Where the stairs may still be, for all that the compass has said.
#[derive(Clone)]
pub struct Search {
    grid: Grid,
    candidates: Vec<Cell>,
}

impl Search {
    pub fn new(grid: Grid, start: Cell) -> Self {
        let candidates = grid.cells().filter(|&cell| cell.distance(start) <= REACH).collect();
        Self { grid, candidates }
    }

    pub fn keep(&mut self, may_be_stairs: impl Fn(Cell) -> bool) {
        self.candidates.retain(|&cell| may_be_stairs(cell));
    }

    /// Of the `safe` cells, the one that best leads on from the `last` that was dug, and the square
    /// of its distance from where the stairs are likeliest.
    pub fn choose(&self, safe: &[Cell], last: Cell) -> Option<(Cell, u32)> {
        let aim = self.aim(last)?;
        let gap = |cell: Cell| {
            let is_likely = self.candidates.len() <= 25 && self.candidates.contains(&cell);
            if is_likely { 0 } else { self.squared_distance(cell, aim) }
        };
        let best =
            safe.iter().min_by_key(|&&cell| (gap(cell), self.squared_distance(cell, last)))?;
        Some((*best, gap(*best)))
    }

    /// The middle of the nearer candidates.
    fn aim(&self, last: Cell) -> Option<Cell> {
        let mut near = self.candidates.clone();
        near.sort_by_cached_key(|&cell| self.squared_distance(cell, last));
        near.truncate(25);
        let spread = |&cell: &Cell| -> u32 {
            near.iter().map(|&other| self.squared_distance(cell, other)).sum()
        };
        near.iter().copied().min_by_key(spread)
    }

    fn squared_distance(&self, from: Cell, to: Cell) -> u32 {
        let [across, down] = crate::stairs::offset(self.grid, from, to);
        (across * across + down * down) as u32
    }
}

/// The digs of a player who knows only the numbers and the compass, and who thinks hard only when no
/// number or pair gives a safe cell. `None` if it is more than `limit`.
pub(super) fn digs_to_stairs(
    mut game: Game,
    (mut reasoner, mut search): (Reasoner, Search),
    compass: Compass,
    [mut last, stairs]: [Cell; 2],
    limit: u32,
) -> Option<u32> {
    let grid = game.grid();
    for digs in 0..=limit {
        if game.tile(stairs).is_opened() {
            return Some(digs);
        }
        let mut grades = [Grade::Standard, Grade::Hard, Grade::Evil].into_iter();
        let safe = grades
            .find_map(|grade| Some(reasoner.safe_cells(grade)).filter(|safe| !safe.is_empty()))?;
        let reading = compass.read(grid, stairs, last);
        search.keep(|cell| {
            !game.tile(cell).is_opened()
                && !reasoner.is_mine(cell)
                && compass.read(grid, cell, last) == reading
        });
        (last, _) = search.choose(&safe, last)?;
        if let Outcome::Opened(cells) = game.apply(Move::Open(last)) {
            cells.into_iter().for_each(|cell| reasoner.see(cell, game.layout().clue(cell)));
        }
    }
    None
}
