//! The positions in which an agent gave away most of its chance to win.

use std::collections::HashSet;

use mineshaft_engine::variant::GuessRule;
use mineshaft_records::position_line::PositionLine;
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
    /// The chance to win that was lost, from 0 to 1.
    pub cost: f64,
    pub cell: Place,
    pub risk: f64,
    pub better: Place,
    pub better_risk: f64,
    #[serde(flatten)]
    pub position: PositionLine,
}

/// The costliest first.
#[derive(Default, Serialize)]
pub struct Mistakes(pub Vec<Mistake>);

/// Follows one game, from its player's view alone.
pub struct Judge {
    pub mistakes: Mistakes,
    game: u64,
    rule: GuessRule,
    /// A cell that was once proved safe stays so.
    safe: HashSet<Cell>,
}

impl Mistakes {
    pub fn join(&mut self, other: Self) {
        self.0.extend(other.0);
        self.0.sort_by(|a, b| b.cost.total_cmp(&a.cost).then(a.game.cmp(&b.game)));
        self.0.truncate(KEPT);
    }
}

impl Judge {
    pub fn new(game: u64, rule: GuessRule) -> Self {
        Self { mistakes: Mistakes::default(), game, rule, safe: HashSet::new() }
    }

    /// Whether a dig is provably safe. If it is not, what it costs is noted.
    pub fn is_safe(&mut self, game: &Game, cell: Cell) -> bool {
        if !self.safe.contains(&cell) {
            self.weigh(game, cell);
        }
        self.safe.contains(&cell)
    }

    fn weigh(&mut self, game: &Game, cell: Cell) -> Option<()> {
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
        let (cell, better, position) = (place(cell), place(better), PositionLine::of(&position));
        let mistake = Mistake { game: self.game, cost, cell, risk, better, better_risk, position };
        self.mistakes.join(Mistakes(Vec::from_iter((cost >= LEAST_COST).then_some(mistake))));
        Some(())
    }
}
