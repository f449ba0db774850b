//! A position made ready for looking ahead: all that is certain is known, and every other cell
//! points to its link of the chain.

use crate::budget::{Budget, Spent};
use crate::count::{Chain, Link, Survey};
use crate::field::{At, Field, State};
use crate::scan::each_index;

/// Cells of one class have the same chance of a mine.
pub type Class = u16;
pub const OPEN: Class = 0;
/// A mine, a silent cell or the border: nothing that could ever show a number.
pub const WALL: Class = 1;
pub const SAFE: Class = 2;
/// Each link has two classes. The second is for its cells beside the one being tried.
pub const FIRST_LINK: Class = 3;

/// A free cell with at most this many unknown neighbours is looked at by itself. The others are
/// only counted.
pub const NOOK: u32 = 4;

pub struct PreparedPosition {
    pub field: Field,
    pub chain: Chain,
    /// For each spot of the field.
    pub classes: Vec<Class>,
    /// The cells that touch no clue.
    pub free: Vec<At>,
    pub free_on_edge: u32,
    /// Cells that are safe but not yet open.
    pub safe: Vec<At>,
    /// The cells beside clues, the safe ones and the nooks.
    pub watched: Vec<At>,
    /// For each region, whether none of its cells touches a free one.
    pub enclosed: Vec<bool>,
}

impl PreparedPosition {
    pub fn new(field: Field) -> Self {
        Self {
            field,
            chain: Chain::default(),
            classes: Vec::new(),
            free: Vec::new(),
            free_on_edge: 0,
            safe: Vec::new(),
            watched: Vec::new(),
            enclosed: Vec::new(),
        }
    }

    /// Learns all that is certain in the field, which some layout must fit. Fails if it is too
    /// large or tangled for the budget.
    pub fn prepare(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        while self.learn_more(budget)? {}
        self.classify();
        Ok(())
    }

    /// Returns whether it found a certain cell that singles and pairs do not. If not, the chain is
    /// that of the field.
    pub fn learn_more(&mut self, budget: &mut Budget) -> Result<bool, Spent> {
        self.field.settle().map_err(|_| Spent)?;
        let survey =
            Survey::of(&self.field, budget).ok().filter(Survey::is_complete).ok_or(Spent)?;
        if self.field.learn_each(survey.certain()) {
            return Ok(true);
        }
        self.chain.rebuild(&survey, budget)?;
        if self.chain.links.iter().all(|link| link.known == State::Unknown) {
            return Ok(false);
        }
        self.classify();
        for link in self.chain.links.iter().filter(|link| link.known != State::Unknown) {
            let cells = cells_of(link, &self.chain, &self.free);
            self.field.learn_each(cells.iter().map(|&at| (at, link.known)));
        }
        Ok(true)
    }

    pub fn classify(&mut self) {
        let free_class = self.free_class();
        self.classes.clear();
        self.classes.extend(self.field.states().map(|state| match state {
            State::Open => OPEN,
            State::Mine | State::Silent | State::Border => WALL,
            State::Safe => SAFE,
            State::Unknown => free_class,
        }));
        for (class, link) in (FIRST_LINK..).step_by(2).zip(&self.chain.links) {
            for &at in &self.chain.cells[link.cells.clone()] {
                self.classes[at as usize] = class;
            }
        }
        self.enclosed.clear();
        self.enclosed.extend(self.chain.links.chunk_by(|a, b| a.region == b.region).map(
            |region| {
                let cells =
                    &self.chain.cells[region[0].cells.start..region[region.len() - 1].cells.end];
                let mut touched = cells.iter().flat_map(|&at| self.field.unknown_around(at));
                !cells.is_empty() && touched.all(|near| self.classes[near as usize] != free_class)
            },
        ));
        self.watched.clone_from(&self.chain.cells);
        self.free.clear();
        self.safe.clear();
        self.free_on_edge = 0;
        each_index(&self.classes, |&class| class == free_class, |at| self.free.push(at as At));
        each_index(&self.classes, |&class| class == SAFE, |at| self.safe.push(at as At));
        for &at in &self.free {
            let neighbours = self.field.count_unknown_around(at);
            self.free_on_edge += u32::from(Self::is_edge(neighbours));
            if neighbours <= NOOK {
                self.watched.push(at);
            }
        }
        self.watched.extend_from_slice(&self.safe);
    }

    pub fn free_class(&self) -> Class {
        FIRST_LINK + 2 * (self.chain.links.len() as Class - 1)
    }

    #[inline]
    pub fn is_free(&self, at: At) -> bool {
        self.classes[at as usize] == self.free_class()
    }

    /// Whether a free cell with this many unknown neighbours lies along the border or known mines.
    pub fn is_edge(neighbours: u32) -> bool {
        matches!(neighbours, 5 | 6)
    }

    /// The index of an unknown cell's link.
    #[inline]
    pub fn link_of(&self, at: At) -> usize {
        usize::from(self.classes[at as usize] - FIRST_LINK) / 2
    }

    /// An unknown cell's chance of a mine.
    #[inline]
    pub fn risk(&self, at: At) -> f32 {
        self.chain.links[self.link_of(at)].risk
    }

    pub fn cells(&self, link: &Link) -> &[At] {
        cells_of(link, &self.chain, &self.free)
    }
}

fn cells_of<'a>(link: &Link, chain: &'a Chain, free: &'a [At]) -> &'a [At] {
    if link.cells.is_empty() { free } else { &chain.cells[link.cells.clone()] }
}
