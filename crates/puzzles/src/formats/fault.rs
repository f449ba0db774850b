//! Why some text gives no puzzle.

use mineshaft_text::Lang;

use super::MOST_CELLS;
use crate::messages::Messages;
use crate::{Kind, Rule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1.
    pub line: usize,
    pub cause: Cause,
}

/// A clue is named by its index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    NoPuzzle,
    /// In the JSON library's words.
    Json(String),
    TooManyCells(usize),
    TooLarge,
    NoCells,
    UnevenRows,
    Symbol(char),
    /// A name that is none of these.
    Name(String, Vec<&'static str>),
    SmallGrid,
    NoCell([i32; 2]),
    Repeated(usize),
    Misplaced(usize, Kind),
    Untrue(usize),
    RuleNeedsSquares,
    BrokenRule(Rule),
    RowLength(usize),
    MissingRows(usize),
    Version,
    DamagedLink,
}

impl Cause {
    pub fn at(self, line: usize) -> Fault {
        Fault { line, cause: self }
    }

    pub fn explain(&self, lang: Lang) -> String {
        match self {
            Cause::NoPuzzle => lang.fault_no_puzzle().into(),
            Cause::Json(cause) => lang.fault_json(cause),
            Cause::TooManyCells(cells) => lang.fault_too_many_cells(cells, MOST_CELLS),
            Cause::TooLarge => lang.fault_too_large().into(),
            Cause::NoCells => lang.fault_no_cells().into(),
            Cause::UnevenRows => lang.fault_uneven_rows().into(),
            Cause::Symbol(symbol) => lang.fault_symbol(format!("{symbol:?}")),
            Cause::Name(name, known) => lang.fault_name(format!("{name:?}"), known.join(", ")),
            Cause::SmallGrid => lang.fault_small_grid().into(),
            Cause::NoCell([x, y]) => lang.fault_no_cell(x, y),
            Cause::Repeated(clue) => lang.fault_repeated(clue),
            Cause::Misplaced(clue, kind) => lang.fault_misplaced(clue, kind.name()),
            Cause::Untrue(clue) => lang.fault_untrue(clue),
            Cause::RuleNeedsSquares => lang.fault_rule_needs_squares().into(),
            Cause::BrokenRule(rule) => lang.fault_broken_rule(rule.name()),
            Cause::RowLength(length) => lang.fault_row_length(length),
            Cause::MissingRows(rows) => lang.fault_missing_rows(rows),
            Cause::Version => lang.fault_version().into(),
            Cause::DamagedLink => lang.fault_damaged_link().into(),
        }
    }
}

impl Fault {
    pub fn explain(&self, lang: Lang) -> String {
        lang.fault_at_line(self.line, self.cause.explain(lang))
    }
}
