//! Who says what a move reveals: this page, or someone else.

use std::any::Any;

use mineshaft_engine::Millis;
use mineshaft_engine::act::{Act, Event};
use mineshaft_engine::guess::{GuessRequest, Ruling};
use mineshaft_engine::state::GameState;
use mineshaft_rules::Move;

use crate::LiveGame;

/// A game under any authority but this page's is never saved, paused or aided.
pub trait Authority: Any + Send {
    /// Makes a player's move, holds it until it has been judged, or drops it.
    fn make(&mut self, game: &mut LiveGame, made: Move, now: Millis) -> Vec<Event>;

    /// All input waits behind it.
    fn held_move(&self) -> Option<Move> {
        None
    }

    /// Whether this page deals the boards that the game asks for.
    fn lets_page_deal(&self) -> bool {
        false
    }

    fn allows_question_marks(&self) -> bool {
        true
    }

    /// Whether the game goes into the player's records as soon as it is over.
    fn is_recorded(&self, _: &GameState) -> bool {
        true
    }

    /// What the clock shows beyond the time that has passed.
    fn penalty(&self, _: &GameState) -> Millis {
        0
    }
}

/// This page. It holds a move only while a worker applies the guess rule to it.
#[derive(Default)]
pub(crate) struct ThisPage {
    held: Option<HeldGuess>,
}

struct HeldGuess {
    made: Move,
    request: GuessRequest,
    since: Millis,
}

impl ThisPage {
    pub fn guess_request(&self) -> Option<GuessRequest> {
        self.held.as_ref().map(|held| held.request.clone())
    }

    /// The move keeps the time of its click.
    pub fn take_ruling(&mut self, game: &mut LiveGame, ruling: Ruling) -> Vec<Event> {
        let Some(held) = self.held.take() else { return Vec::new() };
        game.act(ruling.act(held.made), held.since)
    }

    /// Returns whether there was one.
    pub fn drop_held_move(&mut self) -> bool {
        self.held.take().is_some()
    }
}

impl Authority for ThisPage {
    fn make(&mut self, game: &mut LiveGame, made: Move, now: Millis) -> Vec<Event> {
        if let Move::Open(cell) = made
            && !game.state().is_dealt()
        {
            let is_first = game.pending().is_none() && game.state().tile(cell).can_open();
            return if is_first { game.request_deal(cell, true, now) } else { Vec::new() };
        }
        let seed = game.next_seed();
        let Some(request) = game.state().guess_request(made, seed) else {
            return game.act(Act::Move(made), now);
        };
        self.held = Some(HeldGuess { made, request, since: now });
        Vec::new()
    }

    fn held_move(&self) -> Option<Move> {
        self.held.as_ref().map(|held| held.made)
    }

    fn lets_page_deal(&self) -> bool {
        true
    }
}
