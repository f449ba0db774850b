//! What a guess rule says of a move.

use std::collections::BTreeSet;

use mineshaft_rules::{Cell, Game, Layout, Move, Position, Tile};
use mineshaft_solver::{Analysis, Budget, analyze};

use super::unavoidable::is_unavoidable;
use super::{flags_around, may_be_guess, targets};
use crate::act::Act;
use crate::bitmap;
use crate::state::GameState;
use crate::variant::GuessRule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// The mines stay where they are.
    Luck,
    Survives,
    Loses,
    /// The budget ran out, so the move survives if a way to move its mines is found.
    Benefit,
}

/// A move, as the player sees it.
pub(super) struct Guess {
    pub view: Position,
    pub targets: Vec<Cell>,
    /// The flags that a chord relies on.
    flags: Vec<Cell>,
    budget: Budget,
}

impl Guess {
    pub fn of(game: &Game, made: Move, budget: Budget) -> Self {
        let targets = targets(game, made);
        let flags = match made {
            Move::Chord(number) if !targets.is_empty() => flags_around(game, number).collect(),
            _ => Vec::new(),
        };
        Self { view: game.position(), targets, flags, budget }
    }

    pub fn analysis(&self) -> Analysis<'_> {
        analyze(&self.view, self.budget).expect("a real game's position is possible")
    }

    pub fn explodes_on(&self, layout: &Layout) -> bool {
        self.targets.iter().any(|&cell| layout.is_mine(cell))
    }

    pub fn verdict(&self, rule: GuessRule, analysis: &Analysis) -> Verdict {
        let is = |risk: f64| move |&cell: &Cell| analysis.probability(cell) == Some(risk);
        if rule == GuessRule::Chance
            || self.targets.iter().all(is(0.0))
            || self.targets.iter().any(is(1.0))
        {
            return Verdict::Luck;
        }
        let Some(risks) = self.risks(analysis) else { return Verdict::Benefit };
        let survival: f64 = risks.iter().map(|risk| 1.0 - risk).product();
        // The coach judges a chord at its first doubtful flag.
        let doubted = self.flags.iter().find(|flag| !is(1.0)(flag)).unwrap_or(&self.targets[0]);
        match rule {
            _ if survival == 0.0 => Verdict::Luck,
            _ if analysis.safe().is_empty()
                || is_unavoidable(&self.view, analysis, *doubted, 1.0 - survival) =>
            {
                Verdict::Survives
            }
            GuessRule::Strict => Verdict::Loses,
            _ => Verdict::Luck,
        }
    }

    /// Each target's chance of a mine if those before it are safe, up to the first that is then
    /// certain. `None` if the budget runs out.
    pub fn risks(&self, analysis: &Analysis) -> Option<Vec<f64>> {
        let exact = |analysis: &Analysis, cell| {
            if analysis.is_exact() { analysis.probability(cell) } else { None }
        };
        let mut risks = vec![exact(analysis, *self.targets.first()?)?];
        while risks.len() < self.targets.len() && !risks.contains(&1.0) {
            let supposed = self.supposing(risks.len(), false);
            risks.push(exact(&analyze(&supposed, self.budget).ok()?, self.targets[risks.len()])?);
        }
        Some(risks)
    }

    /// The view if the first `safe` targets are safe, and perhaps the next a mine.
    pub fn supposing(&self, safe: usize, then_mine: bool) -> Position {
        let mut view = self.view.clone();
        self.targets[..safe].iter().for_each(|&cell| view.set_silent(cell));
        if then_mine {
            view.set(self.targets[safe], Tile::Exploded);
        }
        view
    }
}

/// Checks a log's moves against its guess rule.
#[derive(Default)]
pub(crate) struct Referee {
    /// A safe cell stays safe, so one analysis serves many moves.
    proved_safe: BTreeSet<Cell>,
}

impl Referee {
    /// `state` is the game before the act.
    pub fn allows(&mut self, act: &Act, state: &GameState) -> bool {
        let rule = state.ruleset().guess_rule();
        let game = &state.board.game;
        let (made, relaid) = match act {
            _ if rule == GuessRule::Chance || !state.is_dealt() => return true,
            Act::Move(made) => (*made, None),
            Act::Relay(relaid) => (relaid.made, bitmap::unpack_layout(game.grid(), &relaid.mines)),
            _ => return true,
        };
        let targets = targets(game, made);
        let would_explode = targets.iter().any(|&cell| game.layout().is_mine(cell));
        let is_unopposed = rule == GuessRule::Mercy && !would_explode;
        if is_unopposed
            || targets.iter().all(|cell| self.proved_safe.contains(cell))
            || !may_be_guess(game, made)
        {
            return relaid.is_none();
        }
        let guess = Guess::of(game, made, Budget::default());
        let analysis = guess.analysis();
        self.proved_safe.extend(analysis.safe());
        let explodes = relaid.as_ref().map_or(would_explode, |layout| guess.explodes_on(layout));
        let is_needless = relaid.is_some() && explodes == would_explode;
        !is_needless
            && match guess.verdict(rule, &analysis) {
                Verdict::Luck => relaid.is_none(),
                Verdict::Survives => !explodes,
                Verdict::Loses => explodes,
                Verdict::Benefit => relaid.is_none() || !explodes,
            }
    }
}
