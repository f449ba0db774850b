//! Runs a session: passes it input, and hands its events to the view, the sound and the HUD.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use mineshaft_play::echo::Release;
use mineshaft_play::geometry::Point;
use mineshaft_play::session::{Event, Mode, Session};
use mineshaft_play::touch::{Gesture, LONG_PRESS};
use mineshaft_play::{DOUBLE_CLICK, Millis};
use mineshaft_rules::{Cell, MouseEvent};
use web_sys::HtmlElement;

use super::view::BoardView;
use crate::app::{App, SharedSession};
use crate::browser::{self, now};
use crate::screens::hud::{Card, Hud, Motion};
use crate::sound;

/// The result card waits for the effects, and always outwaits a double click.
const CARD_AFTER_WIN: Millis = 650;
const CARD_AFTER_LOSS: Millis = 1_400;
/// The accessible grid catches up once panning has rested this long.
const GRID_REST: Millis = 80;

#[derive(Default)]
struct Timers {
    frame: Option<AnimationFrame>,
    tick: Option<Timeout>,
    card: Option<Timeout>,
    hold: Option<Timeout>,
    grid: Option<Timeout>,
}

pub struct Controller {
    this: Weak<RefCell<Self>>,
    app: App,
    hud: Hud,
    session: SharedSession,
    view: BoardView,
    timers: Timers,
    /// The click that brought this board up.
    arrival: Option<Release>,
}

impl Controller {
    pub fn new(
        app: App,
        hud: Hud,
        session: SharedSession,
        stage: &HtmlElement,
    ) -> Rc<RefCell<Self>> {
        app.settings.with_untracked(|settings| session.borrow_mut().configure(settings));
        let view = BoardView::new(stage, &session.borrow(), app.lang());
        let controller = Rc::new_cyclic(|this| {
            let timers = Timers::default();
            RefCell::new(Self {
                this: this.clone(),
                app,
                hud,
                session,
                view,
                timers,
                arrival: None,
            })
        });
        controller.borrow_mut().load();
        controller
    }

    pub fn restart(&mut self) {
        let mode = self.session.borrow().mode().clone();
        self.session.replace(self.app.deal(mode));
        self.load();
    }

    pub fn set_flag_mode(&mut self, on: bool) {
        self.hud.flag_mode.set(on);
        self.session.borrow_mut().set_flag_mode(on);
    }

    /// Whether a press here is the second half of the double click that brought this board up.
    pub fn is_echo(&self, at: Point) -> bool {
        self.arrival.is_some_and(|release| release.is_echoed_by(at, now()))
    }

    pub fn mouse(&mut self, event: MouseEvent, at: Option<Point>) {
        self.press(event, at.and_then(|at| self.view.cell_at(at)));
    }

    pub fn touch(&mut self, gesture: Gesture) {
        self.timers.hold = None;
        self.view.effects.cue_hold(None, now());
        // A finger that lifts over another cell than it came down on acts on neither.
        let steady =
            |down, up| self.view.cell_at(down).filter(|&cell| self.view.cell_at(up) == Some(cell));
        match gesture {
            Gesture::Press(at) => {
                let cell = self.view.cell_at(at);
                self.timers.hold = Some(self.after(LONG_PRESS, move |this| {
                    this.view.effects.cue_hold(cell, now());
                    this.draw();
                }));
                return self.press(MouseEvent::LeftPress, cell);
            }
            Gesture::Tap { down, up } => self.press(MouseEvent::LeftRelease, steady(down, up)),
            Gesture::LongPress { down, up } => {
                if let Some(cell) = steady(down, up) {
                    let events = self.session.borrow_mut().long_press(cell, now());
                    self.present(&events);
                }
            }
            Gesture::Drag { from, to, scale } => self.drag(from, to, scale),
            Gesture::Abandon => {}
        }
        self.session.borrow_mut().mouse(MouseEvent::Cancel, None, now());
        self.draw_soon();
    }

    pub fn drag(&mut self, from: Point, to: Point, scale: f64) {
        let before = self.view.viewport;
        self.view.viewport.drag(self.view.locate(from), self.view.locate(to), scale);
        if self.view.viewport.board() != before.board() {
            self.view.viewport_changed(&self.session.borrow());
            self.draw_soon();
            self.timers.grid = Some(self.after(GRID_REST, |this| {
                this.view.grid.arrange(&this.view.viewport, &this.session.borrow());
            }));
        }
    }

    pub fn refit(&mut self) {
        self.view.refit(&self.session.borrow());
        self.draw();
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        let switch = if hidden { Session::pause } else { Session::resume };
        switch(&mut self.session.borrow_mut(), now());
        self.tick();
        self.draw();
    }

    fn press(&mut self, event: MouseEvent, at: Option<Cell>) {
        let events = self.session.borrow_mut().mouse(event, at, now());
        self.present(&events);
    }

    fn load(&mut self) {
        self.timers = Timers::default();
        self.arrival = self.app.last_release.get_untracked();
        self.set_flag_mode(self.hud.flag_mode.get_untracked());
        self.view.load(&self.session.borrow());
        self.hud.begin(&self.session.borrow(), self.view.viewport.shows_whole_board());
        self.record_depth();
        self.set_hidden(false);
    }

    /// Paints first, since that is what the player is waiting for.
    fn present(&mut self, events: &[Event]) {
        if events.contains(&Event::Descended) {
            self.load();
            self.hud.motion.set(Motion::Descend);
        }
        let started = now();
        for event in events {
            self.view.show(event, &self.session.borrow(), started);
        }
        self.draw();
        if events.is_empty() {
            return;
        }
        self.hud.follow(&self.session.borrow(), events);
        self.tick();
        if self.app.settings.with_untracked(|settings| settings.sound) {
            events.iter().for_each(sound::play);
            sound::play_chain(
                self.view.effects.chain_times().map(|time| time.saturating_sub(started)),
            );
        }
        let wait = match events.last() {
            Some(Event::Won | Event::Lost { .. }) if browser::prefers_reduced_motion() => {
                DOUBLE_CLICK
            }
            Some(Event::Won) => CARD_AFTER_WIN,
            Some(Event::Lost { .. }) => CARD_AFTER_LOSS,
            _ => return,
        };
        self.timers.card = Some(self.after(wait, |this| this.hud.card.set(Card::Up)));
    }

    fn record_depth(&self) {
        let session = self.session.borrow();
        if let (&Mode::Endless(first_floor), Some(run)) = (session.mode(), session.run()) {
            if run.floor() > self.app.depths.with_untracked(|depths| depths.best(first_floor)) {
                self.app.change(self.app.depths, |depths| depths.reach(first_floor, run.floor()));
            }
            self.hud
                .best_depth
                .set(self.app.depths.with_untracked(|depths| depths.best(first_floor)));
        }
    }

    fn draw(&mut self) {
        let now = now();
        self.view.draw(&self.session.borrow(), now);
        if self.view.effects.is_moving(now) {
            self.draw_soon();
        }
    }

    fn draw_soon(&mut self) {
        if self.timers.frame.is_none() {
            let draw = self.callback(|this| {
                this.timers.frame = None;
                this.draw();
            });
            self.timers.frame = Some(request_animation_frame(|_| draw()));
        }
    }

    /// Shows the time, and wakes again just as the next second begins.
    fn tick(&mut self) {
        let clock = self.session.borrow().clock();
        let elapsed = clock.elapsed(now());
        self.hud.set_seconds(elapsed / 1000);
        self.timers.tick =
            clock.is_running().then(|| self.after(1000 - elapsed % 1000, Self::tick));
    }

    fn after(&self, delay: Millis, action: impl FnOnce(&mut Self) + 'static) -> Timeout {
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

impl Drop for Controller {
    fn drop(&mut self) {
        self.session.borrow_mut().pause(now());
    }
}
