//! The lines that proofs are made of, and the rules that give one line each.

use mineshaft_rules::{Cell, GridKind};

use super::clue::Clue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Each clue needs all its unknown cells.
    Crowded,
    /// The clue has all its mines.
    Full,
    /// The first clue needs so many more than the second that its own cells are mines, and the
    /// second's own cells safe.
    Pair,
    /// The clues share no cells, and what they leave of the mine count settles all other cells.
    Count(Balance),
    /// Opens a refutation.
    Suppose,
    /// Opens one of two cases.
    Case,
    /// The clue cannot be met.
    Broken,
    /// The clues share no cells, and leave the other cells too many mines or too few.
    Miscount(Balance),
    /// Closes a refutation.
    Refuted,
    /// Stands in for more cases than anyone would read.
    Enumerated { with_count: bool },
}

/// The mine count, set against some clues that share no cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Balance {
    pub total: u32,
    /// The mines that are not yet known.
    pub left: i32,
    /// The mines that the clues need.
    pub needed: i32,
    /// The unknown cells that none of the clues touches.
    pub elsewhere: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub rule: Rule,
    /// As they stood before this line.
    pub clues: Vec<Clue>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    /// The suppositions that enclose it.
    pub depth: u32,
}

impl Line {
    pub fn new(rule: Rule, clues: Vec<Clue>) -> Self {
        Self { rule, clues, safe: Vec::new(), mines: Vec::new(), depth: 0 }
    }

    pub fn concluding(mut self, cells: impl IntoIterator<Item = Cell>, mine: bool) -> Self {
        if mine { &mut self.mines } else { &mut self.safe }.extend(cells);
        self
    }

    pub fn single(clue: Clue) -> Option<Self> {
        let rule = match clue.need() {
            _ if clue.size() == 0 => return None,
            0 => Rule::Full,
            need if need == clue.size() => Rule::Crowded,
            _ => return None,
        };
        Some(Self::new(rule, vec![clue]).concluding(clue.cells(), rule == Rule::Crowded))
    }

    pub fn pair(more: Clue, less: Clue) -> Option<Self> {
        let own = |clue: Clue, other: Clue| clue.cells().filter(move |&cell| !other.touches(cell));
        let surplus = own(more, less).count() as i32;
        let applies = surplus == more.need() - less.need() && surplus < more.size();
        (applies && (surplus > 0 || own(less, more).next().is_some())).then(|| {
            let line = Self::new(Rule::Pair, vec![more, less]);
            line.concluding(own(more, less), true).concluding(own(less, more), false)
        })
    }

    /// Every pair's line. The clues must be in reading order.
    pub fn pairs(clues: &[Clue]) -> impl Iterator<Item = Line> {
        clues.iter().flat_map(move |&more| {
            let at = more.at;
            let reach = more.reach();
            let grid = more.grid;
            let span = move |place: u32, side: u32| {
                let wraps =
                    grid.kind() == GridKind::Torus && (place < reach || place + reach >= side);
                if wraps { (0, side) } else { (place.saturating_sub(reach), place + reach) }
            };
            let (left, right) = span(at.x, grid.width());
            let (top, bottom) = span(at.y, grid.height());
            (top..=bottom).flat_map(move |y| {
                let from = clues.partition_point(|clue| (clue.at.y, clue.at.x) < (y, left));
                let near = clues[from..]
                    .iter()
                    .take_while(move |clue| clue.at.y == y && clue.at.x <= right);
                near.filter_map(move |&less| Self::pair(more, less))
            })
        })
    }

    /// What it concludes or supposes, and whether each is a mine.
    pub fn findings(&self) -> impl Iterator<Item = (Cell, bool)> {
        self.safe
            .iter()
            .map(|&cell| (cell, false))
            .chain(self.mines.iter().map(|&cell| (cell, true)))
    }

    /// The cells around its clues that it takes as known.
    pub fn premises(&self) -> impl Iterator<Item = Cell> {
        self.clues.iter().flat_map(|clue| clue.known_mines().chain(clue.known_safe()))
    }

    /// If so, it also takes every other known cell as known.
    pub fn uses_mine_count(&self) -> bool {
        matches!(
            self.rule,
            Rule::Count(_) | Rule::Miscount(_) | Rule::Enumerated { with_count: true }
        )
    }

    /// Tells the clues what this line found.
    pub fn teach(&self, clues: &mut [Clue]) {
        for (cell, mine) in self.findings() {
            clues.iter_mut().for_each(|clue| clue.learn(cell, mine));
        }
    }
}
