//! A round of a race or of co-op. The player's moves show at once, and the others' as they come.

use mineshaft_engine::Millis;
use mineshaft_engine::club::RoomMove;
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::state::{Act, Event, GameState};
use mineshaft_protocol::club::{Deed, PENALTY, RoundBoard, ToServer};
use mineshaft_rules::{Cell, Move, Tile};

use super::{OwnMoves, Served, Session};
use crate::save::{Loaded, SaveWriter};
use crate::settings::Settings;

/// For this long after another player has changed a cell, nobody can have reacted to that.
const UNSEEN: Millis = 300;
const MOVES_IN_A_MESSAGE: usize = 64;

pub(super) struct InRoom {
    pub round: u32,
    is_race: bool,
    racer_lives: Option<u32>,
    /// The clock as the last of `moves` cleared a racer's board, without the penalties.
    pub finished: Option<Millis>,
    /// `None` for one who only watches. Otherwise, the index of the first of `moves`.
    pub first: Option<usize>,
    pub moves: Vec<RoomMove>,
    /// How many of them have been sent, and how many the server has put in its order.
    sent: usize,
    confirmed: usize,
    /// The cells that others have just changed, and when.
    fresh: Vec<(Cell, Millis)>,
}

impl Session {
    /// Of the moves made `before` a break in the connection, those that never arrived are made again.
    pub fn in_room(
        board: &RoundBoard,
        before: Option<OwnMoves>,
        settings: &Settings,
        now: Millis,
    ) -> Option<Self> {
        let spec = board.setup.checked()?;
        let mut log = Log::new(GameId(board.round.into()), Ruleset::no_guess(spec, None));
        log.push_act(0, &Act::Deal(board.dealt.clone()));
        let mut session = Self::resume(Loaded::replay(log, 0, SaveWriter::default())?, settings, 0);
        for made in board.position.moves(spec) {
            session.state.make_in_room(&made, false, board.elapsed);
        }
        session.served = Some(Box::new(Served::Room(InRoom {
            round: board.round,
            is_race: board.setup.kind.is_race(),
            racer_lives: board.racer_lives,
            finished: None,
            first: board.made,
            moves: Vec::new(),
            sent: 0,
            confirmed: 0,
            fresh: Vec::new(),
        })));
        session.catch_up(board.elapsed, now);
        before.and_then(|own| session.make_lost_moves(own, now));
        Some(session)
    }

    /// Takes a move of co-op in the server's order. The player's own come back too.
    pub fn take_room_move(&mut self, made: &RoomMove, is_own: bool, now: Millis) -> Vec<Event> {
        let Some(Served::Room(room)) = self.served.as_deref_mut() else { return Vec::new() };
        room.confirmed = room.moves.len().min(room.confirmed + usize::from(is_own));
        // The player's own flag is on its way, so it will be the later one for everyone.
        let overrules = |own: &RoomMove| matches!((own, made), (RoomMove::Flag(own, _), RoomMove::Flag(cell, _)) if own == cell);
        if is_own || room.moves[room.confirmed..].iter().any(overrules) {
            return Vec::new();
        }
        let events = self.state.make_in_room(made, false, self.clock.elapsed(now));
        room.fresh.retain(|&(_, since)| now < since + UNSEEN);
        for event in &events {
            match event {
                Event::Marked(cell) => room.fresh.push((*cell, now)),
                Event::Opened { cells, .. } => room.fresh.extend(cells.iter().map(|&at| (at, now))),
                _ => {}
            }
        }
        self.set_clock(now);
        events
    }

    pub(super) fn room_messages(&mut self) -> Vec<ToServer> {
        let Some(Served::Room(room)) = self.served.as_deref_mut() else { return Vec::new() };
        let mut messages = Vec::new();
        while let Some(moves) = room.moves[room.sent..].chunks(MOVES_IN_A_MESSAGE).next() {
            let (round, from) = (room.round, room.first.unwrap_or(0) + room.sent);
            room.sent += moves.len();
            let finished = if room.sent == room.moves.len() { room.finished } else { None };
            let moves = moves.into();
            messages.push(ToServer::InRoom(Deed::Moves { round, from, moves, finished }));
        }
        messages
    }

    /// A move means what it would have meant on the board that the player had time to see.
    pub(super) fn make_in_room(&mut self, made: Move, now: Millis) -> Vec<Event> {
        let Some(Served::Room(room)) = self.served.as_deref() else { return Vec::new() };
        let (state, grid) = (&self.state, self.state.grid());
        let is_unseen =
            |cell| room.fresh.iter().any(|&(at, since)| at == cell && now < since + UNSEEN);
        let index = |cell| grid.index(cell) as u32;
        let made = match made {
            _ if room.first.is_none() || state.report().is_some() || self.is_out() => {
                return Vec::new();
            }
            Move::Open(cell) if state.tile(cell).can_open() => RoomMove::Dig(vec![index(cell)]),
            Move::Mark(cell) if !state.tile(cell).is_opened() && !is_unseen(cell) => {
                RoomMove::Flag(index(cell), state.tile(cell) != Tile::Flag)
            }
            Move::Chord(cell) if !is_unseen(cell) => {
                let Tile::Open(number) = state.tile(cell) else { return Vec::new() };
                let around = grid.neighbours(cell);
                let targets =
                    Vec::from_iter(around.clone().filter(|&at| state.tile(at).can_open()));
                let flags =
                    around.filter(|&at| matches!(state.tile(at), Tile::Flag | Tile::Exploded));
                if targets.is_empty() {
                    return Vec::new();
                } else if flags.clone().count() != usize::from(number)
                    || flags.clone().any(is_unseen)
                {
                    return vec![Event::ChordRefused(targets)];
                }
                RoomMove::Dig(targets.into_iter().map(index).collect())
            }
            _ => return Vec::new(),
        };
        self.make_own(made, now)
    }

    pub(super) fn make_own(&mut self, made: RoomMove, now: Millis) -> Vec<Event> {
        let Some(Served::Room(room)) = self.served.as_deref_mut() else { return Vec::new() };
        let events = self.state.make_in_room(&made, true, self.clock.elapsed(now));
        room.moves.push(made);
        let mines =
            events.iter().filter(|event| room.is_race && matches!(event, Event::Exploded(_)));
        let time = self.clock.elapsed(now) + PENALTY * mines.count() as Millis;
        if room.is_race && events.contains(&Event::Won) {
            room.finished = Some(time.saturating_sub(PENALTY * mines_hit(&self.state) as Millis));
        }
        self.catch_up(time, now);
        events
    }

    /// Whether a racer has lost their last life.
    pub fn is_out(&self) -> bool {
        let Some(Served::Room(room)) = self.served.as_deref() else { return false };
        room.racer_lives.is_some_and(|lives| mines_hit(&self.state) >= lives as usize)
    }
}

fn mines_hit(state: &GameState) -> usize {
    state.grid().cells().filter(|&cell| state.tile(cell) == Tile::Exploded).count()
}
