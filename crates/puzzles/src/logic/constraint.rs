//! One clue, or a rule at one place, read by itself.

use super::diagram::{ACCEPT, Diagram, Entry};
use super::{Finding, Graph, Known};
use crate::{Place, Rule};

/// A set of numbers of mines, with a bit for each.
pub type Counts = u64;

#[derive(Debug)]
pub struct Constraint {
    pub source: Source,
    pub cells: Vec<Place>,
    pub test: Test,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// By its index in the puzzle.
    Clue(usize),
    Rule(Rule),
}

#[derive(Debug)]
pub enum Test {
    /// The least and the most mines.
    Between(u32, u32),
    Diagram(Diagram),
    Connected(Graph),
    /// It is too large to reason about.
    Unread,
}

/// Some unknown cells, and the numbers of mines that other clues allow among them.
#[derive(Clone, Debug)]
pub struct Share {
    pub cells: Vec<Place>,
    pub counts: Counts,
}

/// The mines that a plain count still needs.
pub struct Need {
    pub least: i32,
    pub most: i32,
    pub unknown: i32,
}

impl Share {
    pub const NONE: Self = Self { cells: Vec::new(), counts: 1 };
    pub const MOST_CELLS: usize = 62;

    /// Whether it rules out any number.
    pub fn tells(&self) -> bool {
        self.counts.count_ones() as usize <= self.cells.len()
    }

    /// The two have no cell in common.
    pub fn plus(&self, other: &Self) -> Self {
        let sums = numbers(other.counts).fold(0, |sums, count| sums | self.counts << count);
        Self { cells: [&self.cells[..], &other.cells].concat(), counts: sums }
    }

    pub fn numbers(&self) -> impl Iterator<Item = i32> + use<> {
        numbers(self.counts)
    }
}

fn numbers(counts: Counts) -> impl Iterator<Item = i32> {
    (0..(Counts::BITS - counts.leading_zeros()) as i32)
        .filter(move |count| counts >> count & 1 == 1)
}

impl Test {
    /// See [`Diagram::build`].
    pub fn of_steps<State: Ord + Clone>(
        slots: usize,
        start: State,
        next: impl Fn(&State, usize, bool) -> Option<State>,
        accepts: impl Fn(&State) -> bool,
    ) -> Self {
        Diagram::build(slots, start, next, accepts).map_or(Self::Unread, Self::Diagram)
    }
}

impl Constraint {
    pub fn of_clue(index: usize, cells: Vec<Place>, test: Test) -> Self {
        Self { source: Source::Clue(index), cells, test }
    }

    pub fn of_rule(rule: Rule, cells: Vec<Place>, test: Test) -> Self {
        Self { source: Source::Rule(rule), cells, test }
    }

    pub fn clue(&self) -> Option<usize> {
        if let Source::Clue(index) = self.source { Some(index) } else { None }
    }

    pub fn unknown(&self, known: &Known) -> impl Iterator<Item = Place> + Clone {
        self.cells.iter().copied().filter(|&place| known[place].is_none())
    }

    pub fn is_broken(&self, known: &Known) -> bool {
        self.settle(known, &Share::NONE).is_none()
    }

    /// All that it settles, given `share`, which must lie among its cells. `None` if it cannot hold.
    pub fn settle(&self, known: &Known, share: &Share) -> Option<Vec<Finding>> {
        match &self.test {
            Test::Between(..) => self.settle_count(known, share),
            Test::Diagram(diagram) => {
                let possible =
                    diagram.possible(&self.entries(known, &share.cells), share.counts)?;
                let unknown =
                    self.cells.iter().zip(possible).filter(|&(&place, _)| known[place].is_none());
                Some(unknown.filter_map(|(&place, possible)| finding(place, possible)).collect())
            }
            Test::Connected(graph) => graph.settle(known),
            Test::Unread => Some(Vec::new()),
        }
    }

    /// What it allows among some of its unknown cells.
    pub fn share(&self, known: &Known, cells: Vec<Place>) -> Share {
        let size = cells.len() as i32;
        let range =
            |least: i32, most: i32| (least.max(0)..=most.min(size)).map(|count| 1 << count).sum();
        let counts = match (&self.test, self.need(known)) {
            (_, Some(need)) => range(need.least - (need.unknown - size), need.most),
            (Test::Diagram(diagram), _) => diagram.reach(&self.entries(known, &cells))[ACCEPT],
            _ => range(0, size),
        };
        Share { cells, counts }
    }

    /// `None` unless it is a plain count.
    pub fn need(&self, known: &Known) -> Option<Need> {
        let Test::Between(least, most) = self.test else { return None };
        let mut need = Need { least: least as i32, most: most as i32, unknown: 0 };
        for &place in &self.cells {
            let mines = i32::from(known[place] == Some(true));
            need.least -= mines;
            need.most -= mines;
            need.unknown += i32::from(known[place].is_none());
        }
        Some(need)
    }

    pub(super) fn entries(&self, known: &Known, counted: &[Place]) -> Vec<Entry> {
        let entry =
            |place: &Place| Entry { known: known[*place], is_counted: counted.contains(place) };
        self.cells.iter().map(entry).collect()
    }

    fn settle_count(&self, known: &Known, share: &Share) -> Option<Vec<Finding>> {
        let need = self.need(known)?;
        let size = share.cells.len() as i32;
        let rest = need.unknown - size;
        let mut inside = [false; 2];
        let mut outside = [false; 2];
        let mut fits = false;
        for count in
            share.numbers().filter(|count| *count <= need.most && count + rest >= need.least)
        {
            fits = true;
            inside = [inside[0] || count < size, inside[1] || count > 0];
            outside = [outside[0] || count + rest > need.least, outside[1] || count < need.most];
        }
        if outside == [true; 2] && (size == 0 || inside == [true; 2]) {
            return Some(Vec::new());
        }
        let settled =
            |place| finding(place, if share.cells.contains(&place) { inside } else { outside });
        fits.then(|| self.unknown(known).filter_map(settled).collect())
    }
}

fn finding(place: Place, [may_be_safe, may_be_mine]: [bool; 2]) -> Option<Finding> {
    (may_be_safe != may_be_mine).then_some(Finding { place, is_mine: may_be_mine })
}
