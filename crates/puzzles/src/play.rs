//! A puzzle in a player's hands. It has no clock and no luck.

use std::collections::{BTreeMap, BTreeSet};

use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

use crate::logic::{Answer, Source};
use crate::proof::{Explanation, Hint, Names};
use crate::{Budget, Finding, Kind, Place, Position, Puzzle, Rule, Solving};

pub struct Game {
    puzzle: Puzzle,
    solving: Solving,
    work: Work,
}

/// All that the player has done. This is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub settled: Vec<Place>,
    /// A bit for each colour.
    pub pencil: BTreeMap<Place, u8>,
    /// Whether each is supposed to be a mine.
    pub supposed: BTreeMap<Place, bool>,
    pub slips: u32,
    pub hints: u32,
    /// The cells that have been refused since the last move. Each counts only once.
    refused: BTreeSet<Place>,
    /// Whether there has been a hint since the last move.
    has_hint: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    Made,
    /// Nothing was certain, so the cell now shows what it is.
    Guessed {
        was_right: bool,
    },
    /// With a layout in which the move is wrong.
    Slip(Vec<bool>),
}

/// What the suppositions contradict.
#[derive(Default)]
pub struct Clash {
    pub clues: Vec<usize>,
    pub rules: BTreeSet<Rule>,
}

impl Work {
    /// Its slips and hints stay.
    pub fn restarted(&self) -> Self {
        Self { slips: self.slips, hints: self.hints, ..Self::default() }
    }
}

impl Game {
    /// Whatever in `work` does not fit the puzzle is dropped.
    pub fn new(puzzle: Puzzle, mut work: Work) -> Self {
        let mut solving = Solving::of(&puzzle);
        work.settled.retain(|&place| puzzle.board.is_cell(place));
        work.settled.iter().for_each(|&place| solving.reveal(place));
        let is_unknown = |place: &Place| solving.position().known().get(*place) == Some(&None);
        work.pencil.retain(|place, _| is_unknown(place));
        work.supposed.retain(|place, _| is_unknown(place));
        Self { puzzle, solving, work }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn position(&self) -> &Position {
        self.solving.position()
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    pub fn is_unknown(&self, place: Place) -> bool {
        self.position().known()[place].is_none()
    }

    /// `None` if the cell is known already.
    pub fn make(&mut self, claim: Finding) -> Option<Ruling> {
        if !self.is_unknown(claim.place) {
            return None;
        }
        let mut budget = Budget::MOVE;
        let ruling = match self.position().counterexample(claim, &mut budget) {
            Answer::Impossible => Ruling::Made,
            Answer::Layout(layout) if self.position().has_certain_cell(&mut budget) => {
                self.work.slips += u32::from(self.work.refused.insert(claim.place));
                return Some(Ruling::Slip(layout));
            }
            _ => Ruling::Guessed { was_right: self.puzzle.mines[claim.place] == claim.is_mine },
        };
        self.settle(claim.place);
        Some(ruling)
    }

    /// Digs the rest of a plain count's cells, if all its mines are marked. Returns whether there were any.
    pub fn chord(&mut self, index: usize) -> bool {
        let clue = &self.puzzle.clues[index];
        let known = self.position().known();
        let mut cells = clue.counted(&self.puzzle.board, known);
        let marked = cells.iter().filter(|&&place| known[place] == Some(true)).count();
        let is_met =
            clue.kind == Kind::Count && self.shows(index) && marked as u32 == clue.value.number();
        cells.retain(|&place| is_met && known[place].is_none());
        cells.iter().for_each(|&place| self.settle(place));
        !cells.is_empty()
    }

    pub fn shows(&self, clue: usize) -> bool {
        self.puzzle.clues[clue].at.is_none_or(|place| !self.is_unknown(place))
    }

    pub fn hint(&mut self, lang: Lang) -> Option<(Hint, Explanation)> {
        let hint = self.position().hint(&mut { Budget::HINT })?;
        self.work.hints += u32::from(!std::mem::replace(&mut self.work.has_hint, true));
        let words = hint.explain(
            self.position(),
            &self.puzzle.board,
            &self.puzzle.clues,
            lang,
            Names::Letters,
        );
        Some((hint, words))
    }

    pub fn follow(&mut self, hint: &Hint) {
        hint.findings.iter().for_each(|finding| self.settle(finding.place));
    }

    pub fn toggle_pencil(&mut self, place: Place, colour: u8) {
        if self.is_unknown(place) {
            *self.work.pencil.entry(place).or_default() ^= 1 << colour;
            self.work.pencil.retain(|_, colours| *colours != 0);
        }
    }

    /// The same again takes it back.
    pub fn toggle_supposition(&mut self, Finding { place, is_mine }: Finding) {
        if self.is_unknown(place) && self.work.supposed.remove(&place) != Some(is_mine) {
            self.work.supposed.insert(place, is_mine);
        }
    }

    pub fn take_back_suppositions(&mut self) {
        self.work.supposed.clear();
    }

    pub fn clash(&self) -> Clash {
        let mut clash = Clash::default();
        if self.work.supposed.is_empty() {
            return clash;
        }
        let mut known = self.position().known().to_vec();
        self.work.supposed.iter().for_each(|(&place, &is_mine)| known[place] = Some(is_mine));
        for constraint in self.position().constraints.iter().filter(|part| part.is_broken(&known)) {
            match constraint.source {
                Source::Clue(index) => clash.clues.push(index),
                Source::Rule(rule) => _ = clash.rules.insert(rule),
            }
        }
        clash
    }

    fn settle(&mut self, place: Place) {
        self.solving.reveal(place);
        self.work.settled.push(place);
        self.work.pencil.remove(&place);
        self.work.supposed.remove(&place);
        self.work.refused.clear();
        self.work.has_hint = false;
    }
}
