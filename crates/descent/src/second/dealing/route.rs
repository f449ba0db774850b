//! Follows the compass by logic, to learn how many digs the stairs are away.

use mineshaft_rules::Cell;
use mineshaft_solver::Grade;

use super::explorer::Explorer;
use crate::ground::Search;
use crate::stairs::{Bearing, Compass, offset};

/// How far along the needle a player who only heads that way looks.
const LOOKAHEAD: i32 = 3;
const THINKING: [Grade; 3] = [Grade::Standard, Grade::Hard, Grade::Evil];

#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
    /// Remembers all that the compass has said.
    Searching,
    /// Digs where it points now, and searches only close to the stairs.
    Heading,
}

/// For a player who thinks hard only when no clue or pair of clues gives a safe cell.
pub fn digs_to(stairs: Cell, mut explorer: Explorer, compass: Compass, habit: Habit) -> u32 {
    let grid = explorer.game.grid();
    let mut search = Search::new(grid, explorer.last);
    let mut digs = 0;
    while !explorer.is_open(stairs) {
        let last = explorer.last;
        // Past the solver's budget, the way may be the whole floor.
        let Some(safe) = explorer.reasoning.easiest_safe_cells(&THINKING) else {
            return grid.area();
        };
        let bearing = compass.read(grid, stairs, last);
        search.keep(|cell| {
            !explorer.is_open(cell)
                && !explorer.reasoning.is_mine(cell)
                && compass.read(grid, cell, last) == bearing
        });
        let next = match (habit, bearing) {
            (Habit::Heading, Bearing::Toward(across, down)) => {
                let gap = |&cell: &Cell| {
                    let [x, y] = offset(grid, last, cell);
                    (x - LOOKAHEAD * across).pow(2) + (y - LOOKAHEAD * down).pow(2)
                };
                safe.iter().copied().min_by_key(gap)
            }
            _ => search.choose(&safe, last).map(|(cell, _)| cell),
        };
        explorer.dig(next.expect("the stairs are always a candidate"));
        digs += 1;
    }
    digs
}

/// For each cell, how often a player must read more than one clue at once before it can be dug.
pub fn stops_before(mut explorer: Explorer) -> Vec<u32> {
    let grid = explorer.game.grid();
    let mut stops = vec![0; grid.area() as usize];
    loop {
        while let Some(safe) = explorer.reasoning.easiest_safe_cells(&[Grade::Gentle]) {
            safe.into_iter().for_each(|cell| explorer.dig(cell));
        }
        let Some(safe) = explorer.reasoning.easiest_safe_cells(&THINKING) else { return stops };
        grid.cells()
            .filter(|&cell| !explorer.is_open(cell))
            .for_each(|cell| stops[grid.index(cell)] += 1);
        safe.into_iter().for_each(|cell| explorer.dig(cell));
    }
}
