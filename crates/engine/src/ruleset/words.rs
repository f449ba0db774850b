//! A ruleset as the five words that are stored, and a shared run as the value in its link.

use std::fmt;
use std::str::FromStr;

use mineshaft_rules::GridKind;

use super::{Dealing, Mode, Ruleset};
use crate::board::{Grade, parse_spec};
use crate::misfit::Cause;
use crate::strata::Relics;
use crate::variant::{GuessRule, Rubble};

const ANY_GRADE: &str = "any";

impl Ruleset {
    /// Such as `9x9x10-any-40-3fa9c2e10b7d4e55`. `None` unless it is a shared run.
    pub fn to_link(self) -> Option<String> {
        let Dealing::Seeded { seed, grade, start } = self.dealing else { return None };
        Some(format!(
            "{}-{}-{}-{seed:016x}",
            self.board,
            grade.map_or(ANY_GRADE, Grade::name),
            start?
        ))
    }

    /// Punctuation that a message has left at the end is ignored. The seed comes last and has a fixed
    /// length, so a link that was cut is never taken for another run.
    pub fn from_link(text: &str) -> Option<Self> {
        let text =
            text.trim_matches(|symbol: char| !symbol.is_ascii_alphanumeric()).to_ascii_lowercase();
        let [board, grade, start, seed] = text.split('-').collect::<Vec<_>>()[..] else {
            return None;
        };
        let pool = Relics::ALL.bits();
        let words = format!(
            "endless {board} strata:{pool} seed:{}:{grade}:{start} chance",
            u64::from_str_radix(seed, 16).ok()?
        );
        words.parse().ok().filter(|run: &Self| run.to_link() == Some(text))
    }

    /// The ruleset that these parts should give, if they go together at all.
    fn checked(self) -> Result<Self, Cause> {
        Ok(match (self.dealing, self.pool) {
            (Dealing::Seeded { seed, grade, .. }, Some(pool)) => {
                let own = Self::strata(self.board, grade, seed, pool);
                match self.fixed_start() {
                    Some(start) if self.board.grid().contains(start) => own.shared(start),
                    _ => own,
                }
            }
            (Dealing::Daily(day), Some(_)) => {
                Self::new(self.mode, self.board, self.dealing).map(|_| Self::daily_run(day))?
            }
            _ => Self::new(self.mode, self.board, self.dealing)?
                .with_rubble(self.rubble)
                .with_guesses(self.guesses),
        })
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.mode.name(), self.board)?;
        match (self.pool, self.rubble.percent()) {
            (Some(pool), _) => write!(f, "strata:{} ", pool.bits()),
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
    let (grid, pool) = match grid.strip_prefix("strata:") {
        Some(pool) => ("square", Some(Relics::pool(pool.parse().ok()?)?)),
        None => (grid, None),
    };
    let (grid, rubble) = grid.split_once('+').unwrap_or((grid, "rubble:0"));
    Some(Ruleset {
        mode: Mode::named(mode)?,
        board: parse_spec(board)?.with_kind(GridKind::named(grid)?).ok()?,
        rubble: Rubble::new(rubble.strip_prefix("rubble:")?.parse().ok()?)?,
        dealing: read_dealing(dealing)?,
        guesses: GuessRule::named(guesses)?,
        pool,
    })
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
