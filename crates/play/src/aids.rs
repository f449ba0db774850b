//! The Hint button's three stages and the odds overlay. An answer to a position that has changed
//! since it was asked for is dropped.

use mineshaft_rules::{Cell, Grid, Move};
use mineshaft_text::Lang;

use crate::Millis;
use crate::advice::{Advice, Mark, Odds, Page};
use crate::face::{Face, Faces};
use crate::geometry::Region;
use crate::jobs::{Job, PackedPosition};
use crate::progress::{Event, Progress};
use crate::session::Session;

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

/// A cell's face, and what the aids draw over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub face: Face,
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
    studying: bool,
}

impl Aids {
    /// For a board that is only looked at: all of a proof's clues and letters at once, over the odds
    /// or, without them, in a spotlight. The steps follow that page.
    pub fn for_study(odds: Option<Odds>, mut advice: Advice, grid: Grid) -> Self {
        let conclusion = |index: &u32| match odds {
            None if advice.safe.contains(index) => Mark::Safe,
            None if advice.mines.contains(index) => Mark::Mine,
            _ => Mark::Undecided,
        };
        let lettered = advice.letters.iter().map(|(index, _)| (*index, conclusion(index)));
        let clues =
            advice.pages.iter().flat_map(|page| &page.marks).filter(|mark| mark.1 == Mark::Clue);
        let marks = lettered.chain(clues.chain(&advice.glance.marks).copied()).collect();
        let studying = odds.is_some() || advice.pages.is_empty();
        advice.pages.insert(0, Page { marks, ..Page::default() });
        let mut aids = Self { advice, overlay: true, odds, studying, ..Self::default() };
        aids.enter(Stage::Page(0), grid);
        aids
    }

    /// Asks for a hint, then explains it, then makes its move.
    pub fn press_hint(&mut self, session: &mut Session, lang: Lang, now: Millis) -> Vec<Event> {
        let (progress, grid) = (session.progress(), session.progress().grid());
        match self.stage {
            Stage::Off if progress.report().is_some() || session.pending().is_some() => {}
            Stage::Off if progress.is_board_over() => {
                self.show(Advice::note(lang.hint(), lang.tip_lives_full()), grid)
            }
            Stage::Off if !progress.is_dealt() => {
                self.show(Advice::note(lang.hint(), lang.hint_first_click()), grid)
            }
            Stage::Off => (self.stage, self.hint_outdated) = (Stage::Thinking, true),
            Stage::Thinking => {}
            Stage::Glance if self.advice.pages.is_empty() => self.close_hint(),
            Stage::Glance => self.turn_to(self.advice.first_page, grid),
            Stage::Page(_) => {
                self.close_hint();
                return make_move(&self.advice, session, now);
            }
        }
        Vec::new()
    }

    pub fn turn_to(&mut self, page: usize, grid: Grid) {
        if page < self.advice.pages.len() {
            self.enter(Stage::Page(page), grid);
        }
    }

    pub fn close_hint(&mut self) {
        (self.stage, self.spotlight) = (Stage::Off, Vec::new());
    }

    pub fn set_overlay(&mut self, on: bool) {
        // A proof's spotlight would hide the odds.
        if on && self.page().is_some() && !self.advice.pages.is_empty() {
            self.close_hint();
        }
        (self.overlay, self.odds, self.odds_outdated) = (on, None, true);
    }

    /// Returns whether the aids now look different.
    pub fn follow(&mut self, event: &Event) -> bool {
        let before = (self.stage, self.odds.is_some());
        match event {
            Event::Marked(_) => self.hint_outdated = true,
            Event::Opened { .. } => {
                self.close_hint();
                self.odds_outdated = true;
            }
            Event::Descended | Event::FloorCleared { .. } | Event::Won | Event::Lost { .. } => {
                self.close_hint();
                self.set_overlay(self.overlay);
            }
            _ => {}
        }
        before != (self.stage, self.odds.is_some())
    }

    /// What to ask the worker next. Ask only when it has answered the job before.
    pub fn next_job(&mut self, progress: &Progress, lang: Lang) -> Option<Job> {
        let view = || PackedPosition::of(&progress.game().position());
        if !progress.is_dealt() || progress.is_board_over() {
            None
        } else if self.stage == Stage::Thinking && std::mem::take(&mut self.hint_outdated) {
            let near = progress.grid().index(progress.focus()) as u32;
            Some(Job::Hint { view: view(), near, lang: lang.tag().into() })
        } else {
            (self.overlay && std::mem::take(&mut self.odds_outdated)).then(|| Job::Odds(view()))
        }
    }

    pub fn take_advice(&mut self, advice: Advice, session: &mut Session, now: Millis) {
        if self.stage == Stage::Thinking && !self.hint_outdated {
            session.mark_assisted(now);
            self.show(advice, session.progress().grid());
        }
    }

    pub fn take_odds(&mut self, odds: Odds, session: &mut Session, now: Millis) {
        if self.overlay && !self.odds_outdated {
            session.mark_assisted(now);
            self.odds = Some(odds);
        }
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
    pub fn marked(&self, grid: Grid) -> Option<Region> {
        Region::around(self.page()?.marks.iter().map(|&(index, _)| grid.cell(index as usize)))
    }

    pub fn has_overlay(&self) -> bool {
        self.overlay
    }

    pub fn odds_are_estimates(&self) -> bool {
        self.odds.as_ref().is_some_and(|odds| !odds.exact)
    }

    pub fn look(&self, progress: &dyn Faces, cell: Cell) -> Look {
        let (face, index) = (progress.face(cell), progress.grid().index(cell));
        let lit = self.spotlight.get(index);
        let (mark, letter) = lit.copied().unwrap_or_default();
        let guess_among_odds = self.advice.pages.is_empty() && self.odds.is_some();
        let in_spotlight = lit.is_some() && !self.studying && !guess_among_odds;
        let odds = self.odds.as_ref().filter(|_| !in_spotlight);
        let percent = odds.map(|odds| odds.percents[index]).filter(|&percent| match face {
            Face::Covered | Face::Question => true,
            Face::Flag => percent < 100,
            _ => false,
        });
        Look { face, percent, mark, letter, dim: in_spotlight && mark.is_none() }
    }

    fn show(&mut self, advice: Advice, grid: Grid) {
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
        for (letter, &(index, _)) in
            (0..=u16::MAX).zip(&self.advice.letters).filter(|_| stage != Stage::Glance)
        {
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

/// Flags the advice's mines and opens its safe cells, whatever marks the player left on them.
fn make_move(advice: &Advice, session: &mut Session, now: Millis) -> Vec<Event> {
    let (grid, mut events) = (session.progress().grid(), Vec::new());
    for cell in advice.mines.iter().map(|&index| grid.cell(index as usize)) {
        while matches!(session.progress().face(cell), Face::Covered | Face::Question) {
            events.extend(session.play(Move::Mark(cell), now));
        }
    }
    for cell in advice.safe.iter().map(|&index| grid.cell(index as usize)) {
        if session.progress().face(cell) == Face::Flag {
            events.extend(session.play(Move::Mark(cell), now));
        }
        events.extend(session.play(Move::Open(cell), now));
    }
    events
}
