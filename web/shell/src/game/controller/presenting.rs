//! Hands a session's events to the board, the HUD, the speakers and the extensions.

use mineshaft_engine::Millis;
use mineshaft_engine::act::{Act, Event};

use super::{Controller, timing};
use crate::browser::{self, now};
use crate::game::hud::Motion;
use crate::game::speech::{self, Speaker};
use crate::game::{Topic, sound};

impl Controller {
    pub fn act(&mut self, acts: &[Act]) {
        let act = |act: &Act| self.session.borrow_mut().act(act.clone(), now());
        let events = Vec::from_iter(acts.iter().flat_map(act));
        self.present(&events);
    }

    pub fn show_answer(&mut self, events: &[Event]) {
        self.present(events);
        self.tick();
    }

    pub fn show_quietly(&mut self, events: &[Event]) {
        for event in events {
            self.board.view().show(event, now());
        }
        self.board.view().draw_soon();
        self.hud.follow(self.game, &self.session.borrow(), events, self.is_turned());
        if self.has_sound() {
            let concerns_all = |event: &&Event| matches!(event, Event::Exploded(_) | Event::Won);
            events.iter().filter(concerns_all).for_each(sound::play);
        }
    }

    pub fn focus_board(&mut self) {
        browser::focus(".stage");
        self.board.view().focus_if_by_keys();
    }

    /// Paints first, since that is what the player is waiting for.
    pub(super) fn present(&mut self, events: &[Event]) {
        let mut have_aids_changed = false;
        for event in events {
            have_aids_changed |= self.board.view().aids.follow(event);
        }
        if events.contains(&Event::Descended) {
            self.load();
        }
        self.game.extensions().for_each(|extension| extension.before_showing(events));
        let started = now();
        for event in events {
            self.board.view().show(event, started);
        }
        self.draw();
        self.game.extensions().for_each(|extension| extension.after_showing(events));
        if have_aids_changed {
            self.show_aids();
        }
        self.hud.follow(self.game, &self.session.borrow(), events, self.is_turned());
        self.ask_worker();
        if events.is_empty() {
            return;
        }
        self.tick();
        self.speak(Topic::Outcome(events));
        self.jolt(events);
        if self.has_sound() {
            self.sound(events, started);
        }
        for event in events {
            self.go_on_from(event);
        }
        self.record_if_over();
    }

    pub(super) fn draw(&self) {
        self.board.view().draw();
        self.hud.set_pressing(!self.session.borrow().pressed().is_empty());
    }

    pub(super) fn speak(&self, topic: Topic) {
        let speaker = self.speaker();
        let session = self.session.borrow();
        let state = session.state();
        let mut sentences = match topic {
            Topic::Outcome(events) => speech::outcome(speaker, events, state),
            Topic::Surroundings(cell) => speech::surroundings(speaker, state, cell),
            Topic::Standing(_) => speech::standing(speaker.lang, self.hud),
        };
        sentences.extend(
            self.game.extensions().flat_map(|extension| extension.say(topic, speaker, state)),
        );
        self.hud.speak(sentences.join(" "));
    }

    pub(super) fn speaker(&self) -> Speaker {
        let decorations = self.board.view().aria_grid.decorations;
        Speaker { lang: self.app.lang(), turned: self.is_turned(), decorations }
    }

    fn is_turned(&self) -> bool {
        self.board.view().viewport.is_turned()
    }

    fn has_sound(&self) -> bool {
        self.app.settings.with_untracked(|settings| settings.sound)
    }

    fn sound(&self, events: &[Event], started: Millis) {
        let session = self.session.borrow();
        for event in events {
            sound::play(event);
            for extension in self.game.extensions() {
                sound::with_synth(|synth| extension.sound(synth, event, session.state()));
            }
        }
        sound::play_chain(
            self.board.view().effects.chain_times().map(|time| time.saturating_sub(started)),
        );
    }

    fn go_on_from(&mut self, event: &Event) {
        let game = self.game;
        let restarts =
            || game.can_restart() && game.extensions().any(|it| it.restarts_after_loss());
        match event {
            Event::FloorCleared { .. } => self.show_stairs(),
            _ if game.host().is_some_and(|host| !host.shows_result()) => {}
            Event::Won => self.raise_card_after(timing::CARD_AFTER_WIN),
            Event::Lost { .. } if restarts() => self.restart_soon(),
            Event::Lost { .. } => self.raise_card_after(timing::CARD_AFTER_LOSS),
            _ => {}
        }
    }

    /// Moves the whole board, and the device.
    fn jolt(&self, events: &[Event]) {
        let by_finger =
            self.app.last_release.get_untracked().is_some_and(|release| release.by_finger);
        for event in events {
            let (motion, buzz) = match event {
                Event::Exploded(_) => (Motion::Shake, 200),
                Event::Descended => (Motion::Descend, 40),
                Event::Marked(_) => (Motion::Still, 10),
                _ => continue,
            };
            if motion != Motion::Still && !self.board.view().is_still() {
                self.hud.motion.set(motion);
            }
            if by_finger {
                self.app.vibrate(buzz);
            }
        }
    }
}
