//! Moves mines a short way, in one patch after another, until a board needs more than two numbers at once
//! at several moments.

use mineshaft_rules::{Cell, Rng};

use super::Grade;
use super::dig::{Dig, MINE};
use crate::budget::{Budget, Spent};
use crate::field::{At, Field, State};

const ALLOWANCE: u64 = 12_000_000;
/// Most moves change nothing, so several are tried at once.
const MOVES_IN_A_TRY: usize = 12;
/// How far a patch reaches from its middle, and how far a mine moves.
const PATCH_REACH: u32 = 5;
const MOVE_REACH: u32 = 2;

/// Keeps the grade, and returns whether the board got deep enough.
pub fn run(
    dig: &mut Dig,
    grade: Grade,
    places: &[At],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<bool, Spent> {
    let is_deep =
        budget.lend(Budget::steps(ALLOWANCE), |budget| climb(dig, grade, places, rng, budget));
    budget.spend(1)?;
    Ok(is_deep.unwrap_or(false))
}

fn wanted_moments(area: u32, grade: Grade) -> u32 {
    let when_hard = match area {
        ..256 => 1,
        256..480 => 2,
        _ => area / 160,
    };
    if grade == Grade::Evil { 2 * when_hard } else { when_hard }
}

fn climb(
    dig: &mut Dig,
    grade: Grade,
    places: &[At],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<bool, Spent> {
    let grid = dig.spec.grid();
    let wanted = wanted_moments(grid.area(), grade);
    let mut may_change = vec![false; dig.field.len()];
    places.iter().for_each(|&at| may_change[at as usize] = true);
    let mut best = deep_moments(dig, budget)?.unwrap_or(0);
    // On a small board, a fresh start is soon the better hope.
    for _ in 0..4 * grid.area() {
        if best >= wanted {
            break;
        }
        let middle = grid.cell(rng.below(grid.area()) as usize);
        let mut changed = Vec::new();
        for _ in 0..MOVES_IN_A_TRY {
            for at in
                (0..20).find_map(|_| pick_move(dig, middle, &may_change, rng)).into_iter().flatten()
            {
                dig.toggle_mine(at);
                changed.push(at);
            }
        }
        match moments_if_more(dig, best, grade, budget) {
            Ok(Some(moments)) => best = moments,
            failed => {
                changed.into_iter().for_each(|at| _ = dig.toggle_mine(at));
                failed?;
            }
        }
    }
    Ok(best >= wanted)
}

/// A mine in the patch, and a cell with a number near it.
fn pick_move(dig: &Dig, middle: Cell, may_change: &[bool], rng: &mut Rng) -> Option<[At; 2]> {
    let mut near = |cell: Cell, reach: u32| {
        let [across, down] = [(); 2].map(|()| rng.below(2 * reach + 1) as i32 - reach as i32);
        dig.spec.grid().step(cell, (across, down))
    };
    let from = near(middle, PATCH_REACH).filter(|&cell| dig.is_mine(dig.field.at(cell)))?;
    let to = dig.field.at(near(from, MOVE_REACH)?);
    (may_change[to as usize] && dig.truth[to as usize] < MINE).then_some([dig.field.at(from), to])
}

fn moments_if_more(
    dig: &mut Dig,
    best: u32,
    grade: Grade,
    budget: &mut Budget,
) -> Result<Option<u32>, Spent> {
    let Some(moments) = deep_moments(dig, budget)?.filter(|&moments| moments > best) else {
        return Ok(None);
    };
    Ok((dig.solve(grade, budget)? == Some(grade)).then_some(moments))
}

/// How often no two numbers show a safe cell. All that is certain is then settled at once, and counts once
/// for each island of unknown cells, so a player meets at least as many. `None` if the board needs a guess.
fn deep_moments(dig: &mut Dig, budget: &mut Budget) -> Result<Option<u32>, Spent> {
    dig.restart();
    let mut moments = 0;
    loop {
        dig.advance_quickly(Grade::Standard);
        dig.field.charge(budget)?;
        if dig.is_won() || dig.field.mines_left == 0 {
            return Ok(Some(moments));
        }
        let known = dig.field.trail.len();
        if !dig.count_layouts(budget)? {
            return Ok(None);
        }
        moments += islands_with_safe_cells(&dig.field, known);
    }
}

/// Among the cells that were unknown when the field's trail had this length.
fn islands_with_safe_cells(field: &Field, known: usize) -> u32 {
    let found = Vec::from_iter(field.trail[known..].iter().map(|finding| finding.at));
    let was_unknown = |at: At| field.state(at) == State::Unknown || found.contains(&at);
    let mut is_reached = vec![false; field.len()];
    let mut islands = 0;
    for &start in found.iter().filter(|&&at| field.state(at) == State::Safe) {
        islands += u32::from(!is_reached[start as usize]);
        let mut waiting = vec![start];
        while let Some(at) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[at as usize], true) {
                // A number joins the unknown cells around it.
                let joins = |&near: &At| {
                    !is_reached[near as usize]
                        && (was_unknown(near)
                            || field.state(near) == State::Open && field.state(at) != State::Open)
                };
                waiting.extend(field.around(at).into_iter().filter(joins));
            }
        }
    }
    islands
}
