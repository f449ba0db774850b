//! Whether a guess that had to be made was made well.

use mineshaft_engine::guess::unavoidable::is_clearly_worse;
use mineshaft_rules::{Cell, Position};
use mineshaft_solver::Analysis;

/// A riskier guess is sound if it keeps this share of the chance to win the game.
const SOUND_SHARE: f64 = 0.95;

pub fn safest(view: &Position, analysis: &Analysis) -> Option<(Cell, f64)> {
    let risks = view.grid().cells().filter_map(|cell| Some((cell, analysis.probability(cell)?)));
    risks.min_by(|a, b| a.1.total_cmp(&b.1))
}

/// A guess that was both clearly safer and likelier to win the game, and its risk. `risk` is more
/// than the cell's own if the move was a chord that relied on it being a mine.
pub fn clearly_better(
    view: &Position,
    analysis: &Analysis,
    cell: Cell,
    risk: f64,
) -> Option<(Cell, f64)> {
    let is_safer = |&(_, other): &(Cell, f64)| is_clearly_worse(risk, other);
    let safest = safest(view, analysis).filter(is_safer)?;
    let best = analysis.best().and_then(|best| Some((best, analysis.probability(best)?)))?;
    let was_dug = analysis.probability(cell) == Some(risk);
    if was_dug && best.0 == cell {
        return None;
    }
    let dug = was_dug.then(|| analysis.win_chance(cell)).flatten();
    let wins_more = |&(other, _): &(Cell, f64)| {
        dug.is_none_or(|dug| {
            analysis.win_chance(other).is_none_or(|other| dug < other * SOUND_SHARE)
        })
    };
    let best = Some(best).filter(wins_more)?;
    if is_safer(&best) { Some(best) } else { Some(safest).filter(wins_more) }
}
