//! The words of a run's ruleset, and a shared run as the value in its link.

use mineshaft_engine::board::{Grade, parse_spec};
use mineshaft_engine::daily::{self, Day};
use mineshaft_engine::misfit::Cause;
use mineshaft_engine::ruleset::{self, Dealing, Mode, Ruleset};
use mineshaft_engine::word::Word;
use mineshaft_rules::{Cell, GridKind, Spec};

use crate::edition::{Edition, FIRST};
use crate::strata::Relics;

const NAME: Word = Word::new("endless");
pub const MODE: Mode = Mode::Other(NAME);

/// 1 February 2027. The daily runs before it are plain ones.
pub const FIRST_DAY_OF_STRATA: Day = 20_850;
/// The daily run's first floor, from Monday.
const FIRST_FLOORS: [Spec; 7] =
    [Spec::EASY, Spec::EASY, Spec::EASY, Spec::NORMAL, Spec::NORMAL, Spec::NORMAL, Spec::HARD];
const ANY_GRADE: &str = "any";

/// What any ruleset can be asked about Endless.
pub trait RunRuleset {
    fn is_endless(&self) -> bool;

    /// Whether it is a run through the strata, rather than a plain one.
    fn has_strata(&self) -> bool;

    /// Such as `9x9x10-any-40-3fa9c2e10b7d4e55`. `None` unless it is a shared run.
    fn to_link(&self) -> Option<String>;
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
        let grade = grade.map_or(ANY_GRADE, Grade::name);
        // A link names no edition, so it can only be of the first.
        let is_first = self.is_endless() && self.edition()?.name == FIRST.name;
        is_first.then(|| format!("{}-{grade}-{start}-{seed:016x}", self.board()))
    }
}

/// A plain run. Its floors are of squares, whatever the grid of `first_floor`.
pub fn plain(first_floor: Spec, grade: Option<Grade>) -> Ruleset {
    Ruleset::of_mode(NAME, on_squares(first_floor), Dealing::NoGuess(grade), None)
}

/// A run through the strata, whose Landings may offer the relics in `pool`.
pub fn strata(
    edition: &Edition,
    first_floor: Spec,
    grade: Option<Grade>,
    seed: u64,
    pool: Relics,
) -> Ruleset {
    let dealing = Dealing::Seeded { seed, grade, start: None };
    Ruleset::of_mode(NAME, on_squares(first_floor), dealing, Some(named(edition, pool)))
}

pub fn daily(day: Day) -> Ruleset {
    let edition = (day >= FIRST_DAY_OF_STRATA).then(|| named(&FIRST, FIRST.all_relics()));
    Ruleset::of_mode(NAME, FIRST_FLOORS[daily::weekday(day)], Dealing::Daily(day), edition)
}

/// A player's own run for anyone to play, given where its first floor was opened.
pub fn shared(edition: &Edition, own: Ruleset, start: Cell) -> Ruleset {
    let Dealing::Seeded { seed, grade, .. } = own.dealing() else { return own };
    let start = Some(own.board().grid().index(start) as u32);
    let dealing = Dealing::Seeded { seed, grade, start };
    Ruleset::of_mode(NAME, own.board(), dealing, Some(named(edition, edition.all_relics())))
}

/// Punctuation that a message has left at the end is ignored. The seed comes last and has a fixed
/// length, so a link that was cut is never taken for another run.
pub fn from_link(text: &str) -> Option<Ruleset> {
    let text = text.trim_matches(|symbol: char| !symbol.is_ascii_alphanumeric());
    let text = text.to_ascii_lowercase();
    let [board, grade, start, seed] = Vec::from_iter(text.split('-'))[..] else { return None };
    let board = parse_spec(board)?;
    let grade = Grade::ALL.into_iter().find(|known| known.name() == grade);
    let seed = u64::from_str_radix(seed, 16).ok()?;
    let start = start.parse::<u32>().ok().filter(|&start| start < board.grid().area())?;
    let own = strata(&FIRST, board, grade, seed, FIRST.all_relics());
    let run = shared(&FIRST, own, board.grid().cell(start as usize));
    (run.to_link()? == text).then_some(run)
}

/// Whether its words are those that some function above would have given.
pub(crate) fn check(ruleset: Ruleset, edition: Option<&Edition>) -> Result<(), Cause> {
    let board = ruleset.board();
    let expected = match (ruleset.dealing(), edition) {
        (Dealing::NoGuess(grade), _) => plain(board, grade),
        (Dealing::Daily(day), _) if board != daily(day).board() => return Err(Cause::NotTheDaily),
        // A plain daily run may be of any date.
        (Dealing::Daily(day), None) => Ruleset::of_mode(NAME, board, Dealing::Daily(day), None),
        (Dealing::Daily(day), Some(_)) => daily(day),
        (Dealing::Seeded { seed, grade, .. }, Some(edition))
            if edition.allows_pool(pool(ruleset)) =>
        {
            let own = strata(edition, board, grade, seed, pool(ruleset));
            let start = ruleset.fixed_start().filter(|&start| board.grid().contains(start));
            start.map_or(own, |start| shared(edition, own, start))
        }
        _ => return Err(Cause::ImpossibleRuleset),
    };
    if ruleset == expected { Ok(()) } else { Err(Cause::ImpossibleRuleset) }
}

/// The relics that Landings may offer.
pub(crate) fn pool(ruleset: Ruleset) -> Relics {
    Relics::from_bits(ruleset.edition().map_or(0, |edition| edition.options))
}

/// What a run through the strata follows from.
pub(crate) fn seed(ruleset: Ruleset) -> u64 {
    match ruleset.dealing() {
        Dealing::Seeded { seed, .. } => seed,
        _ => daily::seed(ruleset.day().unwrap_or(0), MODE, 1),
    }
}

fn named(edition: &Edition, pool: Relics) -> ruleset::Edition {
    ruleset::Edition { name: edition.name, options: pool.bits() }
}

fn on_squares(spec: Spec) -> Spec {
    spec.with_kind(GridKind::Square).expect("any size fits squares")
}
