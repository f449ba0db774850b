//! A club game's own moves, as text that outlives its session. The server may not have had them all.

use mineshaft_engine::Millis;
use mineshaft_engine::club::RoomMove;
use mineshaft_engine::log::{GameId, Log};
use mineshaft_protocol::club::{RankedGame, ToServer};
use serde::{Deserialize, Serialize};

use super::{Served, Session, ranked};

#[derive(Serialize, Deserialize)]
pub struct OwnMoves(Kind);

#[derive(Serialize, Deserialize)]
enum Kind {
    Ranked(Log),
    Room {
        round: u32,
        /// The index of the first of the moves.
        first: usize,
        moves: Vec<RoomMove>,
        finished: Option<Millis>,
    },
}

impl OwnMoves {
    pub fn ranked_game(&self) -> Option<GameId> {
        if let Kind::Ranked(log) = &self.0 { Some(log.id) } else { None }
    }

    /// What the server's copy of an open game lacks. It is nothing if that has gone another way.
    pub fn missing_from(self, game: &RankedGame) -> Vec<ToServer> {
        match self.0 {
            Kind::Ranked(log) if game.log.ended.is_none() && ranked::goes_on_from(&log, game) => {
                ranked::lines_from(&log, game.log.lines.len())
            }
            _ => Vec::new(),
        }
    }
}

impl Session {
    pub fn own_moves(&self) -> Option<OwnMoves> {
        Some(OwnMoves(match self.served.as_deref()? {
            Served::Ranked(_) => Kind::Ranked(self.log.clone()),
            Served::Room(room) => Kind::Room {
                round: room.round,
                first: room.first?,
                moves: room.moves.clone(),
                finished: room.finished,
            },
        }))
    }

    /// Makes those moves of this round again that never arrived.
    pub(super) fn make_lost_moves(&mut self, own: OwnMoves, now: Millis) -> Option<()> {
        let (Kind::Room { round, first, moves, finished }, Served::Room(room)) =
            (own.0, self.served.as_deref()?)
        else {
            return None;
        };
        let arrived = room.first.filter(|_| room.round == round)?.checked_sub(first)?;
        moves.into_iter().skip(arrived).for_each(|made| _ = self.make_own(made, now));
        // The board was cleared back then, and not as the moves were made again.
        if let Served::Room(room) = self.served.as_deref_mut()? {
            room.finished = finished;
        }
        Some(())
    }
}
