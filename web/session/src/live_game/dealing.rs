//! Asks for a game's boards, and takes them when they come.

use mineshaft_engine::Millis;
use mineshaft_engine::act::{Act, Event};
use mineshaft_engine::dealing::{DealRequest, Dealt, Refusal};
use mineshaft_rules::{Cell, Move, Rng, Tile};

use super::LiveGame;

/// No mode offers more floors to choose from.
const MOST_AHEAD: usize = 4;

pub(super) struct Dealer {
    rng: Rng,
    pending: Option<PendingDeal>,
    /// The floors that may come next, dealt before the player chooses. `None` once a worker has
    /// failed, so that it is not asked again and again.
    ahead: Option<Vec<(DealRequest, Dealt)>>,
}

/// A board that has been asked for and has not arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PendingDeal {
    pub request: DealRequest,
    pub refusal: Option<Refusal>,
    clicked: Cell,
    /// Whether the player's own click asked for it, and so ends the game that was saved before.
    by_player: bool,
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), pending: None, ahead: Some(Vec::new()) }
    }
}

impl LiveGame {
    pub fn pending(&self) -> Option<PendingDeal> {
        self.dealer.pending
    }

    /// Deals at once if that is quick, and else leaves the request pending.
    pub fn request_deal(&mut self, clicked: Cell, by_player: bool, now: Millis) -> Vec<Event> {
        let request = self.ask_for_deal(clicked, by_player);
        match self.dealt_ahead(request).or_else(|| self.modes.deal_quickly(request)) {
            Some(dealt) => self.deliver(Ok(dealt), now),
            None => Vec::new(),
        }
    }

    pub fn ask_for_deal(&mut self, clicked: Cell, by_player: bool) -> DealRequest {
        let seed = self.next_seed();
        let request = self.state.deal_request(clicked, seed);
        self.dealer.pending = Some(PendingDeal { request, refusal: None, clicked, by_player });
        request
    }

    /// Takes the answer to the pending request.
    pub fn deliver(&mut self, answer: Result<Dealt, Refusal>, now: Millis) -> Vec<Event> {
        let Some(pending) = self.dealer.pending.take() else { return Vec::new() };
        let dealt = match answer {
            Ok(dealt) => dealt,
            Err(refusal) => {
                self.dealer.pending = Some(PendingDeal { refusal: Some(refusal), ..pending });
                return Vec::new();
            }
        };
        let grid = self.state.grid();
        self.timing.has_begun |= pending.by_player;
        // An opening that wins by itself would leave the player nothing to do.
        if !self.timing.has_begun && dealt.wins_at_once(grid) {
            return Vec::new();
        }
        let start = dealt.start(grid);
        let time = self.elapsed(now);
        if self.state.tile(start) == Tile::Flag {
            self.path.note_move(Move::Mark(start), &self.state, time);
        }
        if !self.state.arrives_dug() {
            self.path.note_move(Move::Open(start), &self.state, time);
        }
        let events = self.act(Act::Deal(dealt), now);
        // An opening that was dug for the player could else be studied for free.
        self.begin();
        self.run_or_stop_clock(now);
        events
    }

    pub(crate) fn next_seed(&mut self) -> u64 {
        self.dealer.rng.next_seed()
    }

    /// Deals a board whose opening is dug for the player, if it has room for one.
    pub(crate) fn deal_at_random_start(&mut self, now: Millis) {
        let spec = self.state.spec();
        let starts = spec.grid().cells().filter(|&cell| spec.has_room_for_opening(cell));
        if let Some(start) = self.dealer.rng.choose(starts) {
            self.request_deal(start, false, now);
        }
    }

    pub(crate) fn settle_for_classic(&mut self, now: Millis) -> Vec<Event> {
        let Some(PendingDeal { clicked, by_player, .. }) = self.pending() else {
            return Vec::new();
        };
        if let Some(ruleset) = self.log.ruleset.with_random_mines() {
            self.log.ruleset = ruleset;
            (self.state, _) = self.log.play(self.modes).expect("only marks have been made");
        }
        self.request_deal(clicked, by_player, now)
    }

    /// A floor that may come next, and has not been dealt yet.
    pub(crate) fn request_ahead(&self) -> Option<DealRequest> {
        let ahead = self.dealer.ahead.as_ref()?;
        let is_new = |request: &DealRequest| ahead.iter().all(|(dealt, _)| dealt != request);
        self.state.requests_ahead().into_iter().find(is_new)
    }

    /// The player may have chosen that very floor meanwhile.
    pub(crate) fn take_dealt_ahead(
        &mut self,
        floor: (DealRequest, Dealt),
        now: Millis,
    ) -> Vec<Event> {
        if self.pending().is_some_and(|pending| pending.request == floor.0) {
            return self.deliver(Ok(floor.1), now);
        }
        if let Some(ahead) = &mut self.dealer.ahead {
            ahead.insert(0, floor);
            ahead.truncate(MOST_AHEAD);
        }
        Vec::new()
    }

    pub(crate) fn stop_dealing_ahead(&mut self) {
        self.dealer.ahead = None;
    }

    fn dealt_ahead(&self, wanted: DealRequest) -> Option<Dealt> {
        let mut floors = self.dealer.ahead.iter().flatten();
        floors.find(|(request, _)| *request == wanted).map(|(_, dealt)| dealt.clone())
    }
}
