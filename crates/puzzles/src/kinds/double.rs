//! The number of mines, where one on a dark cell counts twice.

use mineshaft_text::Lang;

use crate::logic::Test;
use crate::messages::Messages;
use crate::scope::Scope;
use super::{Meaning, Situation, Value};

pub struct Double;

impl Meaning for Double {
fn values(&self, scope: &Scope, mines: &[bool]) -> Vec<Value> {
let [dark, light] = scope.count_by_shade(mines);
vec![(2 * dark + light).into()]
}

fn test(&self, scope: &Scope, value: &Value) -> Test {
let next = |&sum: &u32, index: usize, is_mine| {
let weight = 1 + u32::from(scope.slots[index].is_dark);
Some(sum + weight * u32::from(is_mine)).filter(|&sum| sum <= value.number())
};
Test::of_steps(scope.slots.len(), 0, next, |&sum| sum == value.number())
}

fn uses_shades(&self) -> bool {
true
}

fn emblem(&self) -> &'static str {
"M28 78H72M28 87H72"
}

fn words(&self, lang: Lang) -> [&'static str; 2] {
        [lang.kind_double(), lang.kind_double_note()]
    }

    fn phrase(&self, lang: Lang, value: &Value) -> String {
        lang.phrase_double(value.number())
    }

fn demand(&self, lang: Lang, now: &Situation) -> String {
let [dark, light] = now.scope.count_by_shade(&now.mines());
lang.demand_double(now.clue, 2 * dark + light, now.value.number())
}
}
