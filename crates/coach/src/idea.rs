//! The solver's patterns, under names that are ours to store.

use crate::messages::Messages;
use mineshaft_solver::{Hint, Language, Pattern};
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
    /// A clue or a rule beside the plain numbers. It has no lesson and no drill.
    OtherClues,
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
    pub fn drilled() -> impl Iterator<Item = Idea> + Clone {
        Self::ALL.into_iter().filter(|&idea| idea != Idea::Cases)
    }

    pub fn nearest_drilled(self) -> Self {
        self.min(Idea::Chain)
    }

    pub fn of(pattern: Pattern) -> Self {
        Self::ALL.into_iter().find(|idea| idea.pattern() == pattern).unwrap_or(Idea::Cases)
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
            "other_clues",
        ][self as usize]
    }

    pub fn name(self, lang: Lang) -> String {
        Reason { idea: self, reduced: false }.name(lang)
    }

    fn pattern(self) -> Pattern {
        match self {
            Idea::Single => Pattern::SingleNumber,
            Idea::OneOne => Pattern::OneOne,
            Idea::OneTwo => Pattern::OneTwo,
            Idea::OneTwoOne => Pattern::OneTwoOne,
            Idea::OneTwoTwoOne => Pattern::OneTwoTwoOne,
            Idea::Subset => Pattern::Subset,
            Idea::Overlap => Pattern::Overlap,
            Idea::MineCount => Pattern::MineCount,
            Idea::Chain => Pattern::Chain,
            Idea::Cases | Idea::OtherClues => Pattern::Cases,
        }
    }

    /// About what its positions are rated.
    pub fn usual_rating(self) -> u32 {
        match self {
            Idea::Single => 600,
            Idea::OneOne => 1_100,
            Idea::OneTwoOne | Idea::OneTwoTwoOne | Idea::Subset => 1_200,
            Idea::OneTwo => 1_300,
            Idea::Overlap => 1_400,
            Idea::MineCount => 1_600,
            Idea::Chain | Idea::Cases | Idea::OtherClues => 1_700,
        }
    }

    /// One sentence on how to see it.
    pub fn advice(self, lang: Lang) -> &'static str {
        match self {
            Idea::Single => lang.advice_single(),
            Idea::OneOne => lang.advice_one_one(),
            Idea::OneTwo => lang.advice_one_two(),
            Idea::OneTwoOne => lang.advice_one_two_one(),
            Idea::OneTwoTwoOne => lang.advice_one_two_two_one(),
            Idea::Subset => lang.advice_subset(),
            Idea::Overlap => lang.advice_overlap(),
            Idea::MineCount => lang.advice_mine_count(),
            Idea::Chain | Idea::Cases | Idea::OtherClues => lang.advice_chain(),
        }
    }
}

impl Reason {
    pub const SINGLE: Self = Self { idea: Idea::Single, reduced: false };
    pub const OTHER_CLUES: Self = Self { idea: Idea::OtherClues, reduced: false };

    pub fn of(hint: &Hint) -> Self {
        Self { idea: Idea::of(hint.pattern()), reduced: hint.is_reduced() }
    }

    pub fn name(self, lang: Lang) -> String {
        if self == Self::OTHER_CLUES {
            return lang.idea_other_clues().into();
        }
        self.idea.pattern().name(self.reduced, Language::of_tag(lang.tag()))
    }
}
