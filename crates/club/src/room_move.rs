//! The moves of a room. Those of co-op name their cells, and digs give the same board in any order,
//! so each player's own show at once and never have to be taken back.

use mineshaft_engine::bitmap;
use mineshaft_engine::dealing::{Dealt, opened_at};
use mineshaft_engine::hidden::Deal;
use mineshaft_rules::{Cell, Game, Move, Outcome, Spec, Status, Tile};
use serde::{Deserialize, Serialize};

use crate::race::RaceMove;

/// Cells are indices. Variant names are stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomMove {
    /// A click, or what a chord's player saw it open. No flag stops it or its flood.
    Dig(Vec<u32>),
    Flag(u32, bool),
    /// It does nothing in co-op.
    Race(RaceMove),
}

/// The open and the flagged cells of a board, [packed](bitmap::pack).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomPosition {
    open: Vec<u8>,
    flags: Vec<u8>,
}

/// A board as the server follows it.
#[derive(Clone, Debug)]
pub struct RoomBoard(pub(crate) Game);

impl RoomMove {
    /// The last cell that it names.
    pub fn cell(&self) -> Option<u32> {
        match self {
            RoomMove::Dig(cells) => cells.last().copied(),
            RoomMove::Flag(cell, _) => Some(*cell),
            RoomMove::Race(_) => None,
        }
    }

    /// Gives the cells that it changed. A mine explodes, and the game goes on.
    pub(crate) fn make(&self, game: &mut Game) -> Vec<Cell> {
        let grid = game.grid();
        let on_board = |&index: &u32| (index < grid.area()).then(|| grid.cell(index as usize));
        game.set_question_marks(false);
        match self {
            RoomMove::Dig(cells) => dig(game, cells.iter().rev().filter_map(on_board).collect()),
            RoomMove::Flag(cell, on) => Vec::from_iter(on_board(cell).filter(|&cell| {
                (game.tile(cell) == Tile::Flag) != *on
                    && game.apply(Move::Mark(cell)) != Outcome::Nothing
            })),
            RoomMove::Race(_) => Vec::new(),
        }
    }
}

fn dig(game: &mut Game, mut waiting: Vec<Cell>) -> Vec<Cell> {
    let grid = game.grid();
    let mut opened = Vec::new();
    while let Some(cell) = waiting.pop() {
        if game.tile(cell) == Tile::Flag {
            game.apply(Move::Mark(cell));
        }
        let Outcome::Opened(cells) = game.apply(Move::Open(cell)) else { continue };
        game.revive();
        let zeros = cells.iter().filter(|&&cell| game.layout().clue(cell) == Some(0));
        let around = zeros.flat_map(|&zero| grid.neighbours(zero));
        waiting.extend(around.filter(|&near| game.tile(near) == Tile::Flag));
        opened.extend(cells);
    }
    opened
}

impl RoomPosition {
    /// The moves that lead to it. The dig that would win comes last.
    pub fn moves(&self, spec: Spec) -> Vec<RoomMove> {
        let grid = spec.grid();
        let indices = |bits| {
            bitmap::unpack(grid, bits).into_iter().flatten().map(|cell| grid.index(cell) as u32)
        };
        let flags = indices(&self.flags).map(|cell| RoomMove::Flag(cell, true));
        flags.chain([RoomMove::Dig(indices(&self.open).collect())]).collect()
    }
}

impl RoomBoard {
    /// It arrives dug.
    pub fn new(spec: Spec, dealt: &Dealt) -> Option<Self> {
        let deal = Deal::open(dealt, spec.grid())?;
        Some(Self(opened_at(&deal.layout, deal.start)))
    }

    /// The board that [`RoomBoard::position`] was taken from.
    pub fn at(spec: Spec, dealt: &Dealt, position: &RoomPosition) -> Option<Self> {
        let mut board = Self::new(spec, dealt)?;
        for made in position.moves(spec) {
            board.make(&made);
        }
        Some(board)
    }

    /// Gives how many safe cells the move opened, and how many mines.
    pub fn make(&mut self, made: &RoomMove) -> [u32; 2] {
        let before = self.0.opened();
        let changed = made.make(&mut self.0);
        let mines = changed.iter().filter(|&&cell| self.0.tile(cell) == Tile::Exploded);
        [self.0.opened() - before, mines.count() as u32]
    }

    pub fn is_cleared(&self) -> bool {
        self.0.status() == Status::Won
    }

    /// The safe cells that are still covered.
    pub fn cells_left(&self) -> u32 {
        self.0.layout().spec().safe_cells() - self.0.opened()
    }

    pub fn position(&self) -> RoomPosition {
        let grid = self.0.grid();
        let showing = |wanted: fn(Tile) -> bool| {
            bitmap::pack(grid, grid.cells().filter(|&cell| wanted(self.0.tile(cell))))
        };
        RoomPosition { open: showing(Tile::is_opened), flags: showing(|tile| tile == Tile::Flag) }
    }
}
