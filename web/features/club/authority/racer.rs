//! A racer's round. It is an ordinary log, and the room is sent its moves.

use mineshaft_club::RoomMove;
use mineshaft_club::race::{self, PENALTY, Race, RaceMove};
use mineshaft_engine::Millis;
use mineshaft_engine::act::{Act, Event};
use mineshaft_engine::log::{Line, Log, read_line};
use mineshaft_engine::mode::Modes;
use mineshaft_engine::state::{Ending, GameState};
use mineshaft_protocol::club::{RoundBoard, SoFar, ToServer};
use mineshaft_rules::Move;
use mineshaft_session::settings::Settings;
use mineshaft_session::{Authority, LiveGame, Session};

use super::Kind;
use super::outbox::Outbox;

pub(super) struct Racer {
    outbox: Outbox,
}

pub(super) fn join(
    board: &RoundBoard,
    before: Option<Kind>,
    settings: &Settings,
    times @ [_, now]: [Millis; 2],
) -> Option<Session> {
    let SoFar::Race { game, began, ref moves } = board.so_far else { return None };
    let mut log = race::log(game, board.setup.checked()?, &board.dealt, began, moves);
    let mut outbox = Outbox::new(board);
    // The page's own log has the pointer's path too.
    if let Some(Kind::Race(own)) = before
        && let Some(unsent) = moves_beyond(&own, &log)
    {
        outbox.moves.extend(unsent.into_iter().map(RoomMove::Race));
        log = own;
    }
    let mut session = Session::under(Racer { outbox }, log, Modes(&[&Race]), settings, 0, times)?;
    session.authority_mut::<Racer>()?.1.catch_up(board.elapsed, now);
    Some(session)
}

/// For when the round is over for everyone. `None` if the racer made no move.
pub fn log_of_ended_race(session: &Session, now: Millis) -> Option<Log> {
    let (_, game) = session.authority::<Racer>()?;
    match game.state().report() {
        _ if moves_of(game.log()).is_empty() => None,
        Some(_) => Some(game.log().clone()),
        None => Some(game.abandoned_log(now)),
    }
}

impl Racer {
    pub(super) fn take_messages(&mut self, game: &LiveGame) -> Vec<ToServer> {
        self.outbox.take_messages(winning_time(game.state()))
    }
}

impl Authority for Racer {
    fn make(&mut self, game: &mut LiveGame, made: Move, now: Millis) -> Vec<Event> {
        let time = game.time_of_act(now);
        let events = game.act(Act::Move(made), now);
        if Act::Move(made).is_logged(&events) {
            self.outbox.moves.push(RoomMove::Race(RaceMove::new(time, made, game.state().grid())));
        }
        events
    }

    fn allows_question_marks(&self) -> bool {
        false
    }

    /// The replay of one who is out would show the mines while the others race on.
    fn is_recorded(&self, state: &GameState) -> bool {
        winning_time(state).is_some()
    }

    fn penalty(&self, state: &GameState) -> Millis {
        PENALTY * Millis::from(race::mines_hit(state))
    }
}

fn winning_time(state: &GameState) -> Option<Millis> {
    state.report().filter(|report| report.ending == Ending::Won).map(|report| report.time)
}

/// `None` unless `own` goes on from the room's log of the same game.
fn moves_beyond(own: &Log, rooms: &Log) -> Option<Vec<RaceMove>> {
    let mut moves = moves_of(own);
    let arrived = moves_of(rooms);
    let unsent = moves.split_off(arrived.len().min(moves.len()));
    let untimed = |moves: Vec<RaceMove>| moves.into_iter().map(|made| made.at_time(0));
    (own.id == rooms.id && untimed(moves).eq(untimed(arrived))).then_some(unsent)
}

fn moves_of(log: &Log) -> Vec<RaceMove> {
    let grid = log.ruleset.board().grid();
    let lines = log.lines.split_inclusive('\n').filter_map(read_line);
    let as_move = |(time, line)| match line {
        Line::Act(Act::Move(made)) => Some(RaceMove::new(time, made, grid)),
        _ => None,
    };
    lines.filter_map(as_move).collect()
}
