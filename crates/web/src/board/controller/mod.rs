//! Runs a session: passes it input, and hands its events to the view, the sound and the HUD.

mod pointing;
mod solving;
mod timing;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use mineshaft_play::echo::Release;
use mineshaft_play::progress::{Event, Mode};
use web_sys::HtmlElement;

use self::timing::Timers;
use super::view::BoardView;
use crate::app::{App, SharedSession};
use crate::browser::now;
use crate::screens::hud::{Hud, Motion};
use crate::sound;
use crate::worker::Worker;

pub struct Controller {
    this: Weak<RefCell<Self>>,
    app: App,
    hud: Hud,
    session: SharedSession,
    view: BoardView,
    timers: Timers,
    /// The click that brought this board up.
    arrival: Option<Release>,
    worker: Option<Worker>,
    worker_busy: bool,
}

impl Controller {
    pub fn new(
        app: App,
        hud: Hud,
        session: SharedSession,
        stage: &HtmlElement,
    ) -> Rc<RefCell<Self>> {
        app.settings.with_untracked(|settings| session.borrow_mut().configure(settings, now()));
        let view = BoardView::new(stage, &session.borrow(), app.lang());
        let controller = Rc::new_cyclic(|this| {
            let (this, timers) = (this.clone(), Timers::default());
            RefCell::new(Self {
                this,
                app,
                hud,
                session,
                view,
                timers,
                arrival: None,
                worker: None,
                worker_busy: false,
            })
        });
        controller.borrow_mut().begin();
        controller
    }

    pub fn restart(&mut self) {
        let mode = self.session.borrow().progress().mode().clone();
        self.session.replace(self.app.deal(mode));
        self.begin();
    }

    pub fn set_flag_mode(&mut self, on: bool) {
        self.hud.flag_mode.set(on);
        self.session.borrow_mut().set_flag_mode(on);
    }

    pub fn refit(&mut self) {
        self.view.refit(&self.session.borrow());
        self.show_aids();
        self.present(&[]);
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        self.session.borrow_mut().set_hidden(hidden, now());
        self.tick();
        self.draw();
    }

    /// Takes up a game, new or resumed.
    fn begin(&mut self) {
        self.view.aids = Default::default();
        self.set_flag_mode(false);
        self.load();
        self.show_aids();
        self.ask_worker();
    }

    /// Takes up a board: the game's first, or another floor.
    fn load(&mut self) {
        self.timers = Timers::default();
        self.abandon_job();
        self.arrival = self.app.last_release.get_untracked();
        self.view.load(&self.session.borrow());
        let viewport = &self.view.viewport;
        self.hud.begin(&self.session.borrow(), viewport.shows_whole_board(), viewport.is_turned());
        self.record_depth();
        self.set_hidden(false);
    }

    /// Paints first, since that is what the player is waiting for.
    fn present(&mut self, events: &[Event]) {
        let aids_changed =
            events.iter().fold(false, |changed, event| self.view.aids.follow(event) | changed);
        if events.contains(&Event::Descended) {
            self.load();
            self.hud.motion.set(Motion::Descend);
        }
        let started = now();
        for event in events {
            self.view.show(event, &self.session.borrow(), started);
        }
        self.draw();
        if aids_changed {
            self.show_aids();
        }
        self.hud.follow(&self.session.borrow(), events, self.view.viewport.is_turned());
        self.ask_worker();
        if events.is_empty() {
            return;
        }
        self.tick();
        if self.app.settings.with_untracked(|settings| settings.sound) {
            events.iter().for_each(sound::play);
            sound::play_chain(
                self.view.effects.chain_times().map(|time| time.saturating_sub(started)),
            );
        }
        match events.last() {
            Some(Event::Won) => self.raise_card_after(timing::CARD_AFTER_WIN),
            Some(Event::Lost { .. }) => self.raise_card_after(timing::CARD_AFTER_LOSS),
            Some(Event::FloorCleared { .. }) => self.show_stairs(),
            _ => {}
        }
    }

    fn record_depth(&self) {
        let session = self.session.borrow();
        let progress = session.progress();
        if let (&Mode::Endless(first_floor), Some(run)) = (progress.mode(), progress.run()) {
            let best = || self.app.depths.with_untracked(|depths| depths.best(first_floor));
            if run.floor() > best() && !progress.is_assisted() {
                self.app.change(self.app.depths, |depths| depths.reach(first_floor, run.floor()));
            }
            self.hud.best_depth.set(best());
        }
    }
}

impl Drop for Controller {
    fn drop(&mut self) {
        self.session.borrow_mut().set_hidden(true, now());
    }
}
