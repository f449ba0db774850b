//! What kind of game is being played.

mod words;

use mineshaft_rules::{Cell, Spec};
use mineshaft_solver::internal::Depth;
use serde::{Deserialize, Serialize};

use crate::DATE_LIMIT;
use crate::board::{Grade, Level};
use crate::daily::{self, DAY, Day};
use crate::misfit::Cause;
use crate::variant::{GuessRule, Rubble, Variant};
use crate::word::Word;

/// It is stored as words, such as `classic 9x9x10 hex+rubble:20 no_guess chance`. A release that
/// does not know one of the words refuses the game rather than play it by other rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Ruleset {
    mode: Mode,
    board: Spec,
    rubble: Rubble,
    dealing: Dealing,
    guesses: GuessRule,
    edition: Option<Edition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Mode {
    Classic,
    /// One whose [rules](crate::mode::ModeRules) lie in another crate, by its name.
    Other(Word),
    /// A board that the player may have seen before.
    Practice,
}

/// Which of its mode's sets of rules a game follows. A new edition never changes an old one's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edition {
    pub name: Word,
    /// What the edition leaves to be chosen, in its own encoding.
    pub options: u64,
}

/// Where the mines come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealing {
    /// Anywhere but on the first cell or, for an opening, around it.
    Random {
        opening: bool,
    },
    /// Boards that logic alone wins. `None` takes any grade.
    NoGuess(Option<Grade>),
    Daily(Day),
    /// The whole game follows from the seed. A shared one also fixes the first cell, by its index.
    Seeded {
        seed: u64,
        grade: Option<Grade>,
        start: Option<u32>,
    },
    /// The log's first line gives them. Another program may say that they need no guess.
    Given {
        no_guess: bool,
    },
    /// They are given too, by a friend who began at the cell of this index.
    Challenge(u32),
}

/// The groups in which players think of their games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Level(Level),
    OfMode(Mode),
    Daily,
    Challenge,
}

impl Ruleset {
    /// Checks that the parts go together, as far as the engine can tell. Another mode checks the rest
    /// as its game begins.
    pub fn new(mode: Mode, board: Spec, dealing: Dealing) -> Result<Self, Cause> {
        let is_possible = match (mode, dealing) {
            (Mode::Practice, _) => matches!(dealing, Dealing::Given { .. }),
            (Mode::Classic, Dealing::Challenge(start)) => start < board.grid().area(),
            (Mode::Classic, _) => !matches!(dealing, Dealing::Seeded { .. }),
            (Mode::Other(_), _) => {
                !matches!(dealing, Dealing::Challenge(_) | Dealing::Given { .. })
            }
        };
        match dealing {
            _ if !is_possible => Err(Cause::ImpossibleRuleset),
            Dealing::Daily(day) if u64::from(day) >= DATE_LIMIT / DAY => Err(Cause::ImpossibleDate),
            Dealing::Daily(day) if mode == Mode::Classic && board != daily::board(day) => {
                Err(Cause::NotTheDaily)
            }
            _ => Ok(Self::of(mode, board, dealing)),
        }
    }

    /// For a mode's own rulesets, whose parts it knows to go together.
    pub fn of_mode(name: Word, board: Spec, dealing: Dealing, edition: Option<Edition>) -> Self {
        Self { edition, ..Self::of(Mode::Other(name), board, dealing) }
    }

    pub fn random(board: Spec, opening: bool) -> Self {
        Self::of(Mode::Classic, board, Dealing::Random { opening })
    }

    pub fn no_guess(board: Spec, grade: Option<Grade>) -> Self {
        Self::of(Mode::Classic, board, Dealing::NoGuess(grade))
    }

    pub fn practice(board: Spec) -> Self {
        Self::of(Mode::Practice, board, Dealing::Given { no_guess: false })
    }

    pub fn daily_board(day: Day) -> Self {
        let edition = (day >= daily::FIRST_DEEP_DAY).then_some(daily::DEEP);
        Self { edition, ..Self::first_daily_board(day) }
    }

    /// By the first edition, which any date may have been played under.
    pub fn first_daily_board(day: Day) -> Self {
        Self::of(Mode::Classic, daily::board(day), Dealing::Daily(day))
    }

    fn of(mode: Mode, board: Spec, dealing: Dealing) -> Self {
        Self {
            mode,
            board,
            rubble: Rubble::NONE,
            dealing,
            guesses: GuessRule::Chance,
            edition: None,
        }
    }

    /// Rubble comes only with a classic game's no-guess boards. Other rulesets stay as they are.
    pub fn with_rubble(self, rubble: Rubble) -> Self {
        let applies = self.mode == Mode::Classic && matches!(self.dealing, Dealing::NoGuess(_));
        if applies { Self { rubble, ..self } } else { self }
    }

    /// A guess rule comes only with a classic game that may need a guess. Other rulesets stay as they are.
    pub fn with_guesses(self, guesses: GuessRule) -> Self {
        let applies =
            self.mode == Mode::Classic && !self.promises_no_guess() && !self.is_challenge();
        if applies { Self { guesses, ..self } } else { self }
    }

    pub fn variant(self) -> Variant {
        Variant { grid: self.board.grid().kind(), rubble: self.rubble, guesses: self.guesses }
    }

    /// The rule that this engine applies. Another program applied its own.
    pub fn guess_rule(self) -> GuessRule {
        if matches!(self.dealing, Dealing::Random { .. }) {
            self.guesses
        } else {
            GuessRule::Chance
        }
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    /// In a game of several floors, the first as it was chosen.
    pub fn board(self) -> Spec {
        self.board
    }

    pub fn dealing(self) -> Dealing {
        self.dealing
    }

    pub fn edition(self) -> Option<Edition> {
        self.edition
    }

    /// Where the first opening is dug, if that is the same for everyone.
    pub fn fixed_start(self) -> Option<Cell> {
        match self.dealing {
            Dealing::Daily(day) => Some(daily::start(day, self.mode, self.board.grid())),
            Dealing::Seeded { start: Some(start), .. } | Dealing::Challenge(start) => {
                Some(self.board.grid().cell(start as usize))
            }
            _ => None,
        }
    }

    /// Whether both are tries at one daily, even if by different rules.
    pub fn is_same_daily(self, other: Self) -> bool {
        self.day().is_some() && (self.day(), self.mode) == (other.day(), other.mode)
    }

    pub fn day(self) -> Option<Day> {
        if let Dealing::Daily(day) = self.dealing { Some(day) } else { None }
    }

    /// The grade that the first board should have, if any one.
    pub fn grade(self) -> Option<Grade> {
        match self.dealing {
            Dealing::NoGuess(grade) | Dealing::Seeded { grade, .. } => grade,
            Dealing::Daily(day) => Some(daily::grade(day)),
            Dealing::Random { .. } | Dealing::Given { .. } | Dealing::Challenge(_) => None,
        }
    }

    /// Another mode's boards are as its own rules say, and a daily's as its edition does.
    pub fn depth(self) -> Depth {
        match (self.mode, self.dealing) {
            (Mode::Other(_), _) => Depth::AT_LEAST_ONCE,
            (_, Dealing::Daily(_)) if self.edition == Some(daily::DEEP) => Depth::THROUGHOUT,
            (_, Dealing::Daily(_)) => Depth::AT_LEAST_ONCE,
            _ => Depth::BY_HINTS,
        }
    }

    pub fn promises_no_guess(self) -> bool {
        !matches!(
            self.dealing,
            Dealing::Random { .. } | Dealing::Given { no_guess: false } | Dealing::Challenge(_)
        )
    }

    pub fn is_challenge(self) -> bool {
        matches!(self.dealing, Dealing::Challenge(_))
    }

    /// Whether the player could have seen the mines before.
    pub fn has_known_mines(self) -> bool {
        self.mode == Mode::Practice || self.fixed_start().is_some()
    }

    /// Whether its games count toward best times, the win rate and streaks. A known board is no test.
    pub fn is_competitive(self) -> bool {
        self.mode == Mode::Classic && !self.has_known_mines()
    }

    /// What a player may take when no board without a guess can be dealt. Other games must
    /// be fair, so they have no such choice.
    pub fn with_random_mines(self) -> Option<Self> {
        self.is_competitive().then_some(Self::random(self.board, true))
    }

    pub fn category(self) -> Category {
        match self.mode {
            _ if self.day().is_some() => Category::Daily,
            _ if self.is_challenge() => Category::Challenge,
            Mode::Classic => Category::Level(Level::of(self.board)),
            mode => Category::OfMode(mode),
        }
    }
}

impl Mode {
    pub fn name(&self) -> &str {
        match self {
            Mode::Classic => "classic",
            Mode::Practice => "practice",
            Mode::Other(name) => name.as_str(),
        }
    }

    /// Any word names a mode. Whether it is a known one shows when its game begins.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "classic" => Some(Mode::Classic),
            "practice" => Some(Mode::Practice),
            _ => Word::parse(name).map(Mode::Other),
        }
    }
}
