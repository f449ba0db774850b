//! The number of mines, which form two runs or more.

use mineshaft_text::Lang;

use crate::logic::Test;
use crate::messages::Messages;
use crate::scope::Scope;
use crate::{Board, Clue};
use super::together::test_of_runs;
use super::{Meaning, Situation, Value};

pub struct Apart;

impl Meaning for Apart {
fn scope(&self, board: &Board, clue: &Clue) -> Option<Scope> {
 clue.ordered_scope(board)
}

fn values(&self, scope: &Scope, mines: &[bool]) -> Vec<Value> {
Vec::from_iter((scope.runs(mines).len() >= 2).then(|| scope.count(mines).into()))
}

fn test(&self, scope: &Scope, value: &Value) -> Test {
test_of_runs(scope, value.number(), |runs| runs >= 2)
}

fn text(&self, value: &Value) -> String {
format!("-{}-", value.number())
}

fn words(&self, lang: Lang) -> [&'static str; 2] {
        [lang.kind_apart(), lang.kind_apart_note()]
    }

    fn phrase(&self, lang: Lang, value: &Value) -> String {
        lang.phrase_apart(value.number())
    }

fn demand(&self, lang: Lang, now: &Situation) -> String {
lang.demand_apart(now.clue, now.value.number())
}
}
