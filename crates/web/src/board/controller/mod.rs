//! Runs a session: passes it input, and hands its events to the view, the sound and the HUD.

mod keyboard;
mod pointing;
mod solving;
mod timing;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use mineshaft_play::echo::Release;
use mineshaft_play::filing::Receipt;
use mineshaft_play::progress::{Event, Mode};
use mineshaft_play::session::Session;
use mineshaft_play::settings::Theme;
use mineshaft_text::Lang;
use web_sys::HtmlElement;

use self::timing::Timers;
use super::view::{BoardView, Style};
use crate::app::{App, SharedSession};
use crate::browser::{self, now};
use crate::screens::hud::{Hud, Motion};
use crate::worker::Worker;
use crate::{filing, sound, speech};

pub(crate) struct Controller {
    this: Weak<RefCell<Self>>,
    app: App,
    hud: Hud,
    session: SharedSession,
    view: BoardView,
    timers: Timers,
    /// The click that brought this board up.
    arrival: Option<Release>,
    worker: Worker,
}

impl Controller {
    pub fn new(
        app: App,
        hud: Hud,
        session: SharedSession,
        stage: &HtmlElement,
    ) -> Rc<RefCell<Self>> {
        app.settings.with_untracked(|settings| session.borrow_mut().configure(settings, now()));
        let theme = app.theme.get_untracked();
        let style = app.settings.with_untracked(|settings| Style {
            theme,
            cell_size: settings.cell_size,
            effects: !settings.quick,
        });
        let view = BoardView::new(stage, session.borrow().progress(), style, app.lang());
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
                worker: Worker::default(),
            })
        });
        controller.borrow_mut().begin();
        controller
    }

    pub fn restart(&mut self) {
        let (mode, daily) =
            (self.session.borrow().progress().mode().clone(), self.session.borrow().as_daily());
        self.start(daily.map_or_else(|| self.app.deal(mode), |daily| self.app.deal_daily(daily)));
    }

    pub fn set_theme(&mut self, theme: Theme) {
        self.view.style.theme = theme;
        self.draw();
    }

    fn start(&mut self, session: Session) {
        self.tick();
        let kept =
            self.session.replace(session).is_long(now()) && !self.app.unsaved.get_untracked();
        self.hud.help.set(false);
        self.begin();
        if kept {
            self.hud.tip.set(Some(Lang::tip_earlier_kept));
        }
    }

    pub fn set_flag_mode(&mut self, on: bool) {
        self.hud.flag_mode.set(on);
        self.session.borrow_mut().set_flag_mode(on);
    }

    pub fn refit(&mut self) {
        self.view.refit(self.session.borrow().progress());
        self.show_aids();
        self.present(&[]);
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        self.session.borrow_mut().set_hidden(hidden, now());
        self.view.set_hidden(hidden);
        self.tick();
        self.draw();
    }

    /// Takes up a game, new or resumed.
    fn begin(&mut self) {
        self.view.aids = Default::default();
        self.session.borrow_mut().set_date(browser::date(), now());
        self.set_flag_mode(false);
        self.load();
        self.show_aids();
        self.ask_worker();
        if self.session.borrow().may_need_worker() {
            self.worker.wake();
        }
        filing::catch_up(|| {});
        self.file_if_over();
    }

    /// Takes up a board: the game's first, or another floor.
    fn load(&mut self) {
        self.timers = Timers::default();
        self.abandon_job();
        self.arrival =
            self.app.last_release.get_untracked().filter(|_| !self.app.by_keys.get_untracked());
        self.view.load(self.session.borrow().progress());
        let viewport = &self.view.viewport;
        self.hud.begin(&self.session.borrow(), viewport.shows_whole_board(), viewport.is_turned());
        self.record_depth();
        self.set_hidden(browser::is_hidden());
        if self.app.by_keys.get_untracked() {
            self.move_cursor(self.view.grid.cursor);
        }
    }

    /// Paints first, since that is what the player is waiting for.
    fn present(&mut self, events: &[Event]) {
        let aids_changed =
            events.iter().fold(false, |changed, event| self.view.aids.follow(event) | changed);
        if events.contains(&Event::Descended) {
            self.load();
        }
        let started = now();
        for event in events {
            self.view.show(event, self.session.borrow().progress(), started);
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
        self.hud.speak(speech::outcome(self.app.lang(), events, self.session.borrow().progress()));
        self.jolt(events);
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
        self.file_if_over();
    }

    fn file_if_over(&self) {
        let (session, this) = (self.session.borrow(), self.this.clone());
        let Some(id) = session.progress().report().map(|_| session.logbook().id) else { return };
        let show = move |receipt: Option<Receipt>| {
            if let Some(this) =
                this.upgrade().filter(|this| this.borrow().session.borrow().logbook().id == id)
            {
                let hud = this.borrow().hud;
                hud.receipt.set(receipt);
            }
        };
        filing::file(session.logbook().clone(), self.app.lang(), Box::new(show));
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
            if motion != Motion::Still && !self.view.is_still() {
                self.hud.motion.set(motion);
            }
            if by_finger {
                self.vibrate(buzz);
            }
        }
    }

    fn record_depth(&self) {
        let session = self.session.borrow();
        let progress = session.progress();
        if let (&Mode::Endless(first_floor), Some(run)) = (progress.mode(), progress.run()) {
            let best = || self.app.depths.with_untracked(|depths| depths.best(first_floor));
            // A daily run can be played again, with its floors known.
            if run.floor() > best() && session.as_daily().is_none() {
                self.app.change(self.app.depths, |depths| depths.reach(first_floor, run.floor()));
            }
            self.hud.best_depth.set(best());
        }
    }
}

impl Drop for Controller {
    fn drop(&mut self) {
        let mut session = self.session.borrow_mut();
        session.set_hidden(true, now());
        self.app.save(&mut session);
    }
}
