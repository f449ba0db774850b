//! Chooses which clues a puzzle keeps, and which cells are given.

use mineshaft_rules::Rng;

use super::{Difficulty, Preference, shuffled};
use crate::solving::Compiled;
use crate::{Finding, Place, Puzzle, Solving};

/// A board of this many cells gets the whole search, and a larger one less of it.
const USUAL_CELLS: usize = 49;

pub struct Chooser<'a> {
    compiled: &'a Compiled<'a>,
    difficulty: Difficulty,
    rng: &'a mut Rng,
    choice: Choice,
}

#[derive(Clone)]
struct Choice {
    has_clue: Vec<bool>,
    given: Vec<Place>,
}

/// The stops of a player who reads two clues together, and supposes only when that fails.
#[derive(Default)]
struct Effort {
    stops: u32,
    suppositions: u32,
}

impl<'a> Chooser<'a> {
    pub fn new(compiled: &'a Compiled<'a>, difficulty: Difficulty, rng: &'a mut Rng) -> Self {
        let choice =
            Choice { has_clue: vec![true; compiled.puzzle.clues.len()], given: Vec::new() };
        Self { compiled, difficulty, rng, choice }
    }

    pub fn choose(mut self, preference: Option<&Preference>) -> Puzzle {
        self.give_until_fair();
        self.take_away();
        self.improve(preference);
        let full = self.compiled.puzzle;
        let kept = full.clues.iter().zip(&self.choice.has_clue).filter(|(_, is_kept)| **is_kept);
        Puzzle {
            clues: kept.map(|(clue, _)| clue.clone()).collect(),
            given: self.choice.given.into_iter().collect(),
            ..full.clone()
        }
    }

    fn give_until_fair(&mut self) {
        let mines = &self.compiled.puzzle.mines;
        let mut solving = self.start(&self.choice);
        while self.play(&mut solving).is_none() {
            let unknown = Vec::from_iter(solving.position().unknown());
            let safe = self.rng.choose(unknown.iter().copied().filter(|&place| !mines[place]));
            let place = safe.unwrap_or(unknown[0]);
            self.choice.given.push(place);
            solving.reveal(place);
        }
    }

    fn take_away(&mut self) {
        for place in self.choice.given.clone() {
            let mut choice = self.choice.clone();
            choice.given.retain(|&other| other != place);
            self.take_if_fair(choice);
        }
        let clues = &self.compiled.puzzle.clues;
        let mut order = shuffled(0..clues.len(), self.rng);
        // Lines and regions go last, so that they are needed.
        order.sort_by_key(|&index| clues[index].at.is_none());
        let share = if self.difficulty == Difficulty::Easy { order.len() / 2 } else { order.len() };
        for index in order.into_iter().take(share.min(self.scaled(300))) {
            let mut choice = self.choice.clone();
            choice.has_clue[index] = false;
            self.take_if_fair(choice);
        }
    }

    /// Tries small changes, and keeps each that leaves the puzzle fair and no duller.
    fn improve(&mut self, preference: Option<&Preference>) {
        let cells = self.compiled.puzzle.board.cells().count() as u32;
        let (enough, tries) = match (preference, self.difficulty) {
            (Some(preference), _) => (preference.enough, preference.tries),
            (None, Difficulty::Easy) => (cells.div_ceil(16), self.scaled(100)),
            (None, Difficulty::Medium) => (cells.div_ceil(6), self.scaled(100)),
            (None, Difficulty::Hard) => (cells / 2, self.scaled(250)),
        };
        let mut best = self.score(&self.choice, preference).unwrap_or(0);
        for tried in 0..tries {
            // Mines that lag behind in a long search seldom catch up.
            let is_behind = preference.is_some()
                && u64::from(best).pow(4) * (tries as u64)
                    < u64::from(enough).pow(4) * tried as u64;
            if best >= enough || is_behind {
                return;
            }
            let choice = self.changed();
            let is_smaller = choice.given.len() <= self.choice.given.len();
            if let Some(score) = self
                .score(&choice, preference)
                .filter(|&score| score > best || score == best && is_smaller)
            {
                best = score;
                self.choice = choice;
            }
        }
    }

    /// It moves a clue or a given cell, or adds or drops one.
    fn changed(&mut self) -> Choice {
        let mut choice = self.choice.clone();
        let puzzle = self.compiled.puzzle;
        let clue_that = |is_kept: bool, rng: &mut Rng| {
            rng.choose(
                (0..puzzle.clues.len()).filter(|&index| self.choice.has_clue[index] == is_kept),
            )
        };
        let dropped = clue_that(true, self.rng);
        let added = clue_that(false, self.rng);
        let kind_of_change = self.rng.below(8);
        if let (Some(index), 0..=4) = (dropped, kind_of_change) {
            choice.has_clue[index] = false;
        }
        if let (Some(index), 2..=5) = (added, kind_of_change) {
            choice.has_clue[index] = true;
        }
        if kind_of_change >= 6 && !choice.given.is_empty() {
            choice.given.remove(self.rng.below(choice.given.len() as u32) as usize);
        }
        if kind_of_change == 4 || kind_of_change == 7 {
            let place = if kind_of_change == 4 { added } else { dropped }
                .and_then(|index| puzzle.clues[index].at);
            choice.given.extend(place.filter(|place| !self.choice.given.contains(place)));
        }
        choice
    }

    fn score(&self, choice: &Choice, preference: Option<&Preference>) -> Option<u32> {
        let effort = self.effort(choice)?;
        Some(preference.map_or(effort.stops + effort.suppositions, |preference| {
            (preference.score)(self.start(choice))
        }))
    }

    fn take_if_fair(&mut self, choice: Choice) {
        if self.effort(&choice).is_some() {
            self.choice = choice;
        }
    }

    /// `None` if it is not fair at this difficulty, or has lost its total or all of some kind of clue.
    fn effort(&self, choice: &Choice) -> Option<Effort> {
        let clues = &self.compiled.puzzle.clues;
        let sort = |index: usize| {
            (
                clues[index].kind,
                clues[index].at.is_some(),
                clues[index].cells.is_some(),
                clues[index].colour.is_some(),
            )
        };
        let mut kept =
            Vec::from_iter((0..clues.len()).filter(|&index| choice.has_clue[index]).map(sort));
        kept.sort_unstable();
        kept.dedup();
        if (0..clues.len()).any(|index| !kept.contains(&sort(index))) {
            return None;
        }
        self.play(&mut self.start(choice))
    }

    fn start(&self, choice: &Choice) -> Solving {
        self.compiled.start(choice.given.iter().copied(), |index| choice.has_clue[index])
    }

    /// `None` if it gets stuck.
    fn play(&self, solving: &mut Solving) -> Option<Effort> {
        let rounds = [0, 2, 4][self.difficulty as usize];
        let mut effort = Effort::default();
        loop {
            solving.follow_single_clues();
            let position = solving.position();
            if position.is_solved() {
                return Some(effort);
            }
            effort.stops += 1;
            let mut places =
                Vec::from_iter(position.settled_by_two().iter().map(|finding| finding.place));
            if places.is_empty() && rounds > 0 {
                effort.suppositions += 1;
                // Only what is wrong can be refuted.
                let wrong =
                    |place: Place| Finding { place, is_mine: !self.compiled.puzzle.mines[place] };
                places.extend(
                    position.unknown().filter(|&place| position.refutes(wrong(place), rounds)),
                );
            }
            if places.is_empty() {
                return None;
            }
            places.into_iter().for_each(|place| solving.reveal(place));
        }
    }

    fn scaled(&self, tries: usize) -> usize {
        tries * USUAL_CELLS / self.compiled.puzzle.board.area().max(USUAL_CELLS)
    }
}
