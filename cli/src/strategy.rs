//! The solver's choices, as arguments.

use clap::ValueEnum;
use mineshaft_engine::variant::GuessRule;
use mineshaft_solver::{FirstClick, Strength};
use serde::Serialize;

#[derive(Clone, Copy, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StrengthName {
    /// One move ahead
    Fast,
    /// Wins more, for about ten times the work
    Best,
    /// Wins a little more, for ten times the work again
    Max,
}

#[derive(Clone, Copy, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstClickName {
    /// It is no mine: the classic rule
    Safe,
    /// It shows a zero
    Opening,
}

/// In the order of [`GuessRule::ALL`].
#[derive(Clone, Copy, ValueEnum)]
pub enum GuessRuleName {
    /// Luck: the classic rule
    Chance,
    /// A forced guess survives
    Mercy,
    /// A forced guess survives, and any other loses
    Strict,
}

impl GuessRuleName {
    pub fn rule(self) -> GuessRule {
        GuessRule::ALL[self as usize]
    }
}

impl StrengthName {
    pub fn name(self) -> &'static str {
        ["fast", "best", "max"][self as usize]
    }

    pub fn strength(self) -> Strength {
        match self {
            Self::Fast => Strength::Fast,
            Self::Best => Strength::Best,
            Self::Max => Strength::Max,
        }
    }
}

impl FirstClickName {
    pub fn rule(self) -> FirstClick {
        match self {
            Self::Safe => FirstClick::Safe,
            Self::Opening => FirstClick::Opening,
        }
    }
}
