//! Lays a floor's mines among its walls.

use mineshaft_engine::board::Grade;
use mineshaft_rules::{Cell, Game, Layout, Position, Rng, Spec};
use mineshaft_solver::Budget;
use mineshaft_solver::internal::deal_among_walls;

use super::with_mines;

/// It gives up the grade, and then mines, rather than fail.
pub fn lay_mines(
    (mut spec, grade): (Spec, Grade),
    walls: &[Cell],
    rubble: u32,
    start: Cell,
    rng: &mut Rng,
) -> (Layout, Grade) {
    let mut grade = Some(grade);
    let budget = Budget::steps(3_000_000 + 2_000 * u64::from(spec.grid().area()));
    loop {
        let wanted = grade.map(|grade| mineshaft_solver::Grade::ALL[grade as usize]);
        match deal_among_walls(spec, walls, rubble, start, wanted, rng, budget) {
            Ok(deal) => return (deal.layout, Grade::ALL[deal.grade as usize]),
            Err(_) if grade.take().is_some() => {}
            Err(_) => spec = with_mines(spec.grid(), spec.mines() * 9 / 10),
        }
    }
}

/// The game before its opening is dug. `None` if a wall is not silent.
pub fn walled(layout: Layout, walls: &[Cell]) -> Option<Game> {
    let mut position = Position::covered(layout.grid(), layout.spec().mines());
    walls.iter().for_each(|&wall| position.set_silent(wall));
    Game::from_position(layout, &position)
}
