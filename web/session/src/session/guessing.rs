//! Holds a move until the guess rule or the club's server has judged it, and with it all the input
//! that follows.

use mineshaft_engine::Millis;
use mineshaft_engine::guess::{GuessRequest, Ruling};
use mineshaft_engine::log::Device;
use mineshaft_engine::log::path::Spot;
use mineshaft_engine::state::{Act, Event};
use mineshaft_rules::{Mouse, Move};

use super::Session;
use super::input::Gesture;

pub(super) struct WaitingMove {
    pub made: Move,
    /// `None` if it waits for the server.
    request: Option<GuessRequest>,
    pub since: Millis,
    queue: Vec<(Gesture, Hand, Millis)>,
}

/// What gives a gesture its meaning and its record, and may change while the gesture waits.
#[derive(Clone, Copy)]
struct Hand {
    flag_mode: bool,
    device: Device,
    pointer: Spot,
}

impl Session {
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    pub(crate) fn guess_request(&self) -> Option<GuessRequest> {
        self.waiting.as_ref().and_then(|waiting| waiting.request.clone())
    }

    /// Makes the move that waits, and then the input that came meanwhile, each at its own time.
    pub fn take_ruling(&mut self, ruling: Ruling) -> Vec<Event> {
        let Some(waiting) = self.waiting.take() else {
            return Vec::new();
        };
        let mut events = self.act(ruling.act(waiting.made), waiting.since);
        events.extend(self.take_queue(waiting));
        events
    }

    pub(super) fn take_queue(&mut self, waiting: WaitingMove) -> Vec<Event> {
        let (hand, mut events) = (self.hand(), Vec::new());
        for (gesture, hand, then) in waiting.queue {
            self.set_hand(hand);
            events.extend(self.take(gesture, then));
        }
        self.set_hand(hand);
        events
    }

    /// For when no ruling can be had. To make the move without one would break the rule.
    pub fn take_back_waiting_move(&mut self) {
        if self.waiting.take().is_some() {
            self.mouse = Mouse::default();
            self.mouse.set_click_chords(self.settings.click_chords);
        }
    }

    pub(super) fn make_or_hold(&mut self, made: Move, now: Millis) -> Vec<Event> {
        let Some(request) = self.state.guess_request(made, self.rng.next_seed()) else {
            return self.act(Act::Move(made), now);
        };
        self.hold(made, Some(request), now);
        Vec::new()
    }

    pub(super) fn hold(&mut self, made: Move, request: Option<GuessRequest>, now: Millis) {
        self.waiting = Some(WaitingMove { made, request, since: now, queue: Vec::new() });
    }

    pub(super) fn queue(&mut self, gesture: Gesture, now: Millis) {
        let hand = self.hand();
        self.waiting.iter_mut().for_each(|waiting| waiting.queue.push((gesture, hand, now)));
    }

    fn hand(&self) -> Hand {
        Hand { flag_mode: self.flag_mode, device: self.device, pointer: self.path.pointer() }
    }

    fn set_hand(&mut self, hand: Hand) {
        self.set_flag_mode(hand.flag_mode);
        self.set_device(hand.device, Some(hand.pointer));
    }
}
