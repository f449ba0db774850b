//! A ranked game. Its log streams to the server, and a dig beyond the known cells waits for an answer.

use mineshaft_club::KnownCells;
use mineshaft_descent::RunState;
use mineshaft_descent::second::{Run, supply_seed};
use mineshaft_engine::Millis;
use mineshaft_engine::act::{Act, Event};
use mineshaft_engine::hidden::{seal, unseal};
use mineshaft_engine::log::Log;
use mineshaft_engine::mode::Modes;
use mineshaft_protocol::club::{Contest, RankedGame, ToServer};
use mineshaft_rules::Move;
use mineshaft_session::settings::Settings;
use mineshaft_session::{Authority, LiveGame, Session};

/// A message takes no further line once it has this many bytes.
const MESSAGE: usize = 32 * 1024;

#[derive(Default)]
pub(super) struct Ranked {
    /// A run's floors follow from their seeds, so the page deals them.
    is_run: bool,
    known: Option<KnownCells>,
    /// How many bytes of the log the server has been sent.
    sent: usize,
    has_sent_first_dig: bool,
    held: Option<Held>,
}

#[derive(Clone, Copy)]
struct Held {
    made: Move,
    since: Millis,
    /// Where its line begins, which is sent before the move is made. A first dig has none.
    line: Option<usize>,
}

/// `None` if the log does not fit the rules.
pub fn join(
    served: &RankedGame,
    modes: Modes,
    settings: &Settings,
    seed: u64,
    times @ [_, now]: [Millis; 2],
) -> Option<Session> {
    let log = unseal(&served.log).clone();
    let is_run = served.contest == Contest::Run;
    let ranked = Ranked { is_run, sent: log.lines.len(), ..Ranked::default() };
    let mut session = Session::under(ranked, log, modes, settings, seed, times)?;
    let (ranked, game) = session.authority_mut::<Ranked>()?;
    if let Some(known) = &served.known {
        ranked.take_known_cells(game, 0, known.clone(), now);
    } else if is_run && !game.has_begun() {
        game.request_deal(game.state().focus(), true, now);
    }
    game.catch_up(served.elapsed, now);
    Some(session)
}

/// After a break in the connection. `None` if the server's game is no earlier part of this one.
pub fn rejoin(session: &mut Session, served: &RankedGame, now: Millis) -> Option<Vec<Event>> {
    let (ranked, game) = session.authority_mut::<Ranked>()?;
    if !goes_on_from(game.log(), served) {
        return None;
    }
    let at = unseal(&served.log).lines.len();
    ranked.sent = at;
    ranked.has_sent_first_dig = false;
    let answer = |known| take_known_cells(session, at, known, served.elapsed, now);
    let events = served.known.clone().map(answer).unwrap_or_default();
    let (ranked, game) = session.authority_mut::<Ranked>()?;
    // A move that waits keeps its time.
    if ranked.held.is_none() {
        game.catch_up(served.elapsed, now);
    }
    Some(events)
}

/// Takes the server's answer for its log of length `at`, when its clock read `elapsed`.
pub fn take_known_cells(
    session: &mut Session,
    at: usize,
    known: KnownCells,
    elapsed: Millis,
    now: Millis,
) -> Vec<Event> {
    let Some((ranked, game)) = session.authority_mut::<Ranked>() else { return Vec::new() };
    let was_guessing = ranked.held.is_some_and(|held| held.line.is_some());
    let mut events = ranked.take_known_cells(game, at, known, now);
    events.extend(session.take_queued_input());
    // The time that the server took to answer is not the player's.
    if let Some((Ranked { held: None, .. }, game)) = session.authority_mut::<Ranked>()
        && was_guessing
        && elapsed < game.elapsed(now)
    {
        game.set_elapsed(elapsed, now);
    }
    events
}

/// A seed may come twice, and then the run no longer awaits it.
pub fn take_floor_seed(session: &mut Session, floor: u32, seed: u32, now: Millis) -> Vec<Event> {
    let awaited = session.state().second_edition().and_then(Run::awaited);
    let is_due = awaited.is_some_and(|place| place.floor == floor);
    if is_due { session.act(supply_seed(seed), now) } else { Vec::new() }
}

pub(super) fn missing_lines(own: &Log, served: &RankedGame) -> Vec<ToServer> {
    let log = unseal(&served.log);
    if log.ended.is_none() && goes_on_from(own, served) {
        lines_from(own, log.lines.len())
    } else {
        Vec::new()
    }
}

impl Ranked {
    pub(super) fn take_messages(&mut self, game: &LiveGame) -> Vec<ToServer> {
        let log = game.log();
        let mut messages = lines_from(log, self.sent);
        self.sent = self.sent.max(log.lines.len());
        if let Some(Held { made: Move::Open(cell), line: None, .. }) = self.held
            && !self.has_sent_first_dig
        {
            self.has_sent_first_dig = true;
            messages.push(ToServer::FirstDig {
                game: log.id,
                cell: game.state().grid().index(cell) as u32,
            });
        }
        messages
    }

    fn take_known_cells(
        &mut self,
        game: &mut LiveGame,
        at: usize,
        known: KnownCells,
        now: Millis,
    ) -> Vec<Event> {
        let dealt = known.dealt().clone();
        self.known = Some(known);
        if !game.state().is_dealt() {
            // Whatever was clicked, the board is timed from here.
            self.held = None;
            game.ask_for_deal(dealt.start(game.state().grid()), true);
            return game.deliver(Ok(dealt), now);
        }
        game.replace_mines(&dealt);
        match self.held {
            Some(Held { made, since, line: Some(line) }) if at > line => {
                self.held = None;
                game.take_back_line(line);
                game.act(Act::Move(made), since)
            }
            _ => Vec::new(),
        }
    }
}

impl Authority for Ranked {
    fn make(&mut self, game: &mut LiveGame, made: Move, now: Millis) -> Vec<Event> {
        let state = game.state();
        if let Move::Open(cell) = made
            && !state.is_dealt()
        {
            if game.pending().is_none() && state.tile(cell).can_open() {
                game.ask_for_deal(cell, true);
                self.held = Some(Held { made, since: now, line: None });
            }
            return Vec::new();
        }
        let is_known = self.known.as_ref().is_none_or(|known| known.covers(state, made));
        if is_known || state.report().is_some() {
            return game.act(Act::Move(made), now);
        }
        self.held = Some(Held { made, since: now, line: Some(game.log_ahead(made, now)) });
        Vec::new()
    }

    fn held_move(&self) -> Option<Move> {
        self.held.map(|held| held.made)
    }

    fn lets_page_deal(&self) -> bool {
        self.is_run
    }
}

/// Whether the server's game is an earlier part of this log, but for the stand-in mines.
fn goes_on_from(log: &Log, served: &RankedGame) -> bool {
    let mut own = log.clone();
    if let Some(known) = &served.known {
        own.replace_deal(known.dealt());
    }
    own.id == served.id() && own.lines.starts_with(&unseal(&served.log).lines)
}

fn lines_from(log: &Log, mut from: usize) -> Vec<ToServer> {
    let mut messages = Vec::new();
    while let Some(rest) = log.lines.get(from..).filter(|rest| !rest.is_empty()) {
        let feed = rest.bytes().skip(MESSAGE).position(|byte| byte == b'\n');
        let text = &rest[..feed.map_or(rest.len(), |feed| MESSAGE + feed + 1)];
        messages.push(ToServer::Lines { game: log.id, from, text: seal(text.into()) });
        from += text.len();
    }
    messages
}
