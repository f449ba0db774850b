//! Guesses that no later move can spare. Making one early costs nothing, and strong players do.

use mineshaft_rules::{Cell, Position};
use mineshaft_solver::Analysis;

const MAX_POCKET: usize = 24;
const TOLERANCE: f64 = 1e-9;

/// Whether a guess must one day be made among `cell` and the cells tied to it, and taking `risk` is a
/// sound way to make it.
pub fn is_unavoidable(view: &Position, analysis: &Analysis, cell: Cell, risk: f64) -> bool {
    least_risk(view, analysis, cell).is_some_and(|least| !is_clearly_worse(risk, least))
}

/// Within ten points of the least risk, strong players choose by what a guess would reveal.
pub fn is_clearly_worse(risk: f64, least: f64) -> bool {
    risk - least > 0.1 + TOLERANCE
}

fn least_risk(view: &Position, analysis: &Analysis, cell: Cell) -> Option<f64> {
    if !analysis.is_exact() {
        return None;
    }
    if analysis.is_coin_flip(cell) { Some(0.5) } else { in_pocket(view, analysis, cell) }
}

/// A few undecided cells that mines and numbers wall off, and whose mine count is settled.
fn in_pocket(view: &Position, analysis: &Analysis, cell: Cell) -> Option<f64> {
    let grid = view.grid();
    let mut pocket = vec![cell];
    let mut next = 0;
    while let Some(&member) = pocket.get(next) {
        next += 1;
        for near in grid.neighbours(member) {
            let tied: Vec<Cell> = match analysis.probability(near) {
                None if view.is_silent(near) => continue,
                None => grid.neighbours(near).collect(),
                // Opening it would tell more.
                Some(0.0) => return None,
                Some(_) => vec![near],
            };
            for cell in tied.into_iter().filter(|&cell| is_undecided(analysis, cell)) {
                pocket.extend((!pocket.contains(&cell)).then_some(cell));
            }
        }
        if pocket.len() > MAX_POCKET {
            return None;
        }
    }
    let risks = pocket.iter().filter_map(|&cell| analysis.probability(cell));
    let mines: f64 = risks.clone().sum();
    ((mines - mines.round()).abs() < TOLERANCE).then(|| risks.fold(1.0, f64::min))
}

fn is_undecided(analysis: &Analysis, cell: Cell) -> bool {
    analysis.probability(cell).is_some_and(|risk| 0.0 < risk && risk < 1.0)
}
