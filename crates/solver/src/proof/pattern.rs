//! The names that players have for proofs.

use mineshaft_rules::{Cell, GridKind};

use super::clue::Clue;
use super::line::{Line, Rule};
use crate::language::Language;
use crate::messages::Messages;

/// The hardest idea in a proof. Only squares and the torus have 1-2-1 and 1-2-2-1, and only they and
/// hexagons have 1-1 and 1-2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// One number has all its mines, or needs all its covered cells.
    SingleNumber,
    /// One 1's cells lie among another 1's.
    OneOne,
    /// One number's cells lie among another's.
    Subset,
    /// A 2 has only one cell that a 1 does not touch.
    OneTwo,
    /// A 1, a 2 and a 1 along a wall.
    OneTwoOne,
    /// A 1, two 2s and a 1 along a wall.
    OneTwoTwoOne,
    /// The idea of 1-2, with other numbers.
    Overlap,
    /// Several numbers, each leading to the next.
    Chain,
    /// The number of mines left.
    MineCount,
    /// Two or more cases, which all end alike.
    Cases,
}

impl Pattern {
    /// What players call it, or its [reduced](crate::Hint::is_reduced) form.
    pub fn name(self, reduced: bool, language: Language) -> String {
        let lang = language.catalogue();
        let name = match self {
            Pattern::SingleNumber => lang.pattern_single(),
            Pattern::OneOne => lang.pattern_one_one(),
            Pattern::Subset => lang.pattern_subset(),
            Pattern::OneTwo => lang.pattern_one_two(),
            Pattern::OneTwoOne => lang.pattern_one_two_one(),
            Pattern::OneTwoTwoOne => lang.pattern_one_two_two_one(),
            Pattern::Overlap => lang.pattern_overlap(),
            Pattern::Chain => lang.pattern_chain(),
            Pattern::MineCount => lang.pattern_count(),
            Pattern::Cases => lang.pattern_cases(),
        };
        if reduced { lang.pattern_reduced(name) } else { name.into() }
    }
}

/// Lines that a player takes in as one idea.
#[derive(Clone, Debug)]
pub struct Argument {
    pub pattern: Pattern,
    pub lines: Vec<Line>,
}

impl Argument {
    pub fn new(pattern: Pattern, line: Line) -> Self {
        Self { pattern, lines: vec![line] }
    }

    /// Names a pair's line, and widens it to 1-2-1 or 1-2-2-1 where `clues` go on that way.
    pub fn of_pair(line: Line, clues: &[Clue]) -> Self {
        let more = line.clues[0];
        let less = line.clues[1];
        // The names of the patterns speak of numbers that stand side by side.
        let (is_square, is_side_by_side) = match more.grid.kind() {
            GridKind::Square | GridKind::Torus => (true, true),
            GridKind::Hex => (false, more.grid.neighbours(more.at).any(|near| near == less.at)),
            _ => (false, false),
        };
        match (more.need(), less.need()) {
            (1, 1) if is_side_by_side => Self::new(Pattern::OneOne, line),
            (2, 1) if is_side_by_side => {
                let along_wall = is_square.then(|| Self::along_wall(&line, clues)).flatten();
                along_wall.unwrap_or_else(|| Self::new(Pattern::OneTwo, line))
            }
            _ if line.safe.is_empty() || line.mines.is_empty() => Self::new(Pattern::Subset, line),
            _ => Self::new(Pattern::Overlap, line),
        }
    }

    fn along_wall(first: &Line, clues: &[Clue]) -> Option<Self> {
        let two = first.clues[0];
        let one = first.clues[1];
        if two.at.x.abs_diff(one.at.x) + two.at.y.abs_diff(one.at.y) != 1 {
            return None;
        }
        let next = |before: Clue, last: Clue| {
            let at = Cell::new(
                (2 * last.at.x).checked_sub(before.at.x)?,
                (2 * last.at.y).checked_sub(before.at.y)?,
            );
            let index =
                clues.binary_search_by_key(&(at.y, at.x), |clue| (clue.at.y, clue.at.x)).ok()?;
            Some(clues[index])
        };
        let third = next(one, two)?;
        let (pattern, other_two, other_one) = match third.need() {
            1 => (Pattern::OneTwoOne, two, third),
            2 => (Pattern::OneTwoTwoOne, third, next(two, third).filter(|clue| clue.need() == 1)?),
            _ => return None,
        };
        if two.size() != 3 || other_two.size() != 3 {
            return None;
        }
        let mirror = Line::pair(other_two, other_one)?;
        let mut lines = vec![first.clone(), mirror];
        let mut twos = [two, other_two];
        lines.iter().for_each(|line| line.teach(&mut twos));
        for index in 0..twos.len() {
            lines.extend(Line::single(twos[index]).inspect(|line| line.teach(&mut twos)));
        }
        Some(Self { pattern, lines })
    }

    /// What it proves, as opposed to what it supposes along the way.
    pub fn findings(&self) -> impl Iterator<Item = (Cell, bool)> {
        let proved = |line: &&Line| line.depth == 0 && line.rule != Rule::Suppose;
        self.lines.iter().filter(proved).flat_map(Line::findings)
    }

    pub fn uses_mine_count(&self) -> bool {
        self.lines.iter().any(Line::uses_mine_count)
    }

    /// Whether it is a pattern of two or more numbers that shows only once mines are subtracted.
    pub fn is_reduced(&self) -> bool {
        let pairs = self.lines.iter().filter(|line| line.depth == 0 && line.rule == Rule::Pair);
        pairs.flat_map(|line| &line.clues).any(|clue| clue.is_reduced())
    }

    /// How hard a person finds it, leaving aside its premises. A single number is 2.
    pub fn effort(&self) -> u32 {
        let clues: usize = self.lines.iter().map(|line| line.clues.len()).sum();
        let effort = match self.pattern {
            Pattern::SingleNumber => 2,
            Pattern::OneOne => 5,
            Pattern::Subset | Pattern::OneTwoOne | Pattern::OneTwoTwoOne => 6,
            Pattern::OneTwo => 7,
            Pattern::Overlap => 8,
            Pattern::Chain | Pattern::MineCount | Pattern::Cases => {
                6 + 2 * self.lines.len() + clues
            }
        };
        effort as u32 + u32::from(self.is_reduced())
    }
}
