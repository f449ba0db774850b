//! A player's moves in a round, on their way to the room.

use mineshaft_club::RoomMove;
use mineshaft_engine::Millis;
use mineshaft_protocol::club::{RoomAction, RoundBoard, ToServer};

const MOVES_IN_A_MESSAGE: usize = 64;

pub struct Outbox {
    pub round: u32,
    /// The index of the first of `moves`. `None` for one who only watches.
    pub first: Option<usize>,
    pub moves: Vec<RoomMove>,
    sent: usize,
}

impl Outbox {
    pub fn new(board: &RoundBoard) -> Self {
        Self { round: board.round, first: board.made, moves: Vec::new(), sent: 0 }
    }

    /// `finished` is a racer's clock, if the last of the moves cleared their board.
    pub fn take_messages(&mut self, finished: Option<Millis>) -> Vec<ToServer> {
        let mut messages = Vec::new();
        for moves in self.moves[self.sent..].chunks(MOVES_IN_A_MESSAGE) {
            let from = self.first.unwrap_or(0) + self.sent;
            self.sent += moves.len();
            let finished = if self.sent == self.moves.len() { finished } else { None };
            let action =
                RoomAction::Moves { round: self.round, from, moves: moves.into(), finished };
            messages.push(ToServer::InRoom(action));
        }
        messages
    }
}
