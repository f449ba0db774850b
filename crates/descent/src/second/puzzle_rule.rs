//! The rules that guardians and vaults take from the puzzles.

use mineshaft_engine::clues::{Clue, ClueKind, MineRule, Subject};
use mineshaft_puzzles::reading::Truth;
use mineshaft_rules::{Cell, Layout};

use super::Stream;
use crate::ground::named;

named! {
    /// Two for each act.
    PuzzleRule {
        Pairs = "pairs",
        NoThree = "no_three",
        Runs = "runs",
        Double = "double",
        Liars = "liars",
        LyingPairs = "lying_pairs",
    }
}

/// Says what each safe cell of one floor shows beside a plain number, or in place of one.
pub(super) struct SpecialNumbers {
    truth: Truth,
    seed: u64,
    /// What a silent cell shows. With none, it is rubble.
    of_silent: Option<ClueKind>,
    /// Plain numbers say whether their mines form one run.
    tells_runs: bool,
}

impl PuzzleRule {
    pub fn of_mines(self) -> Option<MineRule> {
        match self {
            PuzzleRule::Pairs | PuzzleRule::LyingPairs => Some(MineRule::Pairs),
            PuzzleRule::NoThree => Some(MineRule::NoThree),
            _ => None,
        }
    }

    fn of_silent_cells(self) -> Option<ClueKind> {
        match self {
            PuzzleRule::Liars | PuzzleRule::LyingPairs => Some(ClueKind::Liar),
            PuzzleRule::Double => Some(ClueKind::Double),
            _ => None,
        }
    }
}

impl SpecialNumbers {
    /// `None` if the floor has only plain numbers and rubble.
    pub fn of(
        layout: &Layout,
        rule: Option<PuzzleRule>,
        has_fork: bool,
        seed: u64,
    ) -> Option<Self> {
        let of_silent = rule.and_then(PuzzleRule::of_silent_cells);
        let tells_runs = has_fork || rule == Some(PuzzleRule::Runs);
        (tells_runs || of_silent.is_some()).then(|| Self {
            truth: Truth::of(layout),
            seed,
            of_silent,
            tells_runs,
        })
    }

    /// For a safe cell. It shows from the start of the game, unless the caller says otherwise.
    pub fn at(&self, layout: &Layout, cell: Cell) -> Option<Clue> {
        let index = layout.grid().index(cell) as u32;
        let subject = Subject::Around(index);
        let kinds = match layout.clue(cell) {
            None => self.of_silent.as_slice(),
            Some(2..) if self.tells_runs => &[ClueKind::Together, ClueKind::Apart],
            Some(_) => &[],
        };
        kinds.iter().find_map(|&kind| {
            let mut values = self.truth.values(&subject, kind);
            // A cell has no face for 0 that is not blank, nor for more than 8.
            values.retain(|value| (1..=8).contains(value));
            let value = Stream::Lies.of(self.seed, index).choose(values.into_iter())?;
            Some(Clue { subject: subject.clone(), kind, value, since: 0 })
        })
    }

    /// Whether a cell, were it silent, would be rubble on a floor that is to have none.
    pub fn would_lack_number(&self, layout: &Layout, cell: Cell) -> bool {
        let subject = Subject::Around(layout.grid().index(cell) as u32);
        let values = self.of_silent.map(|kind| self.truth.values(&subject, kind));
        values.is_some_and(|values| !values.iter().any(|value| (1..=8).contains(value)))
    }
}
