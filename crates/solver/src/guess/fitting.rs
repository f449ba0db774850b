//! Turns games into examples for `cargo xtask fit`. An example is a position just after a move,
//! and its target is what the strategy made of that game a little later.

use mineshaft_rules::{Cell, Layout, Rng};

use super::Effort;
pub use super::estimate::*;
pub use super::features::{BOARD_FEATURES, CELL_FEATURES};
use super::lanes::Lanes;
use super::memory::{Key, Memory};
use super::prepared::PreparedPosition;
use super::round::{Round, Stop};
use super::search::{Choice, Search};
use crate::budget::Budget;
use crate::field::{At, State};

/// Features are stored as whole numbers of this unit.
pub const UNIT: f32 = 1.0 / 8192.0;
/// At each guess, this many other candidates are drawn and played too.
const DETOURS: usize = 4;
/// The share of a target that comes from further down the same game.
const FORESIGHT: f32 = 0.4;
/// With fewer bits of layouts, a game is left to the endgame search.
const FEWEST_BITS: f32 = 5.0;

/// The noisier its target, the less an example weighs.
const STUCK_WEIGHT: f32 = 1.5;
const FLOWING_WEIGHT: f32 = 0.5;

pub struct Example {
    pub cells: Box<[[u16; CELL_FEATURES]]>,
    pub board: [u16; BOARD_FEATURES],
    pub target: f32,
    pub weight: f32,
}

pub struct Gatherer<'a> {
    pub examples: Vec<Example>,
    pub rng: Rng,
    search: Search<'a>,
    memory: Memory,
}

impl<'a> Gatherer<'a> {
    pub fn new(weights: &'a Weights, rng: Rng) -> Self {
        Self { examples: Vec::new(), rng, search: Search::new(weights), memory: Memory::default() }
    }

    pub fn play(&mut self, layout: &Layout, start: Cell) {
        let mut round = Round::new(layout, start);
        let [mut prepared, mut next] =
            [(); 2].map(|()| PreparedPosition::new(round.dig.field.clone()));
        let mut choice =
            (round.advance(&mut prepared) == Stop::Stuck).then(|| self.choose(&mut prepared));
        while let Some(Choice { at, .. }) = choice
            && prepared.chain.log2_layouts > FEWEST_BITS
        {
            self.search.budget = Budget::default();
            let prospects = self.search.rank(&mut prepared, &Effort::TEACHER);
            let mut tried = vec![at];
            for _ in 0..DETOURS {
                let other = prospects[self.rng.below(prospects.len() as u32) as usize].at;
                if !tried.contains(&other) {
                    tried.push(other);
                    self.follow(&mut round, [&mut prepared, &mut next], other, false);
                }
            }
            choice = self.follow(&mut round, [&mut prepared, &mut next], at, true);
            std::mem::swap(&mut prepared, &mut next);
        }
    }

    fn choose(&mut self, prepared: &mut PreparedPosition) -> Choice {
        self.search.budget = Budget::default();
        self.memory
            .recall(Key::of(&prepared.field), || self.search.choose(prepared, &Effort::TEACHER))
    }

    /// Guesses in the first position and plays on in the second: for a few cells, or in ever longer
    /// strides up to the next guess, which it returns.
    fn follow(
        &mut self,
        round: &mut Round,
        [prepared, next]: [&mut PreparedPosition; 2],
        at: At,
        to_next_guess: bool,
    ) -> Option<Choice> {
        round.dig.field.reset_to(&prepared.field);
        round.dig.opened_up_to = 0;
        if !round.guess(at) {
            return None;
        }
        let mut line = Vec::new();
        let mut stride = 6 + self.rng.below(20);
        let mut example = self.example(round, prepared, at).0;
        let choice = loop {
            match stride_on(round, next, stride) {
                Some(Stop::Tangled) => return None,
                Some(stop) => {
                    let choice = (stop == Stop::Stuck).then(|| self.choose(next));
                    line.push((example, choice.map_or(1.0, |choice| choice.value)));
                    break choice;
                }
                None => {
                    let safe = *self.rng.choose(next.safe.iter())?;
                    let (later, value) = self.example(round, next, safe);
                    line.push((example, value));
                    if !to_next_guess {
                        break None;
                    }
                    example = later.map(|later| Example { weight: FLOWING_WEIGHT, ..later });
                    stride = (stride * 3).min(120);
                }
            }
        };
        let mut target = line.last()?.1;
        for (example, value) in line.into_iter().rev() {
            target = value + (target - value) * FORESIGHT;
            self.examples.extend(example.map(|example| Example { target, ..example }));
        }
        choice
    }

    /// The position once this safe cell is open, unless that is won; and the move's estimated value.
    fn example(
        &mut self,
        round: &Round,
        prepared: &mut PreparedPosition,
        at: At,
    ) -> (Option<Example>, f32) {
        let value = self.search.look.at(prepared, at).value;
        let features = &self.search.look.features;
        let lane =
            prepared.field.unknown_around(at).filter(|&near| round.dig.is_mine(near)).count();
        let pack = |lanes: Lanes| (lanes.0[lane] / UNIT + 0.5) as u16;
        let example = (features.won.0.get(lane) == Some(&0.0)).then(|| Example {
            cells: features.cells(lane).map(|cell| cell.map(pack)).collect(),
            board: features.board.map(pack),
            target: 0.0,
            weight: if features.useful.0[lane] == 0.0 { STUCK_WEIGHT } else { 1.0 },
        });
        (example, value)
    }
}

/// Opens up to `cells` safe cells, the earliest found first. `None` if more are left, and then the
/// position is prepared.
fn stride_on(round: &mut Round, prepared: &mut PreparedPosition, mut cells: u32) -> Option<Stop> {
    loop {
        let dig = &mut round.dig;
        let Some(finding) = dig.field.trail.get(dig.opened_up_to).copied() else {
            let _ = dig.field.settle();
            if dig.opened_up_to == dig.field.trail.len()
                && let Some(stop) = round.think(prepared)
            {
                return Some(stop);
            }
            continue;
        };
        if dig.field.state(finding.at) == State::Safe {
            if cells == 0 {
                let _ = dig.field.settle();
                prepared.field.reset_to(&dig.field);
                return prepared.prepare(&mut Budget::default()).err().map(|_| Stop::Tangled);
            }
            cells -= 1;
            dig.open(finding.at);
        }
        dig.opened_up_to += 1;
    }
}
