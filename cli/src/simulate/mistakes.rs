//! An agent's mistakes: how many of each cause, and those that gave away most of its chance to win.

use std::collections::{BTreeMap, HashSet};

use mineshaft_engine::variant::GuessRule;
use mineshaft_records::json_position::JsonPosition;
use mineshaft_rules::{Cell, Game};
use mineshaft_solver::{Budget, analyze};
use mineshaft_toolkit::{Place, place};
use serde::Serialize;

const KEPT: usize = 5;
/// Two estimates of one chance may differ by this much.
const LEAST_COST: f64 = 0.005;

/// With its position's keys, it is a line that `analyze` and `bot` read.
#[derive(Serialize)]
pub struct Mistake {
    pub game: u64,
    pub cause: Cause,
    /// The chance to win that was lost, from 0 to 1.
    pub cost: f64,
    pub cell: Place,
    pub risk: f64,
    pub better: Place,
    pub better_risk: f64,
    #[serde(flatten)]
    pub position: JsonPosition,
}

/// Why a dig was not certain. The names are those of a review's verdicts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    KnownMine,
    /// Another cell was certainly safe.
    NeedlessGuess,
    /// No cell was safe, but another gave a better chance to win.
    PoorGuess,
    /// This is no mistake.
    ForcedGuess,
}

pub type Counts = BTreeMap<Cause, u64>;

#[derive(Serialize)]
pub struct Mistakes {
    /// The costliest first.
    #[serde(rename = "mistakes")]
    pub worst: Vec<Mistake>,
    #[serde(rename = "mistake_counts")]
    pub counts: Counts,
    /// The games that were lost, by the cause of their last dig.
    #[serde(rename = "loss_counts")]
    pub losses: Counts,
}

/// Follows one game, from its player's view alone.
pub struct Judge {
    mistakes: Mistakes,
    game: u64,
    rule: GuessRule,
    /// A cell that was once proved safe stays so.
    safe: HashSet<Cell>,
    last_cause: Cause,
}

impl Cause {
    const MISTAKES: [Cause; 3] = [Cause::KnownMine, Cause::NeedlessGuess, Cause::PoorGuess];

    pub fn words(self) -> &'static str {
        match self {
            Cause::KnownMine => "known mines",
            Cause::NeedlessGuess => "needless guesses",
            Cause::PoorGuess => "poor guesses",
            Cause::ForcedGuess => "forced guesses",
        }
    }
}

impl Default for Mistakes {
    fn default() -> Self {
        let counts = Counts::from(Cause::MISTAKES.map(|cause| (cause, 0)));
        let losses = counts.clone().into_iter().chain([(Cause::ForcedGuess, 0)]).collect();
        Self { worst: Vec::new(), counts, losses }
    }
}

impl Mistakes {
    pub fn join(&mut self, other: Self) {
        other.worst.into_iter().for_each(|mistake| self.keep_if_costly(mistake));
        for (own, more) in [(&mut self.counts, other.counts), (&mut self.losses, other.losses)] {
            more.into_iter().for_each(|(cause, count)| *own.entry(cause).or_default() += count);
        }
    }

    fn keep_if_costly(&mut self, mistake: Mistake) {
        self.worst.push(mistake);
        self.worst.sort_by(|a, b| b.cost.total_cmp(&a.cost).then(a.game.cmp(&b.game)));
        self.worst.truncate(KEPT);
    }
}

impl Judge {
    pub fn new(game: u64, rule: GuessRule) -> Self {
        let mistakes = Mistakes::default();
        Self { mistakes, game, rule, safe: HashSet::new(), last_cause: Cause::ForcedGuess }
    }

    /// Whether a dig is provably safe. If it is not, what it costs is noted.
    pub fn is_safe(&mut self, game: &Game, cell: Cell) -> bool {
        if !self.safe.contains(&cell) {
            let mistake = self.weigh(game, cell);
            self.last_cause = mistake.as_ref().map_or(Cause::ForcedGuess, |mistake| mistake.cause);
            if let Some(mistake) = mistake {
                *self.mistakes.counts.entry(mistake.cause).or_default() += 1;
                if mistake.cost >= LEAST_COST {
                    self.mistakes.keep_if_costly(mistake);
                }
            }
        }
        self.safe.contains(&cell)
    }

    pub fn finish(mut self, is_lost: bool) -> Mistakes {
        *self.mistakes.losses.entry(self.last_cause).or_default() += u64::from(is_lost);
        self.mistakes
    }

    /// `None` if the dig is no mistake.
    fn weigh(&mut self, game: &Game, cell: Cell) -> Option<Mistake> {
        let position = game.position();
        let analysis = analyze(&position, Budget::default()).ok()?;
        self.safe.extend(analysis.safe());
        let risk = analysis.probability(cell).filter(|&risk| risk > 0.0)?;
        let better = analysis.best().filter(|&best| best != cell)?;
        let better_risk = analysis.probability(better)?;
        let cost = match (self.rule, analysis.win_chance(better).zip(analysis.win_chance(cell))) {
            // What a safe cell shows can be had first at no risk, so the estimates' noise is left out.
            (GuessRule::Chance, Some((best, _))) if better_risk == 0.0 => best * risk,
            (GuessRule::Chance, Some((best, own))) => best - own,
            (GuessRule::Chance, None) => risk - better_risk,
            _ if better_risk > 0.0 && risk < 1.0 => 0.0,
            (GuessRule::Mercy, _) => risk,
            (GuessRule::Strict, _) => 1.0,
        };
        let cause = match cost {
            _ if risk == 1.0 => Cause::KnownMine,
            _ if better_risk == 0.0 => Cause::NeedlessGuess,
            LEAST_COST.. => Cause::PoorGuess,
            _ => return None,
        };
        Some(Mistake {
            game: self.game,
            cause,
            cost,
            cell: place(cell),
            risk,
            better: place(better),
            better_risk,
            position: JsonPosition::of(&position),
        })
    }
}
