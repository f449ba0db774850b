//! A puzzle with its solution.

use std::collections::BTreeSet;

use crate::logic::Constraint;
use crate::scope::Scope;
use crate::{Board, Kind, Place, Rule, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub title: String,
    pub author: String,
    pub text: String,
    pub board: Board,
    /// For each place.
    pub mines: Vec<bool>,
    pub given: BTreeSet<Place>,
    pub rules: Vec<Rule>,
    pub clues: Vec<Clue>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub kind: Kind,
    pub value: Value,
    /// It shows once this cell is known. With none, it shows from the start.
    pub at: Option<Place>,
    /// With none, it is about the neighbours of `at`, or else the whole board.
    pub cells: Option<Vec<Place>>,
    /// Where its author drew a line's clue, as a column and a row.
    pub label: Option<[i32; 2]>,
    /// A region's, by its number.
    pub colour: Option<u8>,
}

impl Puzzle {
    /// It has no clue yet.
    pub fn new(board: Board, mines: Vec<bool>) -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            text: String::new(),
            board,
            mines,
            given: BTreeSet::new(),
            rules: Vec::new(),
            clues: Vec::new(),
        }
    }

    pub fn mine_count(&self) -> usize {
        self.mines.iter().filter(|&&is_mine| is_mine).count()
    }

    /// The values that such a clue could truly have. Its own is ignored.
    pub fn values_for(&self, clue: &Clue) -> Vec<Value> {
        let scope = clue.scope(&self.board);
        scope.map_or(Vec::new(), |scope| clue.kind.meaning().values(&scope, &self.mines))
    }

    /// The first rule that the mines break, and where.
    pub fn broken_rule(&self) -> Option<(Rule, Vec<Place>)> {
        let cells = Vec::from_iter(self.mines.iter().copied().map(Some));
        self.rules.iter().find_map(|&rule| {
            let broken =
                rule.constraints(&self.board).into_iter().find(|part| part.is_broken(&cells))?;
            Some((rule, broken.cells))
        })
    }

    /// Whether some clue tells dark cells from light ones.
    pub fn has_shades(&self) -> bool {
        self.clues.iter().any(|clue| clue.kind.meaning().uses_shades())
    }
}

impl Clue {
    /// About the whole board, and with no value yet.
    pub fn new(kind: Kind) -> Self {
        Self { kind, value: Value::default(), at: None, cells: None, label: None, colour: None }
    }

    pub fn at(kind: Kind, place: Place) -> Self {
        Self { at: Some(place), ..Self::new(kind) }
    }

    pub fn about(kind: Kind, cells: Vec<Place>) -> Self {
        Self { cells: Some(cells), ..Self::new(kind) }
    }

    pub fn is_total(&self) -> bool {
        self.at.is_none() && self.cells.is_none()
    }

    /// As it is written on the board.
    pub fn text(&self) -> String {
        self.kind.meaning().text(&self.value)
    }

    /// The cells that it counts, as far as the `known` ones tell.
    pub fn counted(&self, board: &Board, known: &[Option<bool>]) -> Vec<Place> {
        self.scope(board).map_or(Vec::new(), |scope| self.kind.meaning().counted(&scope, known))
    }

    /// `None` if its kind makes no sense there.
    pub(crate) fn scope(&self, board: &Board) -> Option<Scope> {
        self.kind.meaning().scope(board, self)
    }

    pub(crate) fn usual_scope(&self, board: &Board) -> Scope {
        match (&self.cells, self.at) {
            (Some(cells), _) => Scope::of(board, cells.iter().copied().map(Some)),
            (None, Some(place)) => Scope::around(board, place),
            (None, None) => Scope::of(board, board.cells().map(Some)),
        }
    }

    /// For the kinds that need their cells in an order.
    pub(crate) fn ordered_scope(&self, board: &Board) -> Option<Scope> {
        (self.cells.is_some() || self.at.is_none() || board.has_rings())
            .then(|| self.usual_scope(board))
    }

    pub(crate) fn constraint(&self, board: &Board, index: usize) -> Constraint {
        let scope = self.scope(board).unwrap_or_default();
        Constraint::of_clue(index, scope.places(), self.kind.meaning().test(&scope, &self.value))
    }
}
