use std::fmt;

use mineshaft_rules::{Cell, Position};

use crate::budget::Budget;
use crate::count::clashing_core;
use crate::language::Language;
use crate::messages::Messages;
use crate::proof::Clue;

/// Why no layout fits a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Impossible {
    /// These numbers cannot all be right, and none of them can be left out. If the budget ran out
    /// first, they only show where the clash lies.
    Clash(Vec<Cell>),
    /// The numbers need more mines than the position has.
    TooFewMines {
        /// The position's mine count.
        mines: u32,
        /// A lower bound on the mines of any layout.
        least: u32,
    },
    /// The covered cells cannot hold all the mines.
    TooManyMines {
        /// The position's mine count.
        mines: u32,
        /// An upper bound on the mines of any layout.
        most: u32,
    },
    /// Layouts exist with fewer mines and with more, but none with this many.
    NoLayoutWith(u32),
}

impl Impossible {
    /// The cause in words.
    pub fn explain(&self, language: Language) -> String {
        let lang = language.catalogue();
        match *self {
            Impossible::Clash(ref cells) => {
                let places = crate::proof::list(lang, cells.iter().map(Cell::to_string).collect());
                lang.impossible_clash(cells.len() as u32, places)
            }
            Impossible::TooFewMines { mines, least } => lang.impossible_too_few(mines, least),
            Impossible::TooManyMines { mines, most } => lang.impossible_too_many(mines, most),
            Impossible::NoLayoutWith(mines) => lang.impossible_gap(mines),
        }
    }
}

/// Narrows a clash down to a few numbers, searching outward from the suspects.
pub(crate) fn clash_among(
    position: &Position,
    suspects: Vec<Cell>,
    mut budget: Budget,
) -> Vec<Cell> {
    let grid = position.grid();
    let all = grid.cells().filter_map(|cell| Clue::at(position, cell));
    let mut clues: Vec<Clue> = all.filter(|clue| clue.size() > 0 || clue.need() != 0).collect();
    clues.sort_by_cached_key(|clue| grid.distance(clue.at, suspects[0]));
    let constraints: Vec<_> = clues.iter().map(|clue| clue.constraint()).collect();
    let mut cells = match clashing_core(&constraints, &mut budget) {
        Ok(Some(core)) => core.into_iter().map(|index| clues[index].at).collect(),
        _ => suspects,
    };
    cells.sort_by_cached_key(|&cell| grid.index(cell) as u32);
    cells
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(Language::English))
    }
}

impl std::error::Error for Impossible {}
