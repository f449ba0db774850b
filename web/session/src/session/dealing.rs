//! Asks for a session's boards, and takes them when they come.

use mineshaft_engine::Millis;
use mineshaft_engine::dealing::{self, DealRequest, Dealt, Refusal};
use mineshaft_engine::state::{Act, Event};
use mineshaft_engine::variant::GuessRule;
use mineshaft_rules::{Cell, Move, Tile};

use super::Session;

/// A board that has been asked for and has not arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PendingDeal {
    pub request: DealRequest,
    pub refusal: Option<Refusal>,
    pub(super) clicked: Cell,
    /// Whether the player's own click asked for it, and so ends the game that was saved before.
    by_player: bool,
}

impl Session {
    /// Whether a click will have to wait for a worker, which is then worth starting now.
    pub fn may_need_worker(&self) -> bool {
        self.log.ruleset.guess_rule() != GuessRule::Chance
            || self.state.descent().is_some()
            || !self.state.is_dealt() && dealing::is_slow(self.log.ruleset, self.state.spec())
    }

    pub fn pending(&self) -> Option<PendingDeal> {
        self.pending
    }

    /// Takes the answer to the pending request.
    pub fn deliver(&mut self, answer: Result<Dealt, Refusal>, now: Millis) -> Vec<Event> {
        let (Some(pending), grid) = (self.pending.take(), self.state.grid()) else {
            return Vec::new();
        };
        match answer {
            Err(refusal) => {
                self.pending = Some(PendingDeal { refusal: Some(refusal), ..pending });
                Vec::new()
            }
            // An opening that wins by itself would leave the player nothing to do.
            Ok(dealt) if !pending.by_player && !self.begun && dealt.wins_at_once(grid) => {
                Vec::new()
            }
            Ok(dealt) => {
                self.begun |= pending.by_player;
                let (start, time) = (dealt.start(grid), self.clock.elapsed(now));
                if self.state.tile(start) == Tile::Flag {
                    self.path.note_move(Move::Mark(start), &self.state, time);
                }
                if !self.state.arrives_dug() {
                    self.path.note_move(Move::Open(start), &self.state, time);
                }
                let events = self.act(Act::Deal(dealt), now);
                // An opening that was dug for the player could else be studied for free.
                self.begun = true;
                self.set_clock(now);
                events
            }
        }
    }

    /// After a refusal, deals random mines from the same first click. If the ruleset has no such
    /// choice, it asks again.
    pub fn settle_for_classic(&mut self, now: Millis) -> Vec<Event> {
        let Some(PendingDeal { clicked, by_player, .. }) = self.pending else { return Vec::new() };
        if let Some(ruleset) = self.log.ruleset.with_random_mines() {
            self.log.ruleset = ruleset;
            (self.state, _) =
                self.log.replay(&mut |_, _, _| Ok(())).expect("only marks have been made");
        }
        self.request_deal(clicked, by_player, now)
    }

    pub(super) fn request_deal(
        &mut self,
        clicked: Cell,
        by_player: bool,
        now: Millis,
    ) -> Vec<Event> {
        let request = self.ask_for_deal(clicked, by_player);
        request.deal_quickly().map_or_else(Vec::new, |dealt| self.deliver(Ok(dealt), now))
    }

    pub(super) fn ask_for_deal(&mut self, clicked: Cell, by_player: bool) -> DealRequest {
        let request = self.state.deal_request(clicked, self.rng.next_seed());
        self.pending = Some(PendingDeal { request, refusal: None, clicked, by_player });
        request
    }
}
