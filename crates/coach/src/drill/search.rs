//! Finds a position of a given difficulty by playing random games. A Rush's link names only a seed, so
//! what this finds for a seed may change only with a new edition of Rush.

use mineshaft_rules::{Cell, Game, KeepClear, Layout, Move, Position, Rng, Spec, Status, Tile};
use mineshaft_solver::internal::Reasoner;
use mineshaft_solver::{Analysis, Budget, Grade, Hint, analyze};
use serde::{Deserialize, Serialize};

use super::difficulty::{self, Difficulty, EASIEST, HARDEST};
use crate::idea::{Idea, Reason};

const MOST_GAMES: u32 = 50_000;
/// A position may be this far from the wanted rating, and a point further with each game that had none.
const TOLERANCE: u32 = 25;
/// It counts as this much further, if it has the pattern of the position before it.
const SAME_PATTERN: u32 = 120;
/// So does one of the mine count, with which nearly every game ends.
const MINE_COUNT: u32 = 60;
/// No position of a single number is rated higher.
const HARDEST_SINGLE: u32 = 1_000;
const FEWEST_COVERED: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wanted {
    pub rating: u32,
    /// `None` takes any pattern.
    pub idea: Option<Idea>,
    /// That of the position before it, whose proof it must not repeat.
    pub after: Option<Difficulty>,
}

struct Search<'a> {
    wanted: &'a Wanted,
    /// The nearest so far, with how far it is.
    best: Option<(u32, Position, Difficulty)>,
}

/// A moment of a random game at which there is one thing to find. Any flags stand on the mines that
/// single numbers prove.
pub fn find(wanted: &Wanted, rng: &mut Rng) -> Option<(Position, Difficulty)> {
    let mut search = Search { wanted, best: None };
    for games in 0..MOST_GAMES {
        search.play(new_game(wanted.rating, rng)?, rng);
        let tolerance = TOLERANCE + games;
        if let Some((_, position, difficulty)) = search.best.take_if(|best| best.0 <= tolerance) {
            return Some((position, difficulty));
        }
    }
    None
}

/// From 7x7 with one mine in seven to 12x12 with more than one in five. Squares face every way alike.
fn new_game(rating: u32, rng: &mut Rng) -> Option<Game> {
    let scale = |least: u32, most: u32| {
        least + (most - least) * (rating.clamp(EASIEST, HARDEST) - EASIEST) / (HARDEST - EASIEST)
    };
    let side = scale(7, 13).min(12);
    let mines = side * side * (scale(12, 20) + rng.below(5)) / 100;
    let spec = Spec::new(side, side, mines).ok()?;
    let start = rng.choose(spec.grid().cells())?;
    let mut game = Game::new(Layout::deal(spec, KeepClear::Opening(start), rng));
    game.apply(Move::Open(start));
    Some(game)
}

impl Search<'_> {
    fn play(&mut self, mut game: Game, rng: &mut Rng) -> Option<()> {
        let wants_singles = match self.wanted.idea {
            Some(idea) => idea == Idea::Single,
            None => self.wanted.rating <= HARDEST_SINGLE,
        };
        while game.status() == Status::Playing {
            flag_crowded(&mut game);
            let position = game.position();
            if chord_all(&mut game) {
                if wants_singles {
                    self.consider(&without_flags(&position));
                    self.consider(&position);
                }
                continue;
            }
            let mut safe = self.consider(&position)?;
            if safe.is_empty() {
                safe.push(lucky_guess(&game, rng)?);
            }
            safe.into_iter().for_each(|cell| drop(game.apply(Move::Open(cell))));
        }
        Some(())
    }

    /// Gives its safe cells, or `None` if they cannot be worked out.
    fn consider(&mut self, position: &Position) -> Option<Vec<Cell>> {
        let analysis = analyze(position, Budget::default()).ok().filter(Analysis::is_exact)?;
        if !analysis.safe().is_empty() {
            let hint = analysis.hint(None)?;
            let distance = self.distance(position, &hint);
            let is_nearer =
                |&distance: &u32| self.best.as_ref().is_none_or(|best| distance < best.0);
            if let Some(distance) = distance.filter(is_nearer)
                && has_one_thing_to_find(position, analysis.safe(), &hint)
            {
                let difficulty = Difficulty::with_proof(position, &hint);
                if !self.wanted.after.as_ref().is_some_and(|last| difficulty.has_proof_of(last)) {
                    self.best = Some((distance, position.clone(), difficulty));
                }
            }
        }
        Some(analysis.safe().into())
    }

    /// `None` if its pattern will not do.
    fn distance(&self, position: &Position, hint: &Hint) -> Option<u32> {
        let idea = Reason::of(hint).idea;
        let distance = difficulty::rating(position, hint).abs_diff(self.wanted.rating);
        let is_repeated = self.wanted.after.as_ref().is_some_and(|last| last.reason.idea == idea);
        match self.wanted.idea {
            Some(wanted) => (idea == wanted).then_some(distance),
            None if idea == Idea::Cases => None,
            None if is_repeated => Some(distance + SAME_PATTERN),
            None if idea == Idea::MineCount => Some(distance + MINE_COUNT),
            None => Some(distance),
        }
    }
}

/// Whether every safe cell follows from this proof, and a blind dig would seldom hit one.
fn has_one_thing_to_find(position: &Position, safe: &[Cell], hint: &Hint) -> bool {
    let idea = Reason::of(hint).idea;
    let covered =
        position.grid().cells().filter(|&cell| position.tile(cell) == Tile::Covered).count();
    // The mine count always frees many cells at once.
    let most_safe = if idea == Idea::MineCount { covered / 2 } else { covered / 3 };
    if covered < FEWEST_COVERED || safe.len() > most_safe {
        return false;
    }
    if idea == Idea::Single {
        return safe == hint.safe();
    }
    let mut reasoner = Reasoner::new(position);
    hint.safe().iter().for_each(|&cell| reasoner.learn(cell, false));
    hint.mines().iter().for_each(|&cell| reasoner.learn(cell, true));
    reasoner.safe_cells(Grade::Gentle) == safe
}

fn without_flags(position: &Position) -> Position {
    let mut bare = position.clone();
    for cell in position.grid().cells().filter(|&cell| position.tile(cell) == Tile::Flag) {
        bare.set(cell, Tile::Covered);
    }
    bare
}

fn flag_crowded(game: &mut Game) {
    let grid = game.grid();
    for cell in grid.cells() {
        let Tile::Open(number @ 1..) = game.tile(cell) else { continue };
        let unopened = grid.neighbours(cell).filter(|&near| !game.tile(near).is_opened());
        if unopened.count() == usize::from(number) {
            for near in grid.neighbours(cell) {
                if game.tile(near) == Tile::Covered {
                    game.apply(Move::Mark(near));
                }
            }
        }
    }
}

/// Returns whether anything opened.
fn chord_all(game: &mut Game) -> bool {
    let before = game.opened();
    game.grid().cells().for_each(|cell| drop(game.apply(Move::Chord(cell))));
    game.opened() > before
}

fn lucky_guess(game: &Game, rng: &mut Rng) -> Option<Cell> {
    let grid = game.grid();
    let is_lucky = |&cell: &Cell| {
        game.tile(cell) == Tile::Covered
            && !game.layout().is_mine(cell)
            && grid.neighbours(cell).any(|near| game.tile(near).is_opened())
    };
    rng.choose(grid.cells().filter(is_lucky))
}
