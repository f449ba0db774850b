//! Short positions with one question: which cell is safe?

use mineshaft_engine::clues::Clues;
use mineshaft_rules::{
    Cell, Game, KeepClear, Layout, Move, Position, Recording, Rng, Spec, Status, Tile,
};
use mineshaft_solver::{Analysis, Budget, analyze};

use crate::idea::{Idea, Reason};
use crate::review;

/// Square, so that every orientation is as likely.
const SIDE: u32 = 7;
const BOARDS: u32 = 50_000;
/// A lost game on a larger board makes no short drill.
pub const MAX_PUZZLE_CELLS: u32 = 2_500;

/// A position where every safe cell takes this reasoning, and none takes less. Its flags are the
/// mines that single numbers give. It comes from a random game, so it looks like one.
pub fn generate(wanted: Reason, rng: &mut Rng) -> Option<Position> {
    (0..BOARDS).find_map(|_| {
        let spec = Spec::new(SIDE, SIDE, 6 + rng.below(7)).ok()?;
        let start = rng.choose(spec.grid().cells())?;
        let mut game = Game::new(Layout::deal(spec, KeepClear::Opening(start), rng));
        game.apply(Move::Open(start));
        while game.status() == Status::Playing {
            flag_crowded(&mut game);
            if wanted.idea != Idea::Single && chord_all(&mut game) {
                continue;
            }
            let position = game.position();
            let analysis = analyze(&position, Budget::default()).ok().filter(Analysis::is_exact)?;
            let hint = analysis.safe().first().and_then(|_| analysis.hint(None))?;
            if Reason::of(&hint) == wanted && is_drill(&position, &analysis, wanted) {
                return Some(position);
            }
            hint.safe().iter().for_each(|&cell| drop(game.apply(Move::Open(cell))));
        }
        None
    })
}

/// The position before a game's losing move, without the flags that could not be proved, and the
/// cell that lost it. `None` if no cell was safe.
pub fn from_loss(recording: &Recording) -> Option<(Position, Cell)> {
    let (judgement, before) = (recording.layout.grid().area() <= MAX_PUZZLE_CELLS)
        .then(|| review::loss(recording, Clues::NONE))??;
    let analysis =
        analyze(&before, Budget::default()).ok().filter(|analysis| !analysis.safe().is_empty())?;
    let mut position = before.clone();
    for cell in before
        .grid()
        .cells()
        .filter(|&cell| !before.tile(cell).is_opened() && analysis.probability(cell) != Some(1.0))
    {
        position.set(cell, Tile::Covered);
    }
    if judgement.unavoidable {
        return None;
    }
    judgement.cell.map(|[x, y]| (position, Cell::new(x, y)))
}

fn is_drill(position: &Position, analysis: &Analysis, wanted: Reason) -> bool {
    let covered =
        position.grid().cells().filter(|&cell| position.tile(cell) == Tile::Covered).count();
    let takes_it = |&cell: &Cell| {
        analysis.prove(cell).is_some_and(|hint| Reason::of(&hint).idea == wanted.idea)
    };
    // A blind click should seldom pass. The mine count always frees many cells at once.
    let at_most = if wanted.idea == Idea::MineCount { covered / 2 } else { covered / 3 };
    analysis.safe().len() <= at_most && analysis.safe().iter().all(takes_it)
}

fn flag_crowded(game: &mut Game) {
    for cell in game.grid().cells() {
        let unopened: Vec<Cell> =
            game.grid().neighbours(cell).filter(|&near| !game.tile(near).is_opened()).collect();
        if game.tile(cell) == Tile::Open(unopened.len() as u8) {
            for mine in unopened {
                if game.tile(mine) == Tile::Covered {
                    game.apply(Move::Mark(mine));
                }
            }
        }
    }
}

/// Returns whether anything opened.
fn chord_all(game: &mut Game) -> bool {
    let before = game.opened();
    game.grid().cells().for_each(|cell| drop(game.apply(Move::Chord(cell))));
    game.opened() > before
}
