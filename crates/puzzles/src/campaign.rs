//! The campaign. `cargo xtask campaign` chooses its puzzles.

use mineshaft_text::Lang;

use crate::formats::json;
use crate::generate::Extra;
use crate::messages::Messages;
use crate::{Kind, Puzzle, Rule};

pub const PUZZLES_IN_A_CHAPTER: usize = 10;
const PUZZLES: &str = include_str!("campaign.jsonl");

pub struct Chapter {
    /// Stored progress names it.
    pub key: &'static str,
    pub idea: Idea,
    title: fn(Lang) -> &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Idea {
    Overlaps,
    Extra(Extra),
    Kinds(&'static [Kind]),
    Rule(Rule),
}

/// A puzzle's place in the whole campaign, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage(usize);

pub const CHAPTERS: [Chapter; 13] = [
    Chapter { key: "overlaps", idea: Idea::Overlaps, title: Lang::chapter_overlaps },
    Chapter { key: "lines", idea: Idea::Extra(Extra::Lines), title: Lang::chapter_lines },
    Chapter { key: "regions", idea: Idea::Extra(Extra::Regions), title: Lang::chapter_regions },
    Chapter {
        key: "together",
        idea: Idea::Kinds(&[Kind::Together, Kind::Apart]),
        title: Lang::chapter_together,
    },
    Chapter {
        key: "every_square",
        idea: Idea::Rule(Rule::EverySquare),
        title: Lang::chapter_every_square,
    },
    Chapter { key: "double", idea: Idea::Kinds(&[Kind::Double]), title: Lang::chapter_double },
    Chapter { key: "no_three", idea: Idea::Rule(Rule::NoThree), title: Lang::chapter_no_three },
    Chapter { key: "sight", idea: Idea::Kinds(&[Kind::Sight]), title: Lang::chapter_sight },
    Chapter { key: "liar", idea: Idea::Kinds(&[Kind::Liar]), title: Lang::chapter_liar },
    Chapter { key: "pairs", idea: Idea::Rule(Rule::Pairs), title: Lang::chapter_pairs },
    Chapter { key: "runs", idea: Idea::Kinds(&[Kind::Runs]), title: Lang::chapter_runs },
    Chapter {
        key: "difference",
        idea: Idea::Kinds(&[Kind::Difference]),
        title: Lang::chapter_difference,
    },
    Chapter { key: "connected", idea: Idea::Rule(Rule::Connected), title: Lang::chapter_connected },
];

impl Chapter {
    pub fn title(&self, lang: Lang) -> &'static str {
        (self.title)(lang)
    }

    /// A few sentences that teach its idea.
    pub fn lesson(&self, lang: Lang) -> Vec<&'static str> {
        match self.idea {
            Idea::Overlaps => vec![lang.lesson_overlaps()],
            Idea::Extra(Extra::Lines) => vec![lang.lesson_lines()],
            Idea::Extra(_) => vec![lang.lesson_regions()],
            Idea::Kinds(kinds) => kinds.iter().map(|kind| kind.explanation(lang)).collect(),
            Idea::Rule(rule) => vec![rule.explanation(lang)],
        }
    }
}

impl Stage {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CHAPTERS.len() * PUZZLES_IN_A_CHAPTER).map(Self)
    }

    pub fn with_key(key: &str) -> Option<Self> {
        Self::all().find(|stage| stage.key() == key)
    }

    /// Such as `lines-3`.
    pub fn key(self) -> String {
        format!("{}-{}", self.chapter().key, self.numbers()[1])
    }

    /// Its chapter's, and its own in that, from 1.
    pub fn numbers(self) -> [usize; 2] {
        [self.0 / PUZZLES_IN_A_CHAPTER + 1, self.0 % PUZZLES_IN_A_CHAPTER + 1]
    }

    /// Such as `2-3`.
    pub fn name(self) -> String {
        let [chapter, number] = self.numbers();
        format!("{chapter}-{number}")
    }

    pub fn chapter(self) -> &'static Chapter {
        &CHAPTERS[self.0 / PUZZLES_IN_A_CHAPTER]
    }

    pub fn puzzle(self) -> Puzzle {
        let line = PUZZLES.lines().nth(self.0).expect("each stage has a line");
        json::read(line).expect("the campaign is sound")
    }
}
