//! A game that has yet to start.

use mineshaft_engine::given::GivenBoard;
use mineshaft_engine::log::{GameId, Log, Note};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_rules::Cell;

/// A ruleset, and the lines that its log begins with.
#[derive(Clone)]
pub struct NewGame(pub(crate) Log);

impl NewGame {
    pub fn practice(board: &GivenBoard) -> Self {
        Self(Log::practice(GameId(0), board))
    }

    /// The log holds no move, and fits the rules.
    pub fn from_log(log: Log) -> Self {
        Self(log)
    }

    /// For a player who has seen its board in an earlier try.
    pub fn seen_before(mut self) -> Self {
        self.0.push_note(0, Note::Seen);
        self
    }

    /// For practice on a board that can be solved from this cell.
    pub fn with_safe_start(mut self, start: Option<Cell>) -> Self {
        let grid = self.0.ruleset.board().grid();
        if let Some(start) = start {
            self.0.push_note(0, Note::SafeStart(grid.index(start) as u32));
        }
        self
    }

    pub fn ruleset(&self) -> Ruleset {
        self.0.ruleset
    }

    pub(crate) fn is_start_of(&self, log: &Log) -> bool {
        let has_its_rules =
            log.ruleset == self.0.ruleset || log.ruleset.is_same_daily(self.0.ruleset);
        has_its_rules && log.lines.starts_with(&self.0.lines)
    }
}

impl From<Ruleset> for NewGame {
    fn from(ruleset: Ruleset) -> Self {
        Self(Log::new(GameId(0), ruleset))
    }
}
