//! Hints, odds and slow deals: one job at a time goes to the worker.

use mineshaft_play::Millis;
use mineshaft_play::dealing::Refusal;
use mineshaft_play::jobs::{Desk, Job, Reply};

use super::Controller;
use crate::app::Notice;
use crate::browser::now;
use crate::speech;
use crate::worker::{HUGE_BOARD, Worker};

/// A thread that the system has killed says nothing. These are many times what a job can take.
const DEAD_AFTER: Millis = 15_000;
const DEAD_AFTER_DEALING: Millis = 90_000;

impl Controller {
    pub fn press_hint(&mut self) {
        let events =
            self.view.aids.press_hint(&mut self.session.borrow_mut(), self.app.lang(), now());
        self.show_aids();
        self.present(&events);
    }

    pub fn turn_hint_to(&mut self, page: usize) {
        self.view.aids.turn_to(page, self.session.borrow().progress().grid());
        self.show_aids();
    }

    pub fn close_hint(&mut self) {
        self.view.aids.close_hint();
        self.show_aids();
    }

    pub fn toggle_odds(&mut self) {
        self.view.aids.set_overlay(!self.view.aids.has_overlay());
        self.show_aids();
        self.ask_worker();
    }

    pub fn settle_for_classic(&mut self) {
        let events = self.session.borrow_mut().settle_for_classic(now());
        self.present(&events);
    }

    pub(super) fn show_aids(&mut self) {
        let marked = self.view.aids.marked(self.session.borrow().progress().grid());
        if let Some(region) = marked {
            self.move_view(&|viewport| viewport.reveal(region));
        }
        let viewport = &self.view.viewport;
        let low = marked
            .map(|region| viewport.region_rect(region))
            .is_some_and(|rect| rect.top + rect.bottom > viewport.window().height);
        let places =
            speech::hint_places(self.app.lang(), &self.view.aids, self.session.borrow().progress());
        self.hud.show_aids(&self.view.aids, places, low);
        self.view.refresh(self.session.borrow().progress());
        self.draw();
    }

    pub(super) fn ask_worker(&mut self) {
        if self.worker.is_busy() {
            return;
        }
        let job = match self.session.borrow().pending() {
            Some(pending) => pending.refusal.is_none().then_some(Job::Deal(pending.order)),
            None => self.view.aids.next_job(self.session.borrow().progress(), self.app.lang()),
        };
        let Some(job) = job else { return };
        let this = self.this.clone();
        let on_reply = move |reply: &[u8], _| {
            this.upgrade().inspect(|this| this.borrow_mut().receive(Reply::decode(reply)));
        };
        self.worker.send(Desk::Solver, &job.encode(), &js_sys::Array::new(), Box::new(on_reply));
        let patience = if matches!(job, Job::Deal(_)) { DEAD_AFTER_DEALING } else { DEAD_AFTER };
        self.timers.watchdog = Some(self.after(patience, |this| this.receive(None)));
    }

    pub(super) fn abandon_job(&mut self) {
        if self.worker.is_busy() {
            self.worker = Worker::default();
        }
    }

    fn receive(&mut self, reply: Option<Reply>) {
        self.timers.watchdog = None;
        let (mut session, aids, mut events) =
            (self.session.borrow_mut(), &mut self.view.aids, Vec::new());
        match reply {
            Some(Reply::Deal(answer)) => {
                events = session.deliver(answer, now());
                if session.progress().grid().area() > HUGE_BOARD {
                    self.worker.rest();
                }
            }
            Some(Reply::Hint(advice)) => aids.take_advice(advice, &mut session, now()),
            Some(Reply::Odds(odds)) => aids.take_odds(odds, &mut session, now()),
            None => {
                // The next job gets a new thread.
                self.worker = Worker::default();
                aids.close_hint();
                aids.set_overlay(false);
                session.deliver(Err(Refusal::NotFound), now());
                self.app.notice.set(Some(Notice::SolverStopped));
            }
        }
        drop(session);
        self.present(&events);
        self.show_aids();
        self.tick();
    }
}
