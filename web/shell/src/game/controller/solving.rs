//! Hints, odds, rulings on guesses and slow deals: one request at a time goes to the worker.

use mineshaft_coach::advice::Advice;
use mineshaft_engine::Millis;
use mineshaft_engine::act::Event;
use mineshaft_engine::dealing::Refusal;
use mineshaft_protocol::Request;
use mineshaft_session::Session;
use mineshaft_session::hints::{NoHint, SolverRequest};
use mineshaft_view::aids::Aids;

use super::Controller;
use crate::app::Notice;
use crate::browser::now;
use crate::messages::*;
use crate::worker::{HUGE_BOARD, Worker};

/// A thread that the system has killed says nothing. These are many times what a job can take.
const DEAD_AFTER: Millis = 15_000;
const DEAD_AFTER_DEALING: Millis = 90_000;

impl Controller {
    pub fn press_hint(&mut self) {
        let lang = self.app.lang();
        let say = |cause| {
            let text = match cause {
                NoHint::NotDealt => lang.hint_first_click(),
                NoHint::StartIsMarked => lang.tip_safe_start(),
                NoHint::FloorCleared => lang.tip_lives_full(),
            };
            Advice::note(lang.hint(), text)
        };
        let events = self.session.borrow_mut().press_hint(&mut self.board.view().aids, &say, now());
        self.show_aids();
        self.present(&events);
    }

    pub fn turn_hint_to(&mut self, page: usize) {
        self.board.view().aids.turn_to(page, self.session.borrow().state().grid());
        self.show_aids();
    }

    pub fn close_hint(&mut self) {
        self.board.view().aids.close_hint();
        self.show_aids();
    }

    pub fn toggle_odds(&mut self) {
        if !self.session.borrow().is_local() {
            return;
        }
        let is_on = self.board.view().aids.has_overlay();
        self.board.view().aids.set_overlay(!is_on);
        self.keep_tools();
        self.show_aids();
        self.ask_worker();
    }

    pub fn settle_for_classic(&mut self) {
        let events = self.session.borrow_mut().settle_for_classic(now());
        self.present(&events);
    }

    pub(super) fn ask_worker(&mut self) {
        if self.worker.is_busy() {
            return;
        }
        let request = self.session.borrow().next_request(&mut self.board.view().aids);
        match request {
            Some(SolverRequest::Deal(deal)) => {
                self.ask(&deal, DEAD_AFTER_DEALING, |session, _, dealt| {
                    session.deliver(dealt, now())
                })
            }
            Some(SolverRequest::DealAhead(ahead)) => {
                self.ask(&ahead, DEAD_AFTER_DEALING, |session, _, floor| {
                    session.take_dealt_ahead(floor, now())
                })
            }
            Some(SolverRequest::Guess(guess)) => {
                self.ask(&guess, DEAD_AFTER, |session, _, ruling| session.take_ruling(ruling))
            }
            Some(SolverRequest::Hint(hint)) => {
                self.ask(&hint, DEAD_AFTER, |session, aids, advice| {
                    session.take_advice(aids, advice, now());
                    Vec::new()
                })
            }
            Some(SolverRequest::Odds(odds)) => {
                self.ask(&odds, DEAD_AFTER, |session, aids, odds| {
                    session.take_odds(aids, odds, now());
                    Vec::new()
                })
            }
            None => {}
        }
    }

    pub(super) fn abandon_job(&mut self) {
        if self.worker.is_busy() {
            self.worker = Worker::default();
        }
    }

    fn ask<R: Request + 'static>(
        &mut self,
        request: &R,
        patience: Millis,
        take: fn(&mut Session, &mut Aids, R::Reply) -> Vec<Event>,
    ) {
        let this = self.this.clone();
        self.worker.ask(request, self.app.lang(), move |reply| {
            let Some(this) = this.upgrade() else { return };
            let this = &mut *this.borrow_mut();
            let Some(reply) = reply else { return this.give_up() };
            let events = take(&mut this.session.borrow_mut(), &mut this.board.view().aids, reply);
            this.show_reply(&events);
        });
        self.timers.watchdog = Some(self.after(patience, Self::give_up));
    }

    fn give_up(&mut self) {
        // The next request gets a new thread.
        self.worker = Worker::default();
        self.board.view().aids.close_hint();
        self.board.view().aids.set_overlay(false);
        self.session.borrow_mut().deliver(Err(Refusal::NotFound), now());
        self.session.borrow_mut().take_back_waiting_move();
        self.session.borrow_mut().stop_dealing_ahead();
        self.app.notice.set(Some(Notice::SolverStopped));
        self.show_reply(&[]);
    }

    fn show_reply(&mut self, events: &[Event]) {
        self.timers.watchdog = None;
        if events.contains(&Event::Dealt)
            && self.session.borrow().state().grid().area() > HUGE_BOARD
        {
            self.worker.rest();
        }
        self.present(events);
        // It repaints every cell.
        if self.hud.odds.get_untracked() || self.hud.hint.with_untracked(Option::is_some) {
            self.show_aids();
        }
        self.tick();
    }
}
