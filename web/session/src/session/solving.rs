//! What a session asks of a worker, and what it does with the answers.

use mineshaft_engine::Millis;
use mineshaft_engine::act::Event;
use mineshaft_engine::dealing::{self, DealRequest, Dealt, Refusal};
use mineshaft_engine::guess::Ruling;
use mineshaft_engine::ruleset::Mode;
use mineshaft_engine::variant::GuessRule;
use mineshaft_protocol::PackedPosition;
use mineshaft_protocol::solving::{Deal, DealAhead, FindOdds, Hint, JudgeGuess};
use mineshaft_view::aids::{Aids, Need};

use super::Session;
use crate::PendingDeal;
use crate::authority::ThisPage;
use crate::hints::SolverRequest;

impl Session {
    /// Whether a click will have to wait for a worker, which is then worth starting now.
    pub fn may_need_worker(&self) -> bool {
        let state = self.state();
        let ruleset = state.ruleset();
        ruleset.guess_rule() != GuessRule::Chance
            || matches!(ruleset.mode(), Mode::Other(_)) && self.authority.lets_page_deal()
            || !state.is_dealt() && dealing::is_slow(ruleset, state.spec())
    }

    /// What to ask the worker next. Ask only when it has answered the request before.
    pub fn next_request(&self, aids: &mut Aids) -> Option<SolverRequest> {
        if !self.authority.lets_page_deal() {
            return None;
        }
        if let Some(pending) = self.pending() {
            return pending.refusal.is_none().then_some(SolverRequest::Deal(Deal(pending.request)));
        }
        if let Some((page, _)) = self.authority::<ThisPage>()
            && let Some(request) = page.guess_request()
        {
            return Some(SolverRequest::Guess(JudgeGuess(request)));
        }
        let state = self.state();
        let need = if state.is_dealt() && !state.is_board_over() { aids.next_need() } else { None };
        let view = || PackedPosition::of(&state.position()).with_clues_of(state);
        Some(match need {
            None => SolverRequest::DealAhead(DealAhead(self.game.request_ahead()?)),
            Some(Need::Odds) => SolverRequest::Odds(FindOdds(view())),
            Some(Need::Hint) => {
                let near = state.grid().index(state.focus()) as u32;
                SolverRequest::Hint(Hint { view: view(), near, rule: state.ruleset().guess_rule() })
            }
        })
    }

    pub fn pending(&self) -> Option<PendingDeal> {
        self.game.pending()
    }

    /// Takes the answer to the pending request.
    pub fn deliver(&mut self, answer: Result<Dealt, Refusal>, now: Millis) -> Vec<Event> {
        self.game.deliver(answer, now)
    }

    /// After a refusal, deals random mines from the same first click. If the ruleset has no such
    /// choice, it asks again.
    pub fn settle_for_classic(&mut self, now: Millis) -> Vec<Event> {
        self.game.settle_for_classic(now)
    }

    pub fn take_dealt_ahead(&mut self, floor: (DealRequest, Dealt), now: Millis) -> Vec<Event> {
        self.game.take_dealt_ahead(floor, now)
    }

    /// For when the worker has failed, so that it is not asked again and again.
    pub fn stop_dealing_ahead(&mut self) {
        self.game.stop_dealing_ahead();
    }

    /// Makes the move that waits, and then the input that came meanwhile.
    pub fn take_ruling(&mut self, ruling: Ruling) -> Vec<Event> {
        let Some((page, game)) = self.authority_mut::<ThisPage>() else { return Vec::new() };
        let mut events = page.take_ruling(game, ruling);
        events.extend(self.take_queued_input());
        events
    }

    /// For when no ruling can be had. To make the move without one would break the rule.
    pub fn take_back_waiting_move(&mut self) {
        if self.authority_mut::<ThisPage>().is_some_and(|(page, _)| page.drop_held_move()) {
            self.hand.let_go();
        }
    }
}
