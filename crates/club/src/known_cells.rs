//! What the page may hold of a ranked board: only what logic could tell it anyway.

use mineshaft_engine::bitmap;
use mineshaft_engine::dealing::{Dealt, opened_at};
use mineshaft_engine::hidden::Deal;
use mineshaft_engine::state::GameState;
use mineshaft_rules::{Cell, Game, Layout, Move, Position, Rng, Tile};
use mineshaft_solver::{Budget, analyze};
use serde::{Deserialize, Serialize};

/// The numbers of every cell that a complete solver can open from the player's view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownCells {
    /// A stand-in. It is drawn from those numbers alone, so it says nothing more of the true mines.
    dealt: Dealt,
    /// Those cells, [packed](bitmap::pack). With `None`, the mines are the true ones.
    known: Option<Vec<u8>>,
}

impl KnownCells {
    /// For a board that needs no guess, or a game that is over.
    pub fn whole(dealt: Dealt) -> Self {
        Self { dealt, known: None }
    }

    /// For a game on `truth`, which may be yet to open. `None` if the view is too tangled to count.
    pub fn of(truth: &Dealt, state: &GameState, rng: &mut Rng) -> Option<Self> {
        let grid = state.grid();
        let deal = Deal::open(truth, grid)?;
        let mut game = opened_at(&deal.layout, deal.start);
        open_each(&mut game, grid.cells().filter(|&cell| state.tile(cell).is_opened()));
        while !game.status().is_over() {
            let view = game.position();
            let analysis = analyze(&view, Budget::default()).ok()?;
            if analysis.safe().is_empty() {
                let stand_in = Layout::new(grid, analysis.random_mines(rng)?).ok()?;
                let dealt = Deal { layout: stand_in, ..deal }.seal();
                return Some(Self { dealt, known: Some(open_cells(&view)) });
            }
            open_each(&mut game, analysis.safe().iter().copied());
        }
        Some(Self::whole(truth.clone()))
    }

    pub fn dealt(&self) -> &Dealt {
        &self.dealt
    }

    /// Whether a move opens only cells whose numbers are held. Any other must wait for the server.
    pub fn covers(&self, state: &GameState, made: Move) -> bool {
        let Some(known) = &self.known else { return true };
        let is_known = |cell| {
            let index = state.grid().index(cell);
            known.get(index / 8).is_some_and(|byte| byte >> (index % 8) & 1 == 1)
        };
        state.targets(made).into_iter().all(is_known)
    }
}

fn open_each(game: &mut Game, cells: impl Iterator<Item = Cell>) {
    cells.for_each(|cell| _ = game.apply(Move::Open(cell)));
}

fn open_cells(view: &Position) -> Vec<u8> {
    let grid = view.grid();
    bitmap::pack(grid, grid.cells().filter(|&cell| matches!(view.tile(cell), Tile::Open(_))))
}
