//! Lays mines that obey the rules. Each cell in turn gets what chance wishes for it, if some layout still
//! allows that.

use std::rc::Rc;

use mineshaft_rules::Rng;

use super::{Refusal, shuffled};
use crate::logic::{Answer, Search};
use crate::{Board, Budget, Finding, Position, Rule};

const PERCENT_OF_MINES: u32 = 36;

pub fn lay(board: &Board, rules: &[Rule], rng: &mut Rng) -> Result<Vec<bool>, Refusal> {
    let known =
        Vec::from_iter((0..board.area()).map(|place| (!board.is_cell(place)).then_some(false)));
    let mut position = Position::new(known.clone());
    rules
        .iter()
        .flat_map(|rule| rule.constraints(board))
        .for_each(|part| position.add(Rc::new(part)));
    let cells = shuffled(board.cells(), rng);
    let mut search = Search::new(&position, &known, &cells);
    let mut budget = Budget::WHOLE_PUZZLE;
    let mut layout_with = |chosen: &[Finding]| match search.layout(chosen, &mut budget) {
        Answer::Layout(layout) => Ok(Some(layout)),
        Answer::Impossible => Ok(None),
        Answer::OverBudget => Err(Refusal::OverBudget),
    };
    let mut layout = layout_with(&[])?.ok_or(Refusal::NotFound)?;
    let mut chosen = Vec::new();
    for place in cells {
        let wish = Finding { place, is_mine: rng.below(100) < PERCENT_OF_MINES };
        if layout[place] != wish.is_mine {
            layout = layout_with(&[&chosen[..], &[wish]].concat())?.unwrap_or(layout);
        }
        chosen.push(Finding { place, is_mine: layout[place] });
    }
    Ok(layout)
}
