//! The difference between the mines on dark cells and on light ones.

use mineshaft_text::Lang;

use crate::logic::Test;
use crate::messages::Messages;
use crate::scope::Scope;
use super::{Meaning, Situation, Value};

pub struct Difference;

impl Meaning for Difference {
fn values(&self, scope: &Scope, mines: &[bool]) -> Vec<Value> {
let [dark, light] = scope.count_by_shade(mines);
vec![dark.abs_diff(light).into()]
}

fn test(&self, scope: &Scope, value: &Value) -> Test {
let next = |&lead: &i32, index: usize, is_mine| {
Some(lead + i32::from(is_mine) * if scope.slots[index].is_dark { 1 } else { -1 })
};
Test::of_steps(scope.slots.len(), 0, next, |lead| lead.unsigned_abs() == value.number())
}

fn uses_shades(&self) -> bool {
true
}

fn emblem(&self) -> &'static str {
"M50 6 94 80H6Z"
}

fn words(&self, lang: Lang) -> [&'static str; 2] {
        [lang.kind_difference(), lang.kind_difference_note()]
    }

    fn phrase(&self, lang: Lang, value: &Value) -> String {
        lang.phrase_difference(value.number())
    }

fn demand(&self, lang: Lang, now: &Situation) -> String {
let [dark, light] = now.scope.count_by_shade(&now.mines());
lang.demand_difference(now.clue, now.value.number(), dark, light)
}
}
