//! Moves mines a short way, in one patch after another, until a board needs more than two numbers at once
//! at several moments.

use mineshaft_rules::{Cell, Position, Rng, Tile};

use super::Grade;
use super::dig::{Dig, MINE};
use crate::analyze;
use crate::budget::{Budget, Spent};
use crate::count::Survey;
use crate::field::{At, Field, State};

const ALLOWANCE: u64 = 12_000_000;
/// Most moves change nothing, so several are tried at once.
const MOVES_IN_A_TRY: usize = 6;
/// How far a patch reaches from its middle.
const REACH: u32 = 3;

/// How often a Hard or an Evil board needs more than two numbers at once. It is a function, so that a
/// program holds only the code of the depths that it uses.
#[derive(Clone, Copy)]
pub struct Depth {
    pub(super) deepen: Deepen,
}

/// Keeps the grade, and returns whether the board got deep enough.
type Deepen = fn(&mut Dig, Grade, &[At], &mut Rng, &mut Budget) -> Result<bool, Spent>;
/// Whether a board that seems to have so many deep moments has them.
type Confirm = fn(&mut Dig, u32) -> bool;

impl Depth {
    /// As often as chance has it. Stored dailies and runs were dealt so.
    pub const AT_LEAST_ONCE: Self = Self { deepen: |_, _, _, _, _| Ok(true) };
    /// At several moments, and at more on a larger board.
    pub const THROUGHOUT: Self = Self {
        deepen: |dig, grade, places, rng, budget| run(dig, grade, |_, _| true, places, rng, budget),
    };
    /// The same, and the hints confirm it. Since hints may improve, nothing that is stored can rely on this.
    pub const BY_HINTS: Self = Self {
        deepen: |dig, grade, places, rng, budget| {
            run(dig, grade, |dig, wanted| deep_hints(dig) >= wanted, places, rng, budget)
        },
    };
}

fn run(
    dig: &mut Dig,
    grade: Grade,
    confirm: Confirm,
    places: &[At],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<bool, Spent> {
    let is_deep = budget
        .lend(Budget::steps(ALLOWANCE), |budget| climb(dig, grade, confirm, places, rng, budget));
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
    confirm: Confirm,
    places: &[At],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<bool, Spent> {
    let grid = dig.spec.grid();
    let wanted = wanted_moments(grid.area(), grade);
    let mut may_change = vec![false; dig.field.len()];
    places.iter().for_each(|&at| may_change[at as usize] = true);
    let mut best = deep_moments(dig, budget)?.unwrap_or(0);
    let is_enough = |dig: &mut Dig, moments| moments >= wanted && confirm(dig, wanted);
    if is_enough(dig, best) {
        return Ok(true);
    }
    // On a small board, a fresh start is soon the better hope.
    for _ in 0..4 * grid.area() {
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
            Ok(Some(moments)) if is_enough(dig, moments) => return Ok(true),
            Ok(Some(moments)) => best = moments,
            failed => {
                changed.into_iter().for_each(|at| _ = dig.toggle_mine(at));
                failed?;
            }
        }
    }
    Ok(false)
}

/// A mine and a cell with a number, both in the patch.
fn pick_move(dig: &Dig, middle: Cell, may_change: &[bool], rng: &mut Rng) -> Option<[At; 2]> {
    let mut near = |cell: Cell| {
        let [across, down] = [(); 2].map(|()| rng.below(2 * REACH + 1) as i32 - REACH as i32);
        dig.spec.grid().step(cell, (across, down))
    };
    let from = near(middle).filter(|&cell| dig.is_mine(dig.field.at(cell)))?;
    let to = dig.field.at(near(middle)?);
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
/// for each island of unknown cells, so a player seldom meets fewer. `None` if the board needs a guess.
fn deep_moments(dig: &mut Dig, budget: &mut Budget) -> Result<Option<u32>, Spent> {
    dig.restart();
    let mut moments = 0;
    loop {
        dig.advance_quickly(Grade::Standard);
        dig.field.charge(budget)?;
        if dig.is_won() || dig.field.mines_left == 0 {
            return Ok(Some(moments));
        }
        let Some([by_numbers, by_count]) =
            budget.lend(Budget::default().part(4), |budget| certain_cells(&dig.field, budget))
        else {
            return budget.spend(1).map(|()| None);
        };
        let known = dig.field.trail.len();
        dig.field.learn_each(by_numbers);
        let islands = islands_with_safe_cells(&dig.field, known);
        let has_counted = by_count.iter().any(|&(_, state)| state == State::Safe);
        if islands == 0 && !has_counted {
            return Ok(None);
        }
        // One use of the mine count may settle several islands.
        moments += if dig.field.learn_each(by_count) { 1 } else { islands };
    }
}

/// Those that the numbers alone settle, and those that the mine count adds.
fn certain_cells(field: &Field, budget: &mut Budget) -> Option<[Vec<(At, State)>; 2]> {
    let survey = Survey::of(field, budget).ok()?;
    let by_numbers = Vec::from_iter(survey.certain());
    if survey.has_slack() {
        return Some([by_numbers, Vec::new()]);
    }
    let mut by_count = field.settled_by(&survey.chances(budget).ok()?.ok()?.spread(field));
    by_count.retain(|found| !by_numbers.contains(found));
    Some([by_numbers, by_count])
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

/// How many hints a player needs who finds for themselves all that two numbers show.
fn deep_hints(dig: &mut Dig) -> u32 {
    dig.restart();
    let mut hints = 0;
    loop {
        dig.advance_quickly(Grade::Standard);
        if dig.is_won() {
            return hints;
        }
        let mut position = Position::covered(dig.spec.grid(), dig.spec.mines());
        dig.field.each_in(State::Open, |at| {
            position.set(dig.field.cell(at), Tile::Open(dig.truth[at as usize]))
        });
        dig.field.each_in(State::Silent, |at| position.set_silent(dig.field.cell(at)));
        let hint =
            analyze(&position, Budget::default()).ok().and_then(|analysis| analysis.hint(None));
        let safe = Vec::from_iter(
            hint.iter().flat_map(|hint| hint.safe()).map(|&cell| (dig.field.at(cell), State::Safe)),
        );
        if !dig.field.learn_each(safe) {
            return hints;
        }
        hints += 1;
    }
}
