//! Silences cells of a solvable board so that it stays solvable. The board is played with every
//! number silent, and a number is given back only when logic is stuck. Those that are never given
//! back can be spared.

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
    let mut spare: Vec<At> = places.iter().copied().filter(|&at| !dig.is_mine(at)).collect();
    let count = count.min(spare.len());
    spare.iter().for_each(|&at| dig.truth[at as usize] |= SILENT);
    let is_won = win_with_few_numbers(dig, ceiling, budget)?;
    spare.retain(|&at| dig.truth[at as usize] & SILENT != 0);
    while spare.len() > count {
        let at = spare.swap_remove(rng.below(spare.len() as u32) as usize);
        dig.truth[at as usize] &= !SILENT;
    }
    if is_won && spare.len() == count { dig.solve(ceiling, budget) } else { Ok(None) }
}

fn win_with_few_numbers(dig: &mut Dig, ceiling: Grade, budget: &mut Budget) -> Result<bool, Spent> {
    // The silent cells that have been opened, by how many cells each one's number would settle.
    let mut by_worth: [Vec<At>; 9] = Default::default();
    let mut seen = 0;
    dig.restart();
    loop {
        dig.advance_quickly(ceiling);
        dig.field.charge(budget)?;
        if dig.is_won() {
            return Ok(true);
        }
        for finding in &dig.field.trail[seen..] {
            for at in dig.field.around(finding.at).into_iter().chain([finding.at]) {
                worth(dig, at).into_iter().for_each(|worth| by_worth[worth].push(at));
            }
        }
        seen = dig.field.trail.len();
        // A cell is listed again whenever its worth changes, so an outdated entry can be dropped.
        let best = by_worth.iter_mut().enumerate().rev().find_map(|(listed, cells)| {
            std::iter::from_fn(|| cells.pop()).find(|&at| worth(dig, at) == Some(listed))
        });
        match best {
            Some(at) => {
                dig.truth[at as usize] &= !SILENT;
                dig.field.open(at, dig.truth[at as usize]);
            }
            None if dig.think_hard(ceiling, budget)? => {}
            None => return Ok(false),
        }
    }
}

/// How many cells an opened silent cell's number would settle alone. `None` if it has nothing to tell.
fn worth(dig: &Dig, at: At) -> Option<usize> {
    let field = &dig.field;
    // A wall is silent too, but has no number to give back.
    let is_rubble = field.state(at) == State::Silent && dig.truth[at as usize] & SILENT != 0;
    (is_rubble && field.count_unknown_around(at) > 0).then(|| {
        let mines = field.unknown_around(at).filter(|&near| dig.is_mine(near)).count();
        let unknown = field.count_unknown_around(at) as usize;
        if mines == 0 || mines == unknown { unknown } else { 0 }
    })
}
