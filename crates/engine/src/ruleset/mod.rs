//! What kind of game is being played.

mod words;

use mineshaft_rules::{Cell, GridKind, Spec};
use serde::{Deserialize, Serialize};

use crate::DATE_LIMIT;
use crate::board::{Grade, Level};
use crate::daily::{self, DAY, Day};
use crate::misfit::Cause;
use crate::strata::Relics;
use crate::variant::{GuessRule, Rubble, Variant};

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
    /// In a run through the strata, the relics that Landings may offer.
    pool: Option<Relics>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    Classic,
    Endless,
    /// A board that the player may have seen before.
    Practice,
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
    /// A run through the strata. A shared one also fixes the first cell, by its index.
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
    Endless,
    Practice,
    Daily,
    Challenge,
}

impl Ruleset {
    /// Checks that the parts go together. Endless is plain, and `board` is its first floor.
    pub fn new(mode: Mode, board: Spec, dealing: Dealing) -> Result<Self, Cause> {
        match (mode, dealing) {
            (_, Dealing::Seeded { .. }) => return Err(Cause::ImpossibleRuleset),
            (Mode::Practice, Dealing::Given { .. }) => {}
            (_, Dealing::Challenge(start))
                if mode != Mode::Classic || start >= board.grid().area() =>
            {
                return Err(Cause::ImpossibleRuleset);
            }
            (Mode::Practice, _)
            | (Mode::Endless, Dealing::Random { .. } | Dealing::Given { .. }) => {
                return Err(Cause::ImpossibleRuleset);
            }
            (Mode::Endless, _) if board.grid().kind() != GridKind::Square => {
                return Err(Cause::ImpossibleRuleset);
            }
            (_, Dealing::Daily(day)) if u64::from(day) >= DATE_LIMIT / DAY => {
                return Err(Cause::ImpossibleDate);
            }
            (_, Dealing::Daily(day)) if board != daily::board(day, mode) => {
                return Err(Cause::NotTheDaily);
            }
            _ => {}
        }
        Ok(Self::of(mode, board, dealing))
    }

    pub fn random(board: Spec, opening: bool) -> Self {
        Self::of(Mode::Classic, board, Dealing::Random { opening })
    }

    pub fn no_guess(board: Spec, grade: Option<Grade>) -> Self {
        Self::of(Mode::Classic, board, Dealing::NoGuess(grade))
    }

    /// A plain run. Its floors are of squares, whatever the grid of `first_floor`.
    pub fn endless(first_floor: Spec, grade: Option<Grade>) -> Self {
        let first_floor = first_floor.with_kind(GridKind::Square).expect("any size fits squares");
        Self::of(Mode::Endless, first_floor, Dealing::NoGuess(grade))
    }

    /// A run through the strata. Its first floor is of squares.
    pub fn strata(first_floor: Spec, grade: Option<Grade>, seed: u64, pool: Relics) -> Self {
        let dealing = Dealing::Seeded { seed, grade, start: None };
        Self { dealing, pool: Some(pool), ..Self::endless(first_floor, grade) }
    }

    pub fn practice(board: Spec) -> Self {
        Self::of(Mode::Practice, board, Dealing::Given { no_guess: false })
    }

    pub fn daily_board(day: Day) -> Self {
        Self::of(Mode::Classic, daily::board(day, Mode::Classic), Dealing::Daily(day))
    }

    pub fn daily_run(day: Day) -> Self {
        let plain = Self::of(Mode::Endless, daily::board(day, Mode::Endless), Dealing::Daily(day));
        Self { pool: (day >= daily::FIRST_DAY_OF_STRATA).then_some(Relics::ALL), ..plain }
    }

    fn of(mode: Mode, board: Spec, dealing: Dealing) -> Self {
        Self { mode, board, rubble: Rubble::NONE, dealing, guesses: GuessRule::Chance, pool: None }
    }

    /// A player's own run through the strata, with this seed and pool. Other rulesets stay as they are.
    pub fn with_seed(self, seed: u64, pool: Relics) -> Self {
        match self.dealing {
            Dealing::Seeded { grade, start: None, .. } => {
                Self::strata(self.board, grade, seed, pool)
            }
            _ => self,
        }
    }

    /// This run for anyone to play, given where its first floor was opened.
    pub fn shared(self, start: Cell) -> Self {
        let Dealing::Seeded { seed, grade, .. } = self.dealing else { return self };
        let start = Some(self.board.grid().index(start) as u32);
        Self { dealing: Dealing::Seeded { seed, grade, start }, pool: Some(Relics::ALL), ..self }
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

    /// In Endless, the first floor as it was chosen.
    pub fn board(self) -> Spec {
        self.board
    }

    pub fn dealing(self) -> Dealing {
        self.dealing
    }

    pub fn is_endless(self) -> bool {
        self.mode == Mode::Endless
    }

    /// Whether it is Endless through the strata, rather than plain.
    pub fn has_strata(self) -> bool {
        self.pool.is_some()
    }

    pub fn pool(self) -> Option<Relics> {
        self.pool
    }

    /// What a run through the strata follows from.
    pub(crate) fn run_seed(self) -> u64 {
        match self.dealing {
            Dealing::Seeded { seed, .. } => seed,
            _ => daily::seed(self.day().unwrap_or(0), self.mode, 1),
        }
    }

    /// Where the first opening is dug, if that is the same for everyone.
    pub fn fixed_start(self) -> Option<Cell> {
        match self.dealing {
            Dealing::Daily(day) => Some(daily::start(day, self.mode)),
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

    /// Whether its games count toward best times, the win rate and streaks. Endless cannot be won,
    /// and a known board is no test.
    pub fn is_competitive(self) -> bool {
        !self.is_endless() && !self.has_known_mines()
    }

    /// What a player may take when no board without a guess can be dealt. Floors and dailies must
    /// be fair, so they have no such choice.
    pub fn with_random_mines(self) -> Option<Self> {
        self.is_competitive().then_some(Self::random(self.board, true))
    }

    pub fn category(self) -> Category {
        match self.mode {
            _ if self.day().is_some() => Category::Daily,
            _ if self.is_challenge() => Category::Challenge,
            Mode::Classic => Category::Level(Level::of(self.board)),
            Mode::Endless => Category::Endless,
            Mode::Practice => Category::Practice,
        }
    }
}

impl Mode {
    pub fn name(self) -> &'static str {
        ["classic", "endless", "practice"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        [Mode::Classic, Mode::Endless, Mode::Practice].into_iter().find(|mode| mode.name() == name)
    }
}
