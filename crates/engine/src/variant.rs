//! The ways in which a game can differ from the classic one. Games are compared only within one.

use mineshaft_rules::{GridKind, Spec};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variant {
    pub grid: GridKind,
    pub rubble: Rubble,
    pub guesses: GuessRule,
}

/// The share of the safe cells that turn out silent, in percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Rubble(u8);

/// What decides a guess. Variant names are stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GuessRule {
    #[default]
    Chance,
    /// A forced guess survives.
    Mercy,
    /// A forced guess survives, and any other loses.
    Strict,
}

impl Rubble {
    pub const NONE: Self = Self(0);
    /// With more, too few numbers are left to prove a board.
    pub const MAX_PERCENT: u8 = 50;

    pub const fn new(percent: u8) -> Option<Self> {
        if percent <= Self::MAX_PERCENT { Some(Self(percent)) } else { None }
    }

    pub fn percent(self) -> u8 {
        self.0
    }

    /// How many cells that is on a board, to the nearest.
    pub fn cells(self, board: Spec) -> u32 {
        (board.safe_cells() * u32::from(self.0) + 50) / 100
    }
}

impl TryFrom<u8> for Rubble {
    type Error = &'static str;

    fn try_from(percent: u8) -> Result<Self, Self::Error> {
        Self::new(percent).ok_or("too much rubble")
    }
}

impl GuessRule {
    pub const ALL: [Self; 3] = [Self::Chance, Self::Mercy, Self::Strict];

    pub fn name(self) -> &'static str {
        ["chance", "mercy", "strict"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.name() == name)
    }
}
