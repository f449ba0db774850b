//! Why a log is not a game.

/// The first line of a log that does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misfit {
    /// Counted from 1. It is 0 if the fault lies in the log as a whole.
    pub line: u32,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Unreadable,
    /// The mode, the board and the dealing do not go together.
    ImpossibleRuleset,
    ImpossibleDate,
    TimeRunsBack,
    AfterTheEnd,
    /// A move before the mines are laid, or one that changes nothing.
    ImpossibleMove,
    /// The mines, the first cell or the stairs are not as the ruleset would deal them.
    ImpossibleDeal,
    /// A guess did not end as the guess rule says, or the mines were moved without its leave.
    GuessRuleBroken,
    StairsNotFound,
    NotTheDaily,
}

impl From<Cause> for Misfit {
    fn from(cause: Cause) -> Self {
        Self { line: 0, cause }
    }
}
