//! Timers. None runs unless something is about to change.

use gloo_timers::callback::Timeout;
use mineshaft_engine::Millis;
use mineshaft_view::double_click::DOUBLE_CLICK;

use super::Controller;
use crate::browser::{self, now};
use crate::game::hud::Card;

/// The result card waits for the effects, and always outwaits a double click.
pub const CARD_AFTER_WIN: Millis = 650;
pub const CARD_AFTER_LOSS: Millis = 1_400;
/// Long enough to see the mine, and for a click that was already on its way to land on the old board.
const RESTART_AFTER_LOSS: Millis = 300;

#[derive(Default)]
pub struct Timers {
    tick: Option<Timeout>,
    /// And when it is due.
    card: Option<(Timeout, Millis)>,
    restart: Option<Timeout>,
    recording: Option<Timeout>,
    pub watchdog: Option<Timeout>,
}

impl Controller {
    /// Shows the time, saves, and wakes again just as the next second begins.
    pub(super) fn tick(&mut self) {
        let clock = self.session.borrow().clock();
        let elapsed = self.session.borrow().shown_time(now());
        self.hud.set_seconds(elapsed / 1000);
        self.app.save(&mut self.session.borrow_mut());
        if !self.has_slot && self.session.borrow().is_saved() {
            self.has_slot = true;
            self.timers.recording = Some(self.after(0, Self::record_displaced));
        }
        self.timers.tick =
            clock.is_running().then(|| self.after(1000 - elapsed % 1000, Self::tick));
    }

    pub(super) fn raise_card_after(&mut self, wait: Millis) {
        if !self.board.view().has_effects {
            return self.hud.card.set(Card::Aside);
        }
        let wait = if browser::prefers_reduced_motion() { DOUBLE_CLICK } else { wait };
        let timer = self.after(wait, |this| {
            this.timers.card = None;
            this.hud.card.set(Card::Up);
        });
        self.timers.card = Some((timer, now() + wait));
    }

    pub(super) fn restart_soon(&mut self) {
        self.timers.restart = Some(self.after(RESTART_AFTER_LOSS, Self::restart));
    }

    /// A player who is still clicking would press whatever comes up under the pointer, be it a card or
    /// a new board.
    pub(super) fn hold_card_back(&mut self) {
        if self.timers.restart.is_some() {
            self.restart_soon();
        }
        if self.timers.card.as_ref().is_some_and(|&(_, due)| due < now() + DOUBLE_CLICK) {
            self.raise_card_after(DOUBLE_CLICK);
        }
    }

    pub(super) fn after(&self, delay: Millis, action: fn(&mut Self)) -> Timeout {
        let this = self.this.clone();
        Timeout::new(delay as u32, move || {
            _ = this.upgrade().map(|this| action(&mut this.borrow_mut()))
        })
    }
}
