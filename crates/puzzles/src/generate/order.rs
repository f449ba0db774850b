//! What a player or a program asks of a fresh puzzle.

use serde::{Deserialize, Serialize};

use super::{Difficulty, Extra, LONGEST_SIDE, Recipe, Refusal};
use crate::{Board, Kind, Rule, Tiling};

/// This is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub kinds: Vec<Kind>,
    pub rules: Vec<Rule>,
    pub extras: Vec<Extra>,
    pub size: [usize; 2],
    pub is_hex: bool,
    pub difficulty: Difficulty,
}

impl Default for Order {
    fn default() -> Self {
        Self {
            kinds: Vec::new(),
            rules: Vec::new(),
            extras: vec![Extra::Total],
            size: [6, 6],
            is_hex: false,
            difficulty: Difficulty::Medium,
        }
    }
}

impl Order {
    pub fn recipe(self) -> Result<Recipe, Refusal> {
        let Self { mut kinds, rules, extras, size, is_hex, difficulty } = self;
        if !size.iter().all(|side| (2..=LONGEST_SIDE).contains(side)) {
            return Err(Refusal::Size);
        }
        kinds.sort_unstable();
        kinds.dedup();
        let board =
            Board::full(if is_hex { Tiling::HEX } else { Tiling::SQUARE }, size[0], size[1])
                .ok_or(Refusal::Size)?;
        Ok(Recipe { board, kinds, rules, extras, difficulty })
    }
}
