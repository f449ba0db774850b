//! The lengths of the runs of mines, in any order.

use mineshaft_text::Lang;

use crate::logic::Test;
use crate::messages::Messages;
use crate::scope::Scope;
use crate::{Board, Clue};
use super::{Meaning, Situation, Value};

pub struct Runs;

impl Meaning for Runs {
fn scope(&self, board: &Board, clue: &Clue) -> Option<Scope> {
 clue.ordered_scope(board)
}

fn values(&self, scope: &Scope, mines: &[bool]) -> Vec<Value> {
vec![Value(scope.runs(mines))]
}

fn test(&self, scope: &Scope, value: &Value) -> Test {
let longest = value.0.last().copied().unwrap_or(0);
let start = Tally { missing: value.0.clone(), first: (!scope.is_ring).then_some(0), length: 0 };
let next = |tally: &Tally, index: usize, is_mine: bool| {
let ends_run = !is_mine || index > 0 && scope.slots[index].is_after_gap;
let mut tally = if ends_run { tally.with_run_ended()? } else { tally.clone() };
tally.length += u32::from(is_mine);
(tally.length <= longest).then_some(tally)
};
Test::of_steps(scope.slots.len(), start, next, |tally| {
let last = tally.length + tally.first.unwrap_or(0);
tally.missing == [last] || last == 0 && tally.missing.is_empty()
})
}

fn text(&self, value: &Value) -> String {
let lengths = Vec::from_iter(value.0.iter().map(u32::to_string));
if lengths.is_empty() { "0".into() } else { lengths.join("·") }
}

fn emblem(&self) -> &'static str {
"M23 23A38 38 0 0 1 77 23M77 77A38 38 0 0 1 23 77"
}

fn words(&self, lang: Lang) -> [&'static str; 2] {
        [lang.kind_runs(), lang.kind_runs_note()]
    }

    fn phrase(&self, lang: Lang, value: &Value) -> String {
        lang.phrase_runs(self.text(value))
    }

fn demand(&self, lang: Lang, now: &Situation) -> String {
lang.demand_runs(now.clue, now.value.0.len() as u32, self.text(now.value))
}
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    /// The runs that are yet to be found.
    missing: Vec<u32>,
    /// A ring's first run, once it has ended. It waits for the last, of which it is a part.
    first: Option<u32>,
    length: u32,
}

impl Tally {
    /// `None` if no such run is missing.
    fn with_run_ended(&self) -> Option<Self> {
        let mut tally = Self { length: 0, ..self.clone() };
        if self.first.is_none() {
            tally.first = Some(self.length);
        } else if self.length > 0 {
            tally.missing.remove(self.missing.iter().position(|&length| length == self.length)?);
        }
        Some(tally)
    }
}
