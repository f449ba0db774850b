//! Frames and timers. None runs unless something is about to change.

use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use mineshaft_play::{DOUBLE_CLICK, Millis};

use super::Controller;
use crate::browser::{self, now};
use crate::screens::hud::Card;

/// The result card waits for the effects, and always outwaits a double click.
pub const CARD_AFTER_WIN: Millis = 650;
pub const CARD_AFTER_LOSS: Millis = 1_400;

#[derive(Default)]
pub struct Timers {
    frame: Option<AnimationFrame>,
    tick: Option<Timeout>,
    /// And when it is due.
    card: Option<(Timeout, Millis)>,
    pub hold: Option<Timeout>,
    pub grid: Option<Timeout>,
    pub watchdog: Option<Timeout>,
}

impl Controller {
    pub(super) fn draw(&mut self) {
        let now = now();
        self.view.draw(self.session.borrow().progress(), self.session.borrow().pressed(), now);
        self.hud.set_pressing(self.view.is_pressed());
        if self.view.effects.is_moving(now) {
            self.draw_soon();
        }
    }

    pub(super) fn draw_soon(&mut self) {
        if self.timers.frame.is_none() {
            let draw = self.callback(|this| {
                this.timers.frame = None;
                this.draw();
            });
            self.timers.frame = Some(request_animation_frame(|_| draw()));
        }
    }

    /// Shows the time, saves, and wakes again just as the next second begins.
    pub(super) fn tick(&mut self) {
        let clock = self.session.borrow().clock();
        let elapsed = clock.elapsed(now());
        self.hud.set_seconds(elapsed / 1000);
        self.app.save(&mut self.session.borrow_mut());
        self.timers.tick =
            clock.is_running().then(|| self.after(1000 - elapsed % 1000, Self::tick));
    }

    pub(super) fn raise_card_after(&mut self, wait: Millis) {
        if !self.view.style.effects {
            return self.hud.card.set(Card::Aside);
        }
        let wait = if browser::prefers_reduced_motion() { DOUBLE_CLICK } else { wait };
        let timer = self.after(wait, |this| {
            this.timers.card = None;
            this.hud.card.set(Card::Up);
        });
        self.timers.card = Some((timer, now() + wait));
    }

    /// A player who is still clicking would press whatever comes up under the pointer.
    pub(super) fn hold_card_back(&mut self) {
        if self.timers.card.as_ref().is_some_and(|&(_, due)| due < now() + DOUBLE_CLICK) {
            self.raise_card_after(DOUBLE_CLICK);
        }
    }

    pub(super) fn after(&self, delay: Millis, action: impl FnOnce(&mut Self) + 'static) -> Timeout {
        Timeout::new(delay as u32, self.callback(action))
    }

    fn callback(&self, action: impl FnOnce(&mut Self) + 'static) -> Box<dyn FnOnce()> {
        let this = self.this.clone();
        Box::new(move || {
            if let Some(this) = this.upgrade() {
                action(&mut this.borrow_mut());
            }
        })
    }
}
