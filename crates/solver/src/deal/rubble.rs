//! Silences cells of a solvable board, for as long as it stays solvable.

use mineshaft_rules::Rng;

use super::Grade;
use super::dig::{Dig, SILENT};
use crate::budget::{Budget, Spent};
use crate::field::{At, State};

/// Silences `count` of the safe cells among `places`, or all of them if there are fewer. Returns
/// the board's grade, or `None` if reasoning up to `ceiling` cannot spare so many numbers.
pub fn silence(
    dig: &mut Dig,
    count: usize,
    places: &[At],
    ceiling: Grade,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Grade>, Spent> {
    let Some(mut used) = clues_used(dig, ceiling, budget)? else { return Ok(None) };
    let safe = places.iter().copied().filter(|&at| !dig.is_mine(at));
    let mut waiting: Vec<At> = safe.collect();
    let mut left = count.min(waiting.len());
    for last in (1..waiting.len()).rev() {
        waiting.swap(last, rng.below(last as u32 + 1) as usize);
    }
    // A number that the solution never reads can go without solving again.
    let (spare, read): (Vec<At>, Vec<At>) = waiting.iter().partition(|&&at| !used[at as usize]);
    for at in spare.into_iter().chain(read) {
        if left == 0 {
            break;
        }
        dig.truth[at as usize] |= SILENT;
        if used[at as usize] {
            let Some(others) = clues_used(dig, ceiling, budget)? else {
                dig.truth[at as usize] &= !SILENT;
                continue;
            };
            used = others;
        }
        left -= 1;
    }
    if left > 0 { Ok(None) } else { dig.solve(ceiling, budget) }
}

/// For each spot, whether a solution reads its number. `None` if there is no solution.
fn clues_used(
    dig: &mut Dig,
    ceiling: Grade,
    budget: &mut Budget,
) -> Result<Option<Vec<bool>>, Spent> {
    let mut used = vec![false; dig.field.len()];
    dig.restart();
    loop {
        dig.advance_quickly(ceiling);
        dig.field.charge(budget)?;
        if dig.is_won() {
            break;
        }
        // Deep reasoning does not say which numbers it read, so it may have read any.
        let field = &dig.field;
        field.each_in(State::Open, |at| used[at as usize] |= field.count_unknown_around(at) > 0);
        if !dig.think_hard(ceiling, budget)? {
            return Ok(None);
        }
    }
    for clue in dig.field.trail.iter().flat_map(|finding| finding.because) {
        used[clue as usize] = true;
    }
    Ok(Some(used))
}
