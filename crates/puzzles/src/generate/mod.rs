//! Makes fair puzzles.
//!
//! What a seed makes depends only on which cells are certain, and by which of the solver's simple kinds of
//! reasoning. The daily puzzle relies on that.

mod choice;
mod clues;
mod layout;
mod order;

use mineshaft_rules::Rng;
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

use self::choice::Chooser;
pub use self::order::Order;
use crate::messages::Messages;
use crate::solving::Compiled;
use crate::{Board, Kind, Puzzle, Rule, Solving, Tiling};

const LONGEST_SIDE: usize = 16;
const ATTEMPTS: usize = 40;

#[derive(Clone, Debug)]
pub struct Recipe {
    pub board: Board,
    /// For the cells' own clues. With none, they are plain counts.
    pub kinds: Vec<Kind>,
    pub rules: Vec<Rule>,
    pub extras: Vec<Extra>,
    pub difficulty: Difficulty,
}

/// Clues beside those of the safe cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Extra {
    Total,
    Lines,
    Regions,
    OnMines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// Two clues at a time are enough, and some clues are to spare.
    Easy,
    /// It may take a short supposition.
    Medium,
    /// It takes longer ones.
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Size,
    RulesNeedSquares,
    /// No mines fit the rules, or no puzzle used every kind of clue.
    NotFound,
    OverBudget,
}

/// What a longer search may prefer to the difficulty's own measure. It is given only fair puzzles.
pub struct Preference<'a> {
    pub score: &'a dyn Fn(Solving) -> u32,
    pub enough: u32,
    pub tries: usize,
}

impl Recipe {
    pub fn generate(&self, seed: u64) -> Result<Puzzle, Refusal> {
        self.generate_with(seed, None)
    }

    pub fn generate_with(
        &self,
        seed: u64,
        preference: Option<&Preference>,
    ) -> Result<Puzzle, Refusal> {
        if !self.rules.is_empty() && self.board.tiling() != Tiling::SQUARE {
            return Err(Refusal::RulesNeedSquares);
        }
        let mut rng = Rng::new(seed);
        for _ in 0..ATTEMPTS {
            let mines = layout::lay(&self.board, &self.rules, &mut rng)?;
            let mut full =
                Puzzle { rules: self.rules.clone(), ..Puzzle::new(self.board.clone(), mines) };
            full.rules.sort_unstable();
            full.rules.dedup();
            full.clues = clues::all_possible(&full, self, &mut rng);
            let has_kind =
                |&kind: &Kind| full.clues.iter().any(|clue| clue.kind == kind && !clue.is_total());
            if full.mine_count() == 0
                || full.mine_count() == full.board.cells().count()
                || !self.kinds.iter().all(has_kind)
            {
                continue;
            }
            let compiled = Compiled::of(&full);
            let puzzle = Chooser::new(&compiled, self.difficulty, &mut rng).choose(preference);
            if 2 * puzzle.given.len() <= puzzle.board.cells().count() {
                return Ok(puzzle);
            }
        }
        Err(Refusal::NotFound)
    }
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.name().eq_ignore_ascii_case(name))
    }
}

impl Refusal {
    pub fn explain(self, lang: Lang) -> String {
        match self {
            Refusal::Size => lang.refusal_size(LONGEST_SIDE),
            Refusal::RulesNeedSquares => lang.fault_rule_needs_squares().into(),
            Refusal::NotFound => lang.refusal_not_found().into(),
            Refusal::OverBudget => lang.refusal_over_budget().into(),
        }
    }
}

fn shuffled<T>(items: impl IntoIterator<Item = T>, rng: &mut Rng) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    for index in 1..items.len() {
        items.swap(index, rng.below(index as u32 + 1) as usize);
    }
    items
}
