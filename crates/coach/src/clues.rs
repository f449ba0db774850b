//! Reasoning with the clues that a board has beside its numbers. The puzzles' solver does it.

use mineshaft_engine::clues::Clues;
use mineshaft_puzzles::proof::{self, Chain};
use mineshaft_puzzles::reading::Reading;
use mineshaft_puzzles::{Budget, Finding};
use mineshaft_rules::{Cell, Position, Tile};
use mineshaft_solver::analyze;
use mineshaft_text::Lang;

use crate::advice::{Advice, Mark, Odds, Page};
use crate::messages::Messages;

/// A larger board is read by its numbers alone, which are enough to finish it.
const MOST_CELLS: u32 = 4_000;

pub struct WithClues<'a> {
    position: &'a Position,
    reading: Reading,
}

impl<'a> WithClues<'a> {
    /// `None` if the numbers are all that is to be read.
    pub fn of(position: &'a Position, clues: &Clues) -> Option<Self> {
        let is_read = !clues.is_empty() && position.grid().area() <= MOST_CELLS;
        is_read.then(|| Self {
            position,
            reading: Reading::of(position, clues).with_total(position.mines()),
        })
    }

    /// Whether a cell is a mine, if that is certain.
    pub fn settle(&self, cell: Cell) -> Option<bool> {
        self.reading.settle(cell, &mut { Budget::MOVE })
    }

    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.certain().into_iter().filter(|&(_, is_mine)| !is_mine).map(|(cell, _)| cell)
    }

    /// The easiest safe cell, unless a flag stands on one.
    pub fn hint(mut self, near: Cell, lang: Lang) -> Option<Advice> {
        let mut wrong_flag = None;
        for (cell, is_mine) in self.certain() {
            match self.position.tile(cell) {
                Tile::Flag if is_mine => self.reading.learn(cell, true),
                Tile::Flag => wrong_flag = wrong_flag.or(Some(cell)),
                _ => {}
            }
        }
        let budget = &mut { Budget::HINT };
        let (chain, glance) = match wrong_flag {
            Some(flag) => (self.reading.prove(flag, false, budget)?, lang.hint_glance_wrong_flag()),
            None => (self.reading.prove_safe_cell(near, budget)?, lang.hint_glance_clues()),
        };
        Some(self.advice(&chain, glance, lang))
    }

    pub fn prove(&self, cell: Cell, lang: Lang) -> Option<Advice> {
        let chain = self.reading.prove(cell, self.settle(cell)?, &mut { Budget::HINT })?;
        Some(self.advice(&chain, lang.hint_glance_clues(), lang))
    }

    /// What is certain is exact. The rest is what the plain numbers then make of it.
    pub fn odds(&self) -> Option<Odds> {
        let grid = self.position.grid();
        let certain = self.certain();
        let mut settled = self.position.clone();
        for &(cell, is_mine) in &certain {
            if is_mine { settled.set(cell, Tile::Exploded) } else { settled.set_silent(cell) }
        }
        let analysis = analyze(&settled, mineshaft_solver::Budget::default()).ok()?;
        let mut percents = Odds::from_analysis(&settled, &analysis).percents;
        for (cell, is_mine) in certain {
            percents[grid.index(cell)] = if is_mine { 100 } else { 0 };
        }
        Some(Odds { exact: percents.iter().all(|percent| matches!(percent, 0 | 100)), percents })
    }

    fn certain(&self) -> Vec<(Cell, bool)> {
        self.reading.certain(&mut { Budget::HINT })
    }

    fn advice(&self, chain: &Chain, glance: &str, lang: Lang) -> Advice {
        let explanation = self.reading.explain(chain, lang);
        let pages = Vec::from_iter(explanation.pages.iter().map(|page| self.page(page)));
        let unsettled = pages.iter().flat_map(|page| &page.marks).map(|&(index, mark)| {
            (index, if mark == Mark::Clue { Mark::Clue } else { Mark::Undecided })
        });
        let found = |is_mine: bool| {
            let findings = chain.findings().iter().filter(|found| found.is_mine == is_mine);
            findings.map(|found| found.place as u32).collect()
        };
        let letters = explanation.cell_letters.into_iter();
        Advice {
            title: explanation.title.into(),
            glance: Page { text: glance.into(), supposed: false, marks: unsettled.collect() },
            conclusion: explanation.conclusion,
            pages,
            first_page: 0,
            letters: letters.map(|(place, letter)| (place as u32, letter)).collect(),
            safe: found(false),
            mines: found(true),
        }
    }

    fn page(&self, page: &proof::Page) -> Page {
        let grid = self.position.grid();
        let undecided = page.cells.iter().map(|&place| (place, Mark::Undecided));
        let found = page.findings.iter().map(|&Finding { place, is_mine }| {
            (place, if is_mine { Mark::Mine } else { Mark::Safe })
        });
        let clues = page.clues.iter().filter_map(|&clue| self.reading.cell_of_clue(clue));
        let marks = undecided.chain(found).chain(clues.map(|cell| (grid.index(cell), Mark::Clue)));
        Page {
            text: page.text.clone(),
            supposed: page.is_supposed,
            marks: marks.map(|(place, mark)| (place as u32, mark)).collect(),
        }
    }
}
