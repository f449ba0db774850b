//! A move that waits for its guess rule. The request and the answer are plain data, for a worker.
//! Whoever carries them cannot look inside.

use std::fmt;

use mineshaft_rules::{Action, Cell, Game, Move, Position, Rng, Tile};
use mineshaft_solver::Budget;
use serde::{Deserialize, Serialize};

use crate::act::Act;
use crate::bitmap;
use crate::board::PackedSpec;
use crate::variant::GuessRule;

/// Made by [`GameState::guess_request`](crate::state::GameState::guess_request).
#[derive(Clone, Serialize, Deserialize)]
pub struct GuessRequest {
    rule: GuessRule,
    board: PackedSpec,
    mines: Vec<u8>,
    open: Vec<u8>,
    flags: Vec<u8>,
    /// It is dug if it is covered, and chorded if it is open.
    cell: [u32; 2],
    seed: u64,
}

/// The new mines, if they must move.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ruling(Option<Vec<u8>>);

#[derive(Clone, PartialEq, Eq)]
pub struct Relaid {
    pub(crate) made: Move,
    pub(crate) mines: Vec<u8>,
}

impl GuessRequest {
    pub(crate) fn new(rule: GuessRule, game: &Game, made: Move, seed: u64) -> Self {
        let grid = game.grid();
        let cell = Action::of(made).1;
        let showing = |wanted: fn(Tile) -> bool| {
            bitmap::pack(grid, grid.cells().filter(|&cell| wanted(game.tile(cell))))
        };
        Self {
            rule,
            board: PackedSpec::of(game.layout().spec()),
            mines: bitmap::pack_layout(game.layout()),
            open: showing(Tile::is_opened),
            flags: showing(|tile| tile == Tile::Flag),
            cell: [cell.x, cell.y],
            seed,
        }
    }

    pub fn answer(&self) -> Option<Ruling> {
        let spec = self.board.unpack();
        let cell = Cell::new(self.cell[0], self.cell[1]);
        let layout = bitmap::unpack_layout(spec.grid(), &self.mines)?;
        let mut view = Position::covered(spec.grid(), spec.mines());
        bitmap::unpack(spec.grid(), &self.flags)?.for_each(|cell| view.set(cell, Tile::Flag));
        for cell in bitmap::unpack(spec.grid(), &self.open)? {
            view.set(cell, Tile::Open(layout.number(cell)?));
        }
        let made = if view.tile(cell).is_opened() { Move::Chord(cell) } else { Move::Open(cell) };
        let game = Game::from_position(layout, &view)?;
        let relaid =
            super::relay(self.rule, &game, made, &mut Rng::new(self.seed), Budget::default());
        Some(Ruling(relaid.as_ref().map(bitmap::pack_layout)))
    }
}

impl Ruling {
    /// The act for the move that was asked about.
    pub fn act(self, made: Move) -> Act {
        self.0.map_or(Act::Move(made), |mines| Act::Relay(Relaid { made, mines }))
    }
}

/// Leaves out the mines.
impl fmt::Debug for Relaid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Relaid").field("made", &self.made).finish_non_exhaustive()
    }
}
