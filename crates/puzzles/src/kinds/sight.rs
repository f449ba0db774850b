//! The safe cells in view along a row and a column, with the clue's own.

use std::iter::successors;

use mineshaft_text::Lang;

use crate::logic::Test;
use crate::messages::Messages;
use crate::scope::Scope;
use crate::{Board, Clue, Place};
use super::{Meaning, Situation, Value};

pub struct Sight;

impl Meaning for Sight {
fn scope(&self, board: &Board, clue: &Clue) -> Option<Scope> {
let at = clue.at?;
let ray = |offset| successors(board.beside(at, offset), move |&place| board.beside(place, offset));
let rays = [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|offset| ray(offset).map(Some).chain([None]));
Some(Scope::of(board, rays.into_iter().flatten()))
}

fn values(&self, scope: &Scope, mines: &[bool]) -> Vec<Value> {
vec![(1 + in_view(scope, |place| mines[place]).len() as u32).into()]
}

fn test(&self, scope: &Scope, value: &Value) -> Test {
let next = |&(seen, is_blocked): &(u32, bool), index: usize, is_mine: bool| {
let is_blocked = is_mine || is_blocked && !scope.slots[index].is_after_gap;
let seen = seen + u32::from(!is_blocked);
(seen <= value.number()).then_some((seen, is_blocked))
};
Test::of_steps(scope.slots.len(), (1, false), next, |&(seen, _)| seen == value.number())
}

fn counted(&self, scope: &Scope, known: &[Option<bool>]) -> Vec<Place> {
in_view(scope, |place| known[place] == Some(true))
}

fn emblem(&self) -> &'static str {
"M41 17l9-9 9 9M83 41l9 9-9 9M41 83l9 9 9-9M17 41l-9 9 9 9"
}

fn words(&self, lang: Lang) -> [&'static str; 2] {
        [lang.kind_sight(), lang.kind_sight_note()]
    }

    fn phrase(&self, lang: Lang, value: &Value) -> String {
        lang.phrase_sight(value.number())
    }

fn demand(&self, lang: Lang, now: &Situation) -> String {
let least = 1 + in_view(now.scope, |place| now.known[place] != Some(false)).len();
let most = 1 + self.counted(now.scope, now.known).len();
lang.demand_sight(now.clue, now.value.number(), least, most)
}
}

fn in_view(scope: &Scope, blocks: impl Fn(Place) -> bool) -> Vec<Place> {
    let rays = scope.slots.chunk_by(|_, next| !next.is_after_gap);
    rays.flat_map(|ray| ray.iter().map(|slot| slot.place).take_while(|&place| !blocks(place))).collect()
}
