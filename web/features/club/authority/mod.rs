//! The authorities of the club's games. Of all the page's code, only these see a game's mines.

mod coop;
mod outbox;
mod racer;
pub mod ranked;

use mineshaft_club::RoomMove;
use mineshaft_engine::Millis;
use mineshaft_engine::log::{GameId, Log};
use mineshaft_protocol::club::{RankedGame, RoundBoard, SoFar, ToServer};
use mineshaft_session::Session;
use mineshaft_session::settings::Settings;
use serde::{Deserialize, Serialize};

use self::coop::Coop;
pub use self::coop::take_move_in_coop;
use self::racer::Racer;
pub use self::racer::log_of_ended_race;
use self::ranked::Ranked;

/// A game's own moves, as text that outlives its session. The server may not have had them all.
#[derive(Serialize, Deserialize)]
pub struct OwnMoves(Kind);

#[derive(Serialize, Deserialize)]
enum Kind {
    Ranked(Log),
    Race(Log),
    Coop {
        round: u32,
        /// The index of the first of the moves.
        first: usize,
        moves: Vec<RoomMove>,
    },
}

/// Of the moves made `before` a break in the connection, those that never arrived are sent again.
pub fn join_round(
    board: &RoundBoard,
    before: Option<OwnMoves>,
    settings: &Settings,
    times: [Millis; 2],
) -> Option<Session> {
    let before = before.map(|own| own.0);
    match &board.so_far {
        SoFar::Race { .. } => racer::join(board, before, settings, times),
        SoFar::Coop(position) => coop::join(board, position, before, settings, times),
    }
}

/// All that the server has not been sent yet. Take it only while there is a connection.
pub fn take_messages(session: &mut Session) -> Vec<ToServer> {
    if let Some((ranked, game)) = session.authority_mut::<Ranked>() {
        ranked.take_messages(game)
    } else if let Some((racer, game)) = session.authority_mut::<Racer>() {
        racer.take_messages(game)
    } else if let Some((coop, _)) = session.authority_mut::<Coop>() {
        coop.outbox.take_messages(None)
    } else {
        Vec::new()
    }
}

impl OwnMoves {
    pub fn of(session: &Session) -> Option<Self> {
        if let Some((_, game)) = session.authority::<Ranked>() {
            return Some(Self(Kind::Ranked(game.log().clone())));
        }
        if let Some((_, game)) = session.authority::<Racer>() {
            return Some(Self(Kind::Race(game.log().clone())));
        }
        let outbox = &session.authority::<Coop>()?.0.outbox;
        Some(Self(Kind::Coop {
            round: outbox.round,
            first: outbox.first?,
            moves: outbox.moves.clone(),
        }))
    }

    pub fn ranked_game(&self) -> Option<GameId> {
        if let Kind::Ranked(log) = &self.0 { Some(log.id) } else { None }
    }

    /// What the server's copy of an open game lacks. It is nothing if that has gone another way.
    pub fn missing_from(self, game: &RankedGame) -> Vec<ToServer> {
        let Kind::Ranked(log) = self.0 else { return Vec::new() };
        ranked::missing_lines(&log, game)
    }
}
