//! Lays the hidden mines afresh, so that a move ends as its verdict says.

use mineshaft_rules::{Game, Layout, Move, Position, Rng, Tile};
use mineshaft_solver::{Budget, analyze};

use super::verdict::{Guess, Verdict};
use crate::variant::GuessRule;

/// The layout that must be in place before `made`, or `None` if the present one will do. Either
/// way, every layout that fits the player's view and the verdict is equally likely.
pub fn relay(
    rule: GuessRule,
    game: &Game,
    made: Move,
    rng: &mut Rng,
    budget: Budget,
) -> Option<Layout> {
    let guess = Guess::of(game, made, budget);
    let explodes = guess.explodes_on(game.layout());
    if !explodes && rule != GuessRule::Strict {
        return None;
    }
    let analysis = guess.analysis();
    let spared = || guess.supposing(guess.targets.len(), false);
    match guess.verdict(rule, &analysis) {
        Verdict::Survives if explodes => {
            draw(&spared(), rng, budget).or_else(|| draw_nearby(&guess, game.layout(), rng))
        }
        Verdict::Benefit if explodes => draw_nearby(&guess, game.layout(), rng),
        Verdict::Loses if !explodes => {
            let first_mine = first_mine(&guess.risks(&analysis)?, rng)?;
            // Each further thing that is known makes the count smaller, so the budget holds.
            draw(&guess.supposing(first_mine, true), rng, budget)
        }
        _ => None,
    }
}

fn draw(view: &Position, rng: &mut Rng, budget: Budget) -> Option<Layout> {
    Layout::new(view.grid(), analyze(view, budget).ok()?.random_mines(rng)?).ok()
}

/// Which target is the first with a mine, given that one has.
fn first_mine(risks: &[f64], rng: &mut Rng) -> Option<usize> {
    let any = 1.0 - risks.iter().map(|risk| 1.0 - risk).product::<f64>();
    let mut left = any * f64::from(rng.below(u32::MAX)) / f64::from(u32::MAX);
    let mut reached = 1.0;
    let drawn = risks.iter().position(|risk| {
        left -= reached * risk;
        reached *= 1.0 - risk;
        left < 0.0
    });
    drawn.or(risks.iter().rposition(|&risk| risk > 0.0))
}

/// For a board that is too tangled to count whole: only the mines near the move, and those that no
/// number touches, may move. The reach grows until they can.
fn draw_nearby(guess: &Guess, layout: &Layout, rng: &mut Rng) -> Option<Layout> {
    let grid = layout.grid();
    let spared = guess.supposing(guess.targets.len(), false);
    [2, 4, 8, 16].into_iter().find_map(|reach| {
        let mut view = spared.clone();
        for cell in grid.cells().filter(|&cell| !spared.tile(cell).is_opened()) {
            let is_counted = grid.neighbours(cell).any(|near| spared.clue(near).is_some());
            match layout.is_mine(cell) {
                _ if !is_counted || grid.distance(cell, guess.targets[0]) <= reach => {}
                true => view.set(cell, Tile::Exploded),
                false => view.set_silent(cell),
            }
        }
        draw(&view, rng, Budget::default())
    })
}
