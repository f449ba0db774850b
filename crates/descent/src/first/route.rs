//! Follows the compass by logic, to learn how many digs the stairs are away.

use mineshaft_rules::{Cell, Game, Move, Outcome};
use mineshaft_solver::Grade;
use mineshaft_solver::internal::Reasoner;

use crate::ground::Search;
use crate::stairs::Compass;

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
