//! The number of mines, which form one run.

use mineshaft_text::Lang;

use crate::logic::Test;
use crate::messages::Messages;
use crate::scope::Scope;
use crate::{Board, Clue};
use super::{Meaning, Situation, Value};

pub struct Together;

impl Meaning for Together {
fn scope(&self, board: &Board, clue: &Clue) -> Option<Scope> {
 clue.ordered_scope(board)
}

fn values(&self, scope: &Scope, mines: &[bool]) -> Vec<Value> {
Vec::from_iter((scope.runs(mines).len() <= 1).then(|| scope.count(mines).into()))
}

fn test(&self, scope: &Scope, value: &Value) -> Test {
test_of_runs(scope, value.number(), |runs| runs <= 1)
}

fn text(&self, value: &Value) -> String {
format!("{{{}}}", value.number())
}

fn words(&self, lang: Lang) -> [&'static str; 2] {
        [lang.kind_together(), lang.kind_together_note()]
    }

    fn phrase(&self, lang: Lang, value: &Value) -> String {
        lang.phrase_together(value.number())
    }

fn demand(&self, lang: Lang, now: &Situation) -> String {
lang.demand_together(now.clue, now.value.number())
}
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    mines: u32,
    /// Three stands for any more.
    runs: u32,
    began_with_mine: bool,
    is_in_run: bool,
}

/// For so many mines, in a number of runs that `fits`.
pub(super) fn test_of_runs(scope: &Scope, mines: u32, fits: fn(u32) -> bool) -> Test {
    let next = |tally: &Tally, index: usize, is_mine: bool| {
        let begins_run = is_mine && (!tally.is_in_run || scope.slots[index].is_after_gap);
        let tally = Tally {
            mines: tally.mines + u32::from(is_mine),
            runs: (tally.runs + u32::from(begins_run)).min(3),
            began_with_mine: tally.began_with_mine || scope.is_ring && index == 0 && is_mine,
            is_in_run: is_mine,
        };
        (tally.mines <= mines).then_some(tally)
    };
    Test::of_steps(scope.slots.len(), Tally::default(), next, |tally| {
        let closes_ring = tally.began_with_mine && tally.is_in_run && tally.runs > 1;
        tally.mines == mines && fits(tally.runs - u32::from(closes_ring))
    })
}
