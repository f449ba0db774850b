//! Proves a cell by supposing the opposite and following it to a contradiction, splitting into
//! cases wherever the trail runs cold.

use mineshaft_rules::Cell;

use super::clue_set::ClueSet;
use super::line::{Line, Rule};
use super::pattern::{Argument, Pattern};
use crate::budget::{Budget, Spent};

/// Past these, a proof is of no use to a reader.
const MAX_DEPTH: u32 = 24;
const MAX_LINES: usize = 2_000;

/// The clues must force `cell` to be a mine, or safe, as `mine` says.
pub fn prove(
    clue_set: &ClueSet,
    cell: Cell,
    mine: bool,
    budget: &mut Budget,
) -> Result<Argument, Spent> {
    let supposition = Line::new(Rule::Suppose, Vec::new()).concluding([cell], !mine);
    let mut lines = vec![supposition.clone()];
    lines.extend(refute(clue_set, &supposition, 1, budget)?);
    lines.push(Line::new(Rule::Refuted, Vec::new()).concluding([cell], mine));
    let pattern = if lines.iter().any(Line::uses_mine_count) {
        Pattern::MineCount
    } else if lines.iter().any(|line| line.rule == Rule::Case) {
        Pattern::Cases
    } else {
        Pattern::Chain
    };
    Ok(Argument { pattern, lines })
}

/// Where a supposition leads without further cases.
struct Trail {
    clue_set: ClueSet,
    lines: Vec<Line>,
    contradiction: Option<Line>,
    /// The mine count's slack at the end.
    slack: i32,
}

fn refute(
    clue_set: &ClueSet,
    supposition: &Line,
    depth: u32,
    budget: &mut Budget,
) -> Result<Vec<Line>, Spent> {
    let mut trail = follow(clue_set, supposition, budget)?;
    trail.lines.iter_mut().chain(&mut trail.contradiction).for_each(|line| line.depth = depth);
    let ending = match trail.contradiction {
        Some(line) => vec![line],
        None if depth < MAX_DEPTH => split(&trail.clue_set, depth, budget)?,
        None => return Err(Spent),
    };
    let lines = trim(trail.lines, ending);
    if lines.len() > MAX_LINES { Err(Spent) } else { Ok(lines) }
}

fn follow(clue_set: &ClueSet, supposition: &Line, budget: &mut Budget) -> Result<Trail, Spent> {
    let mut trail =
        Trail { clue_set: clue_set.clone(), lines: Vec::new(), contradiction: None, slack: 0 };
    trail.clue_set.learn(supposition);
    loop {
        budget.spend(10 + 4 * trail.clue_set.clues.len())?;
        trail.contradiction = trail.clue_set.broken_clue();
        if trail.contradiction.is_some() {
            return Ok(trail);
        }
        // Working outward from the supposition keeps the chain short.
        let origin = supposition.findings().next().map_or(Cell::new(0, 0), |(cell, _)| cell);
        let singles = trail.clue_set.clues.iter().filter_map(|&clue| Line::single(clue));
        let mut next =
            singles.min_by_key(|line| line.clues[0].grid.distance(line.clues[0].at, origin));
        if next.is_none() {
            let balances = trail.clue_set.balances(budget)?;
            if let Some((balance, clues)) =
                balances.into_iter().min_by_key(|(balance, _)| balance.slack())
            {
                trail.slack = balance.slack();
                if trail.slack < 0 {
                    trail.contradiction = Some(Line::new(Rule::Miscount(balance), clues));
                    return Ok(trail);
                }
            }
            budget.spend(40 * trail.clue_set.clues.len())?;
            next = Line::pairs(&trail.clue_set.clues).next();
        }
        let Some(line) = next else { return Ok(trail) };
        trail.clue_set.learn(&line);
        trail.lines.push(line);
    }
}

/// Refutes both cases of the cell whose cases come nearest to ending.
fn split(clue_set: &ClueSet, depth: u32, budget: &mut Budget) -> Result<Vec<Line>, Spent> {
    let cases = |cell| {
        [true, false].map(|mine| Line {
            depth,
            ..Line::new(Rule::Case, Vec::new()).concluding([cell], mine)
        })
    };
    let mut tried = Vec::new();
    let mut best = None;
    for cell in clue_set.clues.iter().flat_map(|clue| clue.cells()) {
        if tried.contains(&cell) {
            continue;
        }
        tried.push(cell);
        let mut cost = 0;
        for case in cases(cell) {
            let trail = follow(clue_set, &case, budget)?;
            cost += match trail.contradiction {
                Some(line) => trim(trail.lines, vec![line]).len(),
                None => 1000 * (1 + trail.slack as usize) + 10 * trail.clue_set.clues.len(),
            };
        }
        if best.is_none_or(|(_, least)| cost < least) {
            best = Some((cell, cost));
        }
    }

    let (cell, _) = best.ok_or(Spent)?;
    let mut lines = Vec::new();
    for case in cases(cell) {
        let mut branch = refute(clue_set, &case, depth + 1, budget)?;
        if !leans_on(&branch, &case) {
            branch.iter_mut().for_each(|line| line.depth -= 1);
            return Ok(branch);
        }
        lines.push(case);
        lines.extend(branch);
    }
    Ok(lines)
}

/// Puts before `ending` those of `lines` that it needs.
fn trim(lines: Vec<Line>, mut ending: Vec<Line>) -> Vec<Line> {
    for line in lines.into_iter().rev() {
        if leans_on(&ending, &line) {
            ending.insert(0, line);
        }
    }
    ending
}

fn leans_on(later: &[Line], earlier: &Line) -> bool {
    later.iter().any(|line| {
        let by_count = match line.rule {
            // Running out of mines does not depend on which cells are safe.
            Rule::Miscount(balance) => balance.needed <= balance.left || !earlier.mines.is_empty(),
            _ => false,
        };
        by_count
            || line.premises().any(|premise| earlier.findings().any(|(cell, _)| cell == premise))
    })
}
