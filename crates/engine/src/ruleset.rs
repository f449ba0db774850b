//! What kind of game is being played.

use std::fmt;
use std::str::FromStr;

use mineshaft_rules::{GridKind, Spec};
use serde::{Deserialize, Serialize};

use crate::DATE_LIMIT;
use crate::board::{Grade, Level, parse_spec};
use crate::daily::{self, DAY, Day};
use crate::misfit::Cause;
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
    /// The log's first line gives them. Another program may say that they need no guess.
    Given {
        no_guess: bool,
    },
}

/// The groups in which players think of their games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Level(Level),
    Endless,
    Practice,
    Daily,
}

impl Ruleset {
    /// Checks that the parts go together. In Endless, `board` is the first floor.
    pub fn new(mode: Mode, board: Spec, dealing: Dealing) -> Result<Self, Cause> {
        match (mode, dealing) {
            (Mode::Practice, Dealing::Given { .. }) => {}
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

    /// Floors are of squares, whatever the grid of `first_floor`.
    pub fn endless(first_floor: Spec, grade: Option<Grade>) -> Self {
        let first_floor = first_floor.with_kind(GridKind::Square).expect("any size fits squares");
        Self::of(Mode::Endless, first_floor, Dealing::NoGuess(grade))
    }

    pub fn practice(board: Spec) -> Self {
        Self::of(Mode::Practice, board, Dealing::Given { no_guess: false })
    }

    pub fn daily_board(day: Day) -> Self {
        Self::of(Mode::Classic, daily::board(day, Mode::Classic), Dealing::Daily(day))
    }

    pub fn daily_run(day: Day) -> Self {
        Self::of(Mode::Endless, daily::board(day, Mode::Endless), Dealing::Daily(day))
    }

    fn of(mode: Mode, board: Spec, dealing: Dealing) -> Self {
        Self { mode, board, rubble: Rubble::NONE, dealing, guesses: GuessRule::Chance }
    }

    /// Rubble comes only with a classic game's no-guess boards. Other rulesets stay as they are.
    pub fn with_rubble(self, rubble: Rubble) -> Self {
        let applies = self.mode == Mode::Classic && matches!(self.dealing, Dealing::NoGuess(_));
        if applies { Self { rubble, ..self } } else { self }
    }

    /// A guess rule comes only with a classic game that may need a guess. Other rulesets stay as they are.
    pub fn with_guesses(self, guesses: GuessRule) -> Self {
        let applies = self.mode == Mode::Classic && !self.promises_no_guess();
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

    pub fn day(self) -> Option<Day> {
        if let Dealing::Daily(day) = self.dealing { Some(day) } else { None }
    }

    /// The grade that the first board should have, if any one.
    pub fn grade(self) -> Option<Grade> {
        match self.dealing {
            Dealing::NoGuess(grade) => grade,
            Dealing::Daily(day) => Some(daily::grade(day)),
            Dealing::Random { .. } | Dealing::Given { .. } => None,
        }
    }

    pub fn promises_no_guess(self) -> bool {
        !matches!(self.dealing, Dealing::Random { .. } | Dealing::Given { no_guess: false })
    }

    /// Whether the player could have seen the mines before.
    pub fn has_known_mines(self) -> bool {
        self.mode == Mode::Practice || self.day().is_some()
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

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.mode.name(), self.board, self.board.grid().kind())?;
        match self.rubble.percent() {
            0 => f.write_str(" "),
            percent => write!(f, "+rubble:{percent} "),
        }?;
        match self.dealing {
            Dealing::Random { opening: false } => f.write_str("random"),
            Dealing::Random { opening: true } => f.write_str("random:opening"),
            Dealing::NoGuess(None) => f.write_str("no_guess"),
            Dealing::NoGuess(Some(grade)) => write!(f, "no_guess:{}", grade.name()),
            Dealing::Daily(day) => write!(f, "daily:{day}"),
            Dealing::Given { no_guess: false } => f.write_str("given"),
            Dealing::Given { no_guess: true } => f.write_str("given:no_guess"),
        }?;
        write!(f, " {}", self.guesses.name())
    }
}

impl FromStr for Ruleset {
    type Err = Cause;

    fn from_str(text: &str) -> Result<Self, Cause> {
        let parts = || {
            let words: Vec<&str> = text.split(' ').collect();
            let [mode, board, grid, dealing, guesses] = words[..] else { return None };
            let (grid, rubble) = grid.split_once('+').unwrap_or((grid, "rubble:0"));
            let board = parse_spec(board)?.with_kind(GridKind::named(grid)?).ok()?;
            let (rubble, guesses) = (
                Rubble::new(rubble.strip_prefix("rubble:")?.parse().ok()?)?,
                GuessRule::named(guesses)?,
            );
            let dealing = match dealing.split(':').collect::<Vec<_>>()[..] {
                ["random"] => Dealing::Random { opening: false },
                ["random", "opening"] => Dealing::Random { opening: true },
                ["no_guess"] => Dealing::NoGuess(None),
                ["no_guess", name] => Dealing::NoGuess(Some(
                    Grade::ALL.into_iter().find(|grade| grade.name() == name)?,
                )),
                ["daily", day] => Dealing::Daily(day.parse().ok()?),
                ["given"] => Dealing::Given { no_guess: false },
                ["given", "no_guess"] => Dealing::Given { no_guess: true },
                _ => return None,
            };
            Some(Self { mode: Mode::named(mode)?, board, rubble, dealing, guesses })
        };
        let stated = parts().ok_or(Cause::ImpossibleRuleset)?;
        let possible = Self::new(stated.mode, stated.board, stated.dealing)?
            .with_rubble(stated.rubble)
            .with_guesses(stated.guesses);
        (possible == stated).then_some(stated).ok_or(Cause::ImpossibleRuleset)
    }
}

impl From<Ruleset> for String {
    fn from(ruleset: Ruleset) -> Self {
        ruleset.to_string()
    }
}

impl TryFrom<String> for Ruleset {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map_err(|_| "not a ruleset")
    }
}
