//! A round of co-op. The player's moves show at once, and the others' as they come.

use mineshaft_club::shared_board::{self, SharedBoard};
use mineshaft_club::{RoomMove, RoomPosition};
use mineshaft_engine::Millis;
use mineshaft_engine::act::{Act, Event};
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::mode::Modes;
use mineshaft_engine::state::GameState;
use mineshaft_protocol::club::RoundBoard;
use mineshaft_rules::{Cell, Move, Tile};
use mineshaft_session::settings::Settings;
use mineshaft_session::{Authority, LiveGame, Session};

use super::Kind;
use super::outbox::Outbox;

/// For this long after another player has changed a cell, nobody can have reacted to that.
const UNSEEN: Millis = 300;

pub(super) struct Coop {
    pub outbox: Outbox,
    /// How many of the player's moves the server has put in its order.
    confirmed: usize,
    /// The cells that others have just changed, and when.
    fresh: Vec<(Cell, Millis)>,
}

pub(super) fn join(
    board: &RoundBoard,
    position: &RoomPosition,
    before: Option<Kind>,
    settings: &Settings,
    times @ [_, now]: [Millis; 2],
) -> Option<Session> {
    let spec = board.setup.checked()?;
    let mut log = Log::new(GameId(board.round.into()), shared_board::ruleset(spec));
    log.push_act(0, &Act::Deal(board.dealt.clone()));
    let coop = Coop { outbox: Outbox::new(board), confirmed: 0, fresh: Vec::new() };
    let mut session = Session::under(coop, log, Modes(&[&SharedBoard]), settings, 0, times)?;
    let (coop, game) = session.authority_mut::<Coop>()?;
    game.catch_up(board.elapsed, now);
    for made in position.moves(spec) {
        apply(game, &made, false, now);
    }
    if let Some(Kind::Coop { round, first, moves }) = before
        && round == board.round
        && let Some(arrived) = board.made.and_then(|made| made.checked_sub(first))
    {
        for made in moves.into_iter().skip(arrived) {
            coop.make_own(game, made, now);
        }
    }
    Some(session)
}

/// Takes a move in the server's order. The player's own come back too.
pub fn take_move_in_coop(
    session: &mut Session,
    made: &RoomMove,
    is_own: bool,
    now: Millis,
) -> Vec<Event> {
    let Some((coop, game)) = session.authority_mut::<Coop>() else { return Vec::new() };
    coop.confirmed = coop.outbox.moves.len().min(coop.confirmed + usize::from(is_own));
    // The player's own flag is on its way, so it will be the later one for everyone.
    let overrules = |own: &RoomMove| match (own, made) {
        (RoomMove::Flag(own, _), RoomMove::Flag(cell, _)) => own == cell,
        _ => false,
    };
    if is_own || coop.outbox.moves[coop.confirmed..].iter().any(overrules) {
        return Vec::new();
    }
    let events = apply(game, made, false, now);
    coop.fresh.retain(|&(_, since)| now < since + UNSEEN);
    for event in &events {
        match event {
            Event::Marked(cell) => coop.fresh.push((*cell, now)),
            Event::Opened { cells, .. } => coop.fresh.extend(cells.iter().map(|&at| (at, now))),
            _ => {}
        }
    }
    events
}

impl Coop {
    fn make_own(&mut self, game: &mut LiveGame, made: RoomMove, now: Millis) -> Vec<Event> {
        let events = apply(game, &made, true, now);
        self.outbox.moves.push(made);
        events
    }

    fn is_unseen(&self, cell: Cell, now: Millis) -> bool {
        self.fresh.iter().any(|&(at, since)| at == cell && now < since + UNSEEN)
    }

    fn chord(&mut self, game: &mut LiveGame, cell: Cell, now: Millis) -> Vec<Event> {
        let state = game.state();
        let grid = state.grid();
        let Tile::Open(number) = state.tile(cell) else { return Vec::new() };
        let targets = Vec::from_iter(grid.neighbours(cell).filter(|&at| state.tile(at).can_open()));
        let is_flag = |&at: &Cell| matches!(state.tile(at), Tile::Flag | Tile::Exploded);
        let flags = Vec::from_iter(grid.neighbours(cell).filter(is_flag));
        if targets.is_empty() {
            return Vec::new();
        }
        if flags.len() != usize::from(number) || flags.iter().any(|&at| self.is_unseen(at, now)) {
            return vec![Event::ChordRefused(targets)];
        }
        let indices = targets.into_iter().map(|at| grid.index(at) as u32);
        self.make_own(game, RoomMove::Dig(indices.collect()), now)
    }
}

impl Authority for Coop {
    /// A move means what it would have meant on the board that the player had time to see.
    fn make(&mut self, game: &mut LiveGame, made: Move, now: Millis) -> Vec<Event> {
        let state = game.state();
        let index = |cell| state.grid().index(cell) as u32;
        let made = match made {
            _ if self.outbox.first.is_none() || state.report().is_some() => return Vec::new(),
            Move::Open(cell) if state.tile(cell).can_open() => RoomMove::Dig(vec![index(cell)]),
            Move::Mark(cell) if !state.tile(cell).is_opened() && !self.is_unseen(cell, now) => {
                RoomMove::Flag(index(cell), state.tile(cell) != Tile::Flag)
            }
            Move::Chord(cell) if !self.is_unseen(cell, now) => return self.chord(game, cell, now),
            _ => return Vec::new(),
        };
        self.make_own(game, made, now)
    }

    /// It is nobody's own game.
    fn is_recorded(&self, _: &GameState) -> bool {
        false
    }
}

/// All the cells that a move opens are shown and sounded as one opening.
fn apply(game: &mut LiveGame, made: &RoomMove, is_own: bool, now: Millis) -> Vec<Event> {
    let mut events = Vec::new();
    for event in shared_board::acts(made, is_own).into_iter().flat_map(|act| game.act(act, now)) {
        match (events.first_mut(), event) {
            (Some(Event::Opened { cells, .. }), Event::Opened { cells: more, .. }) => {
                cells.extend(more)
            }
            (_, event) => events.push(event),
        }
    }
    events
}
