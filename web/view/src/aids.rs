//! The Hint button's three stages and the odds overlay. An answer to a position that has changed
//! since it was asked for is dropped.

use mineshaft_coach::advice::{Advice, Mark, Odds, Page};
use mineshaft_engine::act::Event;
use mineshaft_engine::face::{Face, Faces};
use mineshaft_rules::{Cell, Grid};

use crate::geometry::CellRange;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Off,
    Thinking,
    /// The clues are lit.
    Glance,
    /// This page of the proof is shown.
    Page(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Hint,
    Odds,
}

/// A cell's face, and what the aids draw over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellDisplay {
    pub face: Face,
    /// What the board's scenery [adds](mineshaft_engine::face::Scenery::decoration) to it, or 0.
    pub decoration: u32,
    pub is_safe_start: bool,
    pub percent: Option<u8>,
    pub mark: Option<Mark>,
    /// An index into the advice's letters.
    pub letter: Option<u16>,
    /// Outside the hint's spotlight.
    pub dim: bool,
}

#[derive(Default)]
pub struct Aids {
    stage: Stage,
    advice: Advice,
    /// For each cell, its mark and letter on the current page. Empty if it has no marks.
    spotlight: Vec<(Option<Mark>, Option<u16>)>,
    overlay: bool,
    odds: Option<Odds>,
    /// Whether the position differs from the one last sent for each.
    hint_outdated: bool,
    odds_outdated: bool,
    /// Marks show with no spotlight, and so beside the odds.
    explaining: bool,
    /// It is marked until a cell opens.
    pub safe_start: Option<Cell>,
}

impl Aids {
    /// For a board that is only looked at: all of a proof's clues and letters at once, over the odds
    /// or, without them, in a spotlight. The steps follow that page.
    pub fn for_explanation(odds: Option<Odds>, mut advice: Advice, grid: Grid) -> Self {
        let conclusion = |index: &u32| match odds {
            None if advice.safe.contains(index) => Mark::Safe,
            None if advice.mines.contains(index) => Mark::Mine,
            _ => Mark::Undecided,
        };
        let lettered = advice.letters.iter().map(|(index, _)| (*index, conclusion(index)));
        let clues =
            advice.pages.iter().flat_map(|page| &page.marks).filter(|mark| mark.1 == Mark::Clue);
        let marks = lettered.chain(clues.chain(&advice.glance.marks).copied()).collect();
        let explaining = odds.is_some() || advice.pages.is_empty();
        advice.pages.insert(0, Page { marks, ..Page::default() });
        let mut aids = Self { advice, overlay: true, odds, explaining, ..Self::default() };
        aids.enter(Stage::Page(0), grid);
        aids
    }

    /// A proof's marks and letters on a board that stays in full view.
    pub fn for_loss(advice: Advice, grid: Grid) -> Self {
        Self { explaining: true, overlay: false, ..Self::for_explanation(None, advice, grid) }
    }

    pub fn start_thinking(&mut self) {
        self.stage = Stage::Thinking;
        self.hint_outdated = true;
    }

    pub fn turn_to(&mut self, page: usize, grid: Grid) {
        if page < self.advice.pages.len() {
            self.enter(Stage::Page(page), grid);
        }
    }

    pub fn close_hint(&mut self) {
        self.stage = Stage::Off;
        self.spotlight = Vec::new();
    }

    pub fn set_overlay(&mut self, on: bool) {
        // A proof's spotlight would hide the odds.
        if on && self.page().is_some() && !self.advice.pages.is_empty() {
            self.close_hint();
        }
        self.overlay = on;
        self.odds = None;
        self.odds_outdated = true;
    }

    /// Returns whether the aids now look different.
    pub fn follow(&mut self, event: &Event) -> bool {
        let before = (self.stage, self.odds.is_some(), self.safe_start);
        match event {
            Event::Marked(_) => self.hint_outdated = true,
            Event::Opened { .. } => {
                self.close_hint();
                self.odds_outdated = true;
                self.safe_start = None;
            }
            // It may have added a clue.
            Event::OfMode(_) => self.odds_outdated = true,
            Event::LeftFloor
            | Event::Descended
            | Event::FloorCleared { .. }
            | Event::Won
            | Event::Lost { .. } => {
                self.close_hint();
                self.set_overlay(self.overlay);
            }
            _ => {}
        }
        before != (self.stage, self.odds.is_some(), self.safe_start)
    }

    /// What to ask the worker next. Ask only when it has answered the request before.
    pub fn next_need(&mut self) -> Option<Need> {
        if self.stage == Stage::Thinking && std::mem::take(&mut self.hint_outdated) {
            Some(Need::Hint)
        } else {
            (self.overlay && std::mem::take(&mut self.odds_outdated)).then_some(Need::Odds)
        }
    }

    /// Returns whether the advice was still wanted, and so is shown.
    pub fn take_advice(&mut self, advice: Advice, grid: Grid) -> bool {
        let is_wanted = self.stage == Stage::Thinking && !self.hint_outdated;
        if is_wanted {
            self.show(advice, grid);
        }
        is_wanted
    }

    /// Returns whether the odds were still wanted, and so are shown.
    pub fn take_odds(&mut self, odds: Odds) -> bool {
        let is_wanted = self.overlay && !self.odds_outdated;
        if is_wanted {
            self.odds = Some(odds);
        }
        is_wanted
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    pub fn page(&self) -> Option<&Page> {
        match self.stage {
            Stage::Off | Stage::Thinking => None,
            Stage::Glance => Some(&self.advice.glance),
            Stage::Page(page) => self.advice.pages.get(page),
        }
    }

    /// The cells that the current page marks.
    pub fn marked(&self, grid: Grid) -> Option<CellRange> {
        let mut cells = self.page()?.marks.iter().map(|&(index, _)| grid.cell(index as usize));
        CellRange::around_nearest(grid, &mut cells)
    }

    /// Those, and the cells that the advice settles.
    pub fn concerned(&self, grid: Grid) -> Option<CellRange> {
        let marked = self.page()?.marks.iter().map(|(index, _)| index);
        let cells = marked.chain(&self.advice.safe).chain(&self.advice.mines);
        CellRange::around_nearest(grid, &mut cells.map(|&index| grid.cell(index as usize)))
    }

    pub fn has_overlay(&self) -> bool {
        self.overlay
    }

    /// Whether the odds show a cell of `board` to be safe. `None` until they are there.
    pub fn odds_show_safe_cell(&self, board: &dyn Faces) -> Option<bool> {
        let mut cells = board.grid().cells().zip(&self.odds.as_ref()?.percents);
        Some(cells.any(|(cell, &percent)| percent == 0 && !board.face(cell).is_opened()))
    }

    pub fn odds_are_estimates(&self) -> bool {
        self.odds.as_ref().is_some_and(|odds| !odds.exact)
    }

    pub fn display(&self, board: &dyn Faces, cell: Cell) -> CellDisplay {
        let face = board.face(cell);
        let index = board.grid().index(cell);
        let lit = self.spotlight.get(index);
        let (mark, letter) = lit.copied().unwrap_or_default();
        let guess_among_odds = self.advice.pages.is_empty() && self.odds.is_some();
        let in_spotlight = lit.is_some() && !self.explaining && !guess_among_odds;
        let odds = if in_spotlight { None } else { self.odds.as_ref() };
        let percent = odds.map(|odds| odds.percents[index]).filter(|&percent| match face {
            Face::Covered | Face::Question => percent != Odds::NONE,
            Face::Flag => percent < 100,
            _ => false,
        });
        CellDisplay {
            face,
            decoration: board.scenery().map_or(0, |scenery| scenery.decoration(cell, face)),
            is_safe_start: self.safe_start == Some(cell),
            percent,
            mark,
            letter,
            dim: in_spotlight && mark.is_none(),
        }
    }

    pub fn show(&mut self, advice: Advice, grid: Grid) {
        self.advice = advice;
        self.enter(Stage::Glance, grid);
    }

    fn enter(&mut self, stage: Stage, grid: Grid) {
        self.stage = stage;
        let marks = self.page().map_or(&[][..], |page| &page.marks);
        let mut spotlight =
            vec![(None, None); if marks.is_empty() { 0 } else { grid.area() as usize }];
        for &(index, mark) in marks {
            spotlight[index as usize].0 = Some(mark);
        }
        let letters = if stage == Stage::Glance { &[] } else { &self.advice.letters[..] };
        for (letter, &(index, _)) in (0..=u16::MAX).zip(letters) {
            // The conclusion stands above every page, so its cells keep their letters.
            let concluded = self.advice.safe.contains(&index);
            if let Some(lit) =
                spotlight.get_mut(index as usize).filter(|lit| lit.0.is_some() || concluded)
            {
                lit.1 = Some(letter);
            }
        }
        self.spotlight = spotlight;
    }
}
