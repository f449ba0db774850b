//! A ruleset as the five words that are stored.

use std::fmt;
use std::str::FromStr;

use mineshaft_rules::GridKind;

use super::{Dealing, Edition, Mode, Ruleset};
use crate::board::{Grade, parse_spec};
use crate::misfit::Cause;
use crate::variant::{GuessRule, Rubble};
use crate::word::Word;

const ANY_GRADE: &str = "any";

impl Ruleset {
    /// The ruleset that these parts should give, if they go together at all.
    fn checked(self) -> Result<Self, Cause> {
        let plain = Self::new(self.mode, self.board, self.dealing)?;
        Ok(match self.mode {
            Mode::Other(_) => Self { edition: self.edition, ..plain },
            _ if self.day().is_some_and(|day| self == Self::daily_board(day)) => self,
            _ => plain.with_rubble(self.rubble).with_guesses(self.guesses),
        })
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.mode.name(), self.board)?;
        match (self.edition, self.rubble.percent()) {
            (Some(Edition { name, options }), _) => write!(f, "{name}:{options} "),
            (None, 0) => write!(f, "{} ", self.board.grid().kind()),
            (None, percent) => write!(f, "{}+rubble:{percent} ", self.board.grid().kind()),
        }?;
        match self.dealing {
            Dealing::Random { opening: false } => f.write_str("random"),
            Dealing::Random { opening: true } => f.write_str("random:opening"),
            Dealing::NoGuess(None) => f.write_str("no_guess"),
            Dealing::NoGuess(Some(grade)) => write!(f, "no_guess:{}", grade.name()),
            Dealing::Daily(day) => write!(f, "daily:{day}"),
            Dealing::Seeded { seed, grade, start } => {
                write!(f, "seed:{seed}:{}", grade.map_or(ANY_GRADE, Grade::name))?;
                start.map_or(Ok(()), |start| write!(f, ":{start}"))
            }
            Dealing::Given { no_guess: false } => f.write_str("given"),
            Dealing::Given { no_guess: true } => f.write_str("given:no_guess"),
            Dealing::Challenge(start) => write!(f, "challenge:{start}"),
        }?;
        write!(f, " {}", self.guesses.name())
    }
}

impl FromStr for Ruleset {
    type Err = Cause;

    fn from_str(text: &str) -> Result<Self, Cause> {
        let stated = read(text).ok_or(Cause::ImpossibleRuleset)?;
        (stated.checked()? == stated).then_some(stated).ok_or(Cause::ImpossibleRuleset)
    }
}

fn read(text: &str) -> Option<Ruleset> {
    let words: Vec<&str> = text.split(' ').collect();
    let [mode, board, grid, dealing, guesses] = words[..] else { return None };
    // An edition stands in the grid's place, and its first board is of squares.
    let edition = read_edition(grid);
    let grid = if edition.is_some() { "square" } else { grid };
    let (grid, rubble) = grid.split_once('+').unwrap_or((grid, "rubble:0"));
    Some(Ruleset {
        mode: Mode::named(mode)?,
        board: parse_spec(board)?.with_kind(GridKind::named(grid)?).ok()?,
        rubble: Rubble::new(rubble.strip_prefix("rubble:")?.parse().ok()?)?,
        dealing: read_dealing(dealing)?,
        guesses: GuessRule::named(guesses)?,
        edition,
    })
}

fn read_edition(word: &str) -> Option<Edition> {
    let (name, options) = word.split_once(':')?;
    Some(Edition { name: Word::parse(name)?, options: options.parse().ok()? })
}

fn read_dealing(word: &str) -> Option<Dealing> {
    let grade = |name| Grade::ALL.into_iter().find(|grade| grade.name() == name);
    Some(match word.split(':').collect::<Vec<_>>()[..] {
        ["random"] => Dealing::Random { opening: false },
        ["random", "opening"] => Dealing::Random { opening: true },
        ["no_guess"] => Dealing::NoGuess(None),
        ["no_guess", name] => Dealing::NoGuess(Some(grade(name)?)),
        ["daily", day] => Dealing::Daily(day.parse().ok()?),
        ["seed", seed, name, ref start @ ..] if start.len() < 2 => Dealing::Seeded {
            seed: seed.parse().ok()?,
            grade: if name == ANY_GRADE { None } else { Some(grade(name)?) },
            start: start.first().map(|start| start.parse()).transpose().ok()?,
        },
        ["challenge", start] => Dealing::Challenge(start.parse().ok()?),
        ["given"] => Dealing::Given { no_guess: false },
        ["given", "no_guess"] => Dealing::Given { no_guess: true },
        _ => return None,
    })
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

impl From<Mode> for String {
    fn from(mode: Mode) -> Self {
        mode.name().into()
    }
}

impl TryFrom<String> for Mode {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Mode::named(&name).ok_or("not a mode")
    }
}
