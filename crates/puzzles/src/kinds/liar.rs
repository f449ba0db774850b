//! One more or one less than the number of mines.

use mineshaft_text::Lang;

use crate::logic::Test;
use crate::messages::Messages;
use crate::scope::Scope;
use super::{Meaning, Situation, Value};

pub struct Liar;

impl Meaning for Liar {
fn values(&self, scope: &Scope, mines: &[bool]) -> Vec<Value> {
let count = scope.count(mines);
count.checked_sub(1).into_iter().chain([count + 1]).map(Value::from).collect()
}

fn test(&self, scope: &Scope, value: &Value) -> Test {
let said = value.number();
let next = |&count: &u32, _, is_mine| Some(count + u32::from(is_mine)).filter(|&count| count <= said + 1);
Test::of_steps(scope.slots.len(), 0, next, |count| count.abs_diff(said) == 1)
}

fn emblem(&self) -> &'static str {
"M50 8 92 50 50 92 8 50Z"
}

fn words(&self, lang: Lang) -> [&'static str; 2] {
        [lang.kind_liar(), lang.kind_liar_note()]
    }

    fn phrase(&self, lang: Lang, value: &Value) -> String {
        lang.phrase_liar(value.number())
    }

fn demand(&self, lang: Lang, now: &Situation) -> String {
let found = now.scope.count(&now.mines());
match now.value.number() {
0 => lang.demand_liar_zero(now.clue, found),
said => lang.demand_liar(now.clue, said - 1, said + 1, found),
}
}
}
