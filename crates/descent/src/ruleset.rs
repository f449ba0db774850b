//! The words of a run's ruleset, and a shared run as the value in its link.

use mineshaft_engine::board::{Grade, parse_spec};
use mineshaft_engine::daily::{self, Day};
use mineshaft_engine::misfit::Cause;
use mineshaft_engine::ruleset::{Dealing, Edition, Mode, Ruleset};
use mineshaft_engine::word::Word;
use mineshaft_rules::{Cell, GridKind, Spec};

use crate::first::Relics;
use crate::second::Terms;

const NAME: Word = Word::new("endless");
pub const MODE: Mode = Mode::Other(NAME);
const FIRST: Word = Word::new("strata");
const SECOND: Word = Word::new("acts");

/// 1 February 2027. The daily runs before it are plain ones.
pub const FIRST_DAY_OF_ACTS: Day = 20_850;
/// The first floor of a daily run that is plain or of the first edition, from Monday.
const FIRST_FLOORS: [Spec; 7] =
    [Spec::EASY, Spec::EASY, Spec::EASY, Spec::NORMAL, Spec::NORMAL, Spec::NORMAL, Spec::HARD];
const ANY_GRADE: &str = "any";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Plain,
    First,
    Second(Terms),
}

/// What any ruleset can be asked about Endless.
pub trait RunRuleset {
    fn is_endless(&self) -> bool;

    /// Whether it is a run of either edition, rather than a plain one.
    fn has_strata(&self) -> bool;

    /// Such as `9x9x10-any-40-3fffffff-3fa9c2e10b7d4e55`, where a first-edition run lacks the fourth
    /// part. `None` unless it is a shared run.
    fn to_link(&self) -> Option<String>;
}

impl Rules {
    /// `None` for another mode, and for an edition that is not known.
    pub fn of(ruleset: Ruleset) -> Option<Self> {
        match ruleset.edition() {
            _ if !ruleset.is_endless() => None,
            None => Some(Rules::Plain),
            Some(Edition { name: FIRST, .. }) => Some(Rules::First),
            Some(Edition { name: SECOND, options }) => Terms::unpack(options).map(Rules::Second),
            Some(_) => None,
        }
    }
}

impl RunRuleset for Ruleset {
    fn is_endless(&self) -> bool {
        self.mode() == MODE
    }

    fn has_strata(&self) -> bool {
        self.is_endless() && self.edition().is_some()
    }

    fn to_link(&self) -> Option<String> {
        let Dealing::Seeded { seed, grade, start: Some(start) } = self.dealing() else {
            return None;
        };
        let first_floor =
            format!("{}-{}-{start}", self.board(), grade.map_or(ANY_GRADE, Grade::name));
        match Rules::of(*self)? {
            Rules::First => Some(format!("{first_floor}-{seed:016x}")),
            Rules::Second(terms) if !terms.awaits_seeds => {
                Some(format!("{first_floor}-{:x}-{seed:016x}", terms.pack()))
            }
            _ => None,
        }
    }
}

/// A plain run. Its floors are of squares, whatever the grid of `first_floor`.
pub fn plain(first_floor: Spec, grade: Option<Grade>) -> Ruleset {
    Ruleset::of_mode(NAME, on_squares(first_floor), Dealing::NoGuess(grade), None)
}

/// A run whose Landings may offer the relics in `pool`.
pub fn first_edition(first_floor: Spec, grade: Option<Grade>, seed: u64, pool: Relics) -> Ruleset {
    let dealing = Dealing::Seeded { seed, grade, start: None };
    Ruleset::of_mode(NAME, on_squares(first_floor), dealing, Some(first(pool)))
}

pub fn second_edition(first_floor: Spec, grade: Option<Grade>, seed: u64, terms: Terms) -> Ruleset {
    let dealing = Dealing::Seeded { seed, grade, start: None };
    Ruleset::of_mode(NAME, on_squares(first_floor), dealing, Some(second(terms)))
}

pub fn daily(day: Day) -> Ruleset {
    if day < FIRST_DAY_OF_ACTS {
        return earlier_daily(day, None);
    }
    Ruleset::of_mode(NAME, Spec::EASY, Dealing::Daily(day), Some(second(Terms::of_daily(day))))
}

/// The daily run that the first edition had for a day.
pub fn first_edition_daily(day: Day) -> Ruleset {
    earlier_daily(day, Some(first(Relics::all())))
}

/// A player's own run for anyone to play, given where its first floor was opened.
pub fn shared(own: Ruleset, start: Cell) -> Ruleset {
    let Dealing::Seeded { seed, grade, .. } = own.dealing() else { return own };
    let start = Some(own.board().grid().index(start) as u32);
    let is_first = Rules::of(own) == Some(Rules::First);
    let edition = if is_first { Some(first(Relics::all())) } else { own.edition() };
    Ruleset::of_mode(NAME, own.board(), Dealing::Seeded { seed, grade, start }, edition)
}

/// Punctuation that a message has left at the end is ignored. The seed comes last and has a fixed
/// length, so a link that was cut is never taken for another run.
pub fn from_link(text: &str) -> Option<Ruleset> {
    let text = text.trim_matches(|symbol: char| !symbol.is_ascii_alphanumeric());
    let text = text.to_ascii_lowercase();
    let parts = Vec::from_iter(text.split('-'));
    let [board, grade, start, ref terms @ .., seed] = parts[..] else { return None };
    let board = parse_spec(board)?;
    let grade = Grade::ALL.into_iter().find(|known| known.name() == grade);
    let seed = u64::from_str_radix(seed, 16).ok()?;
    let start = start.parse::<u32>().ok().filter(|&start| start < board.grid().area())?;
    let own = match terms.first() {
        None => first_edition(board, grade, seed, Relics::all()),
        Some(terms) => {
            second_edition(board, grade, seed, Terms::unpack(u64::from_str_radix(terms, 16).ok()?)?)
        }
    };
    let run = shared(own, board.grid().cell(start as usize));
    (run.to_link()? == text).then_some(run)
}

/// Gives its rules, if its words are those that some function above would have given.
pub(crate) fn check(ruleset: Ruleset) -> Result<Rules, Cause> {
    let board = ruleset.board();
    let rules = Rules::of(ruleset).ok_or(Cause::ImpossibleRuleset)?;
    let pool = first_pool(ruleset);
    let own = match (ruleset.dealing(), rules) {
        (Dealing::NoGuess(grade), _) => plain(board, grade),
        // A plain daily run may be of any date.
        (Dealing::Daily(day), Rules::Plain) => earlier_daily(day, None),
        (Dealing::Daily(day), Rules::First) if day >= FIRST_DAY_OF_ACTS => first_edition_daily(day),
        (Dealing::Daily(day), _) => daily(day),
        (Dealing::Seeded { seed, grade, .. }, Rules::First)
            if Relics::all().contains(pool) && pool.contains(Relics::common()) =>
        {
            first_edition(board, grade, seed, pool)
        }
        (Dealing::Seeded { seed, grade, .. }, Rules::Second(terms)) => {
            second_edition(board, grade, seed, terms)
        }
        _ => return Err(Cause::ImpossibleRuleset),
    };
    let start = ruleset.fixed_start().filter(|&start| board.grid().contains(start));
    match start.map_or(own, |start| shared(own, start)) {
        expected if expected == ruleset => Ok(rules),
        expected if expected.board() != board && ruleset.day().is_some() => Err(Cause::NotTheDaily),
        _ => Err(Cause::ImpossibleRuleset),
    }
}

/// The relics that a first-edition run's Landings may offer.
pub(crate) fn first_pool(ruleset: Ruleset) -> Relics {
    Relics::from_bits(ruleset.edition().map_or(0, |edition| edition.options))
}

/// What a first-edition run follows from, and a second-edition run's map.
pub(crate) fn seed(ruleset: Ruleset) -> u64 {
    match ruleset.dealing() {
        Dealing::Seeded { seed, .. } => seed,
        _ => daily::seed(ruleset.day().unwrap_or(0), MODE, 1),
    }
}

fn earlier_daily(day: Day, edition: Option<Edition>) -> Ruleset {
    Ruleset::of_mode(NAME, FIRST_FLOORS[daily::weekday(day)], Dealing::Daily(day), edition)
}

fn first(pool: Relics) -> Edition {
    Edition { name: FIRST, options: pool.bits() }
}

fn second(terms: Terms) -> Edition {
    Edition { name: SECOND, options: terms.pack() }
}

fn on_squares(spec: Spec) -> Spec {
    spec.with_kind(GridKind::Square).expect("any size fits squares")
}
