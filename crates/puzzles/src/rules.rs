//! The rules that hold for a whole board of squares.

use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

use crate::board::Offset;
use crate::logic::{Constraint, Graph, Test};
use crate::messages::Messages;
use crate::{Board, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    EverySquare,
    NoThree,
    Pairs,
    Connected,
}

impl Rule {
    pub const ALL: &[Rule] = &[Rule::EverySquare, Rule::NoThree, Rule::Pairs, Rule::Connected];

    pub fn name(self) -> &'static str {
        ["every_square", "no_three", "pairs", "connected"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|rule| rule.name().eq_ignore_ascii_case(&name.replace('-', "_")))
    }

    pub fn title(self, lang: Lang) -> &'static str {
        [Lang::rule_every_square, Lang::rule_no_three, Lang::rule_pairs, Lang::rule_connected]
            [self as usize](lang)
    }

    pub fn explanation(self, lang: Lang) -> &'static str {
        match self {
            Rule::EverySquare => lang.rule_every_square_note(),
            Rule::NoThree => lang.rule_no_three_note(),
            Rule::Pairs => lang.rule_pairs_note(),
            Rule::Connected => lang.rule_connected_note(),
        }
    }

    /// One for each place at which it applies.
    pub(crate) fn constraints(self, board: &Board) -> Vec<Constraint> {
        let of = |cells, test| Constraint::of_rule(self, cells, test);
        match self {
            Rule::EverySquare => {
                let blocks = shapes(board, &[(1, 0), (0, 1), (1, 1)]);
                blocks.into_iter().map(|cells| of(cells, Test::Between(1, 4))).collect()
            }
            Rule::NoThree => {
                let lines = [(1, 0), (0, 1), (1, 1), (-1, 1)]
                    .map(|(x, y)| shapes(board, &[(x, y), (2 * x, 2 * y)]));
                lines.into_iter().flatten().map(|cells| of(cells, Test::Between(0, 2))).collect()
            }
            Rule::Pairs => {
                let part = |place| {
                    let sides = [(0, -1), (-1, 0), (1, 0), (0, 1)]
                        .map(|offset| board.beside(place, offset));
                    let cells =
                        Vec::from_iter([place].into_iter().chain(sides.into_iter().flatten()));
                    let test = first_has_one_partner(cells.len());
                    of(cells, test)
                };
                board.cells().map(part).collect()
            }
            Rule::Connected => vec![of(board.cells().collect(), Test::Connected(Graph::of(board)))],
        }
    }
}

/// Each cell with those at these offsets from it, wherever all of them exist.
fn shapes(board: &Board, offsets: &[Offset]) -> Vec<Vec<Place>> {
    let shape =
        |place| [(0, 0)].iter().chain(offsets).map(|&offset| board.beside(place, offset)).collect();
    board.cells().filter_map(shape).collect()
}

fn first_has_one_partner(cells: usize) -> Test {
    // The partners so far, if the first is a mine.
    let next = |&partners: &Option<u32>, index, is_mine: bool| {
        Some(if index == 0 {
            is_mine.then_some(0)
        } else {
            partners.map(|count| count + u32::from(is_mine))
        })
    };
    Test::of_steps(cells, None, next, |partners| partners.is_none_or(|count| count == 1))
}
