//! The solver's patterns, under names that are ours to store.

use mineshaft_solver::{Hint, Pattern};
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

/// Easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Idea {
    Single,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Subset,
    Overlap,
    MineCount,
    Chain,
    Cases,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Reason {
    pub idea: Idea,
    /// It shows only once known mines are subtracted.
    pub reduced: bool,
}

impl Idea {
    pub const ALL: [Idea; 10] = {
        use Idea::*;
        [Single, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Subset, Overlap, MineCount, Chain, Cases]
    };

    /// All but proof by cases, which makes no short drill. Chains are its first step.
    pub fn drilled() -> impl Iterator<Item = Idea> {
        Self::ALL.into_iter().filter(|&idea| idea != Idea::Cases)
    }

    pub fn nearest_drilled(self) -> Self {
        self.min(Idea::Chain)
    }

    pub fn of(pattern: Pattern) -> Self {
        match pattern {
            Pattern::SingleNumber => Idea::Single,
            Pattern::OneOne => Idea::OneOne,
            Pattern::OneTwo => Idea::OneTwo,
            Pattern::OneTwoOne => Idea::OneTwoOne,
            Pattern::OneTwoTwoOne => Idea::OneTwoTwoOne,
            Pattern::Subset => Idea::Subset,
            Pattern::Overlap => Idea::Overlap,
            Pattern::MineCount => Idea::MineCount,
            Pattern::Chain => Idea::Chain,
            _ => Idea::Cases,
        }
    }

    /// Its name in JSON and in storage.
    pub fn key(self) -> &'static str {
        [
            "single",
            "1-1",
            "1-2",
            "1-2-1",
            "1-2-2-1",
            "subset",
            "overlap",
            "mine_count",
            "chain",
            "cases",
        ][self as usize]
    }

    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Idea::Single => lang.pattern_single(),
            Idea::OneOne => lang.pattern_one_one(),
            Idea::OneTwo => lang.pattern_one_two(),
            Idea::OneTwoOne => lang.pattern_one_two_one(),
            Idea::OneTwoTwoOne => lang.pattern_one_two_two_one(),
            Idea::Subset => lang.pattern_subset(),
            Idea::Overlap => lang.pattern_overlap(),
            Idea::MineCount => lang.pattern_count(),
            Idea::Chain => lang.pattern_chain(),
            Idea::Cases => lang.pattern_cases(),
        }
    }

    /// Whether it has a reduced form.
    pub fn reduces(self) -> bool {
        (Idea::OneOne..=Idea::Overlap).contains(&self)
    }
}

impl Reason {
    pub const SINGLE: Self = Self { idea: Idea::Single, reduced: false };

    pub fn of(hint: &Hint) -> Self {
        Self { idea: Idea::of(hint.pattern()), reduced: hint.is_reduced() }
    }

    pub fn name(self, lang: Lang) -> String {
        if self.reduced {
            lang.pattern_reduced(self.idea.name(lang))
        } else {
            self.idea.name(lang).into()
        }
    }
}
