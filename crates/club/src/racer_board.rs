//! A racer's board as the server follows it, with the moves that make up their log.

use mineshaft_engine::Millis;
use mineshaft_engine::dealing::{Dealt, opened_at};
use mineshaft_engine::hidden::Deal;
use mineshaft_rules::{Game, Move, Outcome, Tile};

use crate::race::{LIVES, RaceMove};
use crate::{RoomBoard, RoomMove};

/// A log keeps this many moves for each cell. Only flags that go on and off without end need more.
const MOVES_FOR_EACH_CELL: usize = 6;

#[derive(Clone, Debug)]
pub struct RacerBoard {
    pub board: RoomBoard,
    /// `None` if they are too many, or are not known, as in a journal of schema 1.
    pub moves: Option<Vec<RaceMove>>,
}

impl RacerBoard {
    pub fn new(board: RoomBoard) -> Self {
        Self { board, moves: Some(Vec::new()) }
    }

    /// Gives how many safe cells the move opened, and how many lives it cost. It had been made by
    /// the time `latest`, whatever it says.
    pub fn make(&mut self, made: &RoomMove, latest: Millis) -> [u32; 2] {
        let &RoomMove::Race(made) = made else {
            self.moves = None;
            return self.board.make(made);
        };
        let game = &mut self.board.0;
        let before = game.opened();
        let Some(hit_mine) = made.on(game.grid()).and_then(|made| play(game, made)) else {
            return [0, 0];
        };
        let most = MOVES_FOR_EACH_CELL * game.grid().area() as usize;
        self.moves.take_if(|moves| moves.len() >= most);
        if let Some(moves) = &mut self.moves {
            let earliest = moves.last().map_or(0, |last| last.time());
            moves.push(made.at_time(made.time().min(latest).max(earliest)));
        }
        [game.opened() - before, hit_mine.into()]
    }

    /// The racer's moves, or else some that lead to the same board.
    pub fn log_moves(&self, dealt: &Dealt) -> Vec<RaceMove> {
        self.moves.clone().or_else(|| self.moves_to_position(dealt)).unwrap_or_default()
    }

    fn moves_to_position(&self, dealt: &Dealt) -> Option<Vec<RaceMove>> {
        let now = &self.board.0;
        let grid = now.grid();
        let deal = Deal::open(dealt, grid)?;
        let mut game = opened_at(&deal.layout, deal.start);
        let showing =
            |wanted: fn(Tile) -> bool| grid.cells().filter(move |&at| wanted(now.tile(at)));
        let mut mines = showing(|tile| tile == Tile::Exploded).map(Move::Open);
        // The mine that ends the game must come last.
        let mut moves = Vec::from_iter(mines.by_ref().take(LIVES as usize - 1));
        moves.extend(showing(|tile| tile == Tile::Flag).map(Move::Mark));
        moves.extend(showing(|tile| matches!(tile, Tile::Open(_))).map(Move::Open));
        moves.extend(mines.next());
        moves.retain(|&made| play(&mut game, made).is_some());
        Some(moves.into_iter().map(|made| RaceMove::new(0, made, grid)).collect())
    }
}

/// Gives whether the move hit a mine, or `None` if it changed nothing.
fn play(game: &mut Game, made: Move) -> Option<bool> {
    match game.apply(made) {
        Outcome::Marked(_) => Some(false),
        Outcome::Opened(cells) => {
            game.revive();
            Some(cells.iter().any(|&cell| game.tile(cell) == Tile::Exploded))
        }
        _ => None,
    }
}
