//! The number of mines.

use mineshaft_text::Lang;

use crate::logic::Test;
use crate::messages::Messages;
use crate::scope::Scope;
use super::{Meaning, Situation, Value};

pub struct Count;

impl Meaning for Count {
fn values(&self, scope: &Scope, mines: &[bool]) -> Vec<Value> {
vec![scope.count(mines).into()]
}

fn test(&self, _: &Scope, value: &Value) -> Test {
Test::Between(value.number(), value.number())
}

fn words(&self, lang: Lang) -> [&'static str; 2] {
        [lang.kind_count(), lang.kind_count_note()]
    }

    fn phrase(&self, lang: Lang, value: &Value) -> String {
        lang.phrase_count(value.number())
    }

fn demand(&self, lang: Lang, now: &Situation) -> String {
let found = now.scope.count(&now.mines());
let open = now.scope.slots.iter().filter(|slot| now.known[slot.place].is_none()).count() as u32;
match now.value.number().checked_sub(found) {
None => lang.demand_count_over(now.clue, found),
Some(0) => lang.demand_count_met(now.clue, found),
Some(needed) if found == 0 => lang.demand_count(now.clue, needed, open),
Some(needed) => lang.demand_count_more(now.clue, needed, open),
}
}
}
