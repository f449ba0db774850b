//! The solver's choices, as arguments.

use clap::ValueEnum;
use mineshaft_solver::{FirstClick, Strength};
use serde::Serialize;

#[derive(Clone, Copy, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StrengthName {
    /// One move ahead
    Fast,
    /// Wins more, for about ten times the work
    Best,
}

#[derive(Clone, Copy, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstClickName {
    /// It is no mine: the classic rule
    Safe,
    /// It shows a zero
    Opening,
}

impl StrengthName {
    pub fn strength(self) -> Strength {
        match self {
            Self::Fast => Strength::Fast,
            Self::Best => Strength::Best,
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
