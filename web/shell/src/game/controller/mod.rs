//! Runs a session: passes it input, and hands its events to the view, the sound and the HUD.

mod cards;
mod keyboard;
mod pointing;
mod presenting;
mod solving;
mod timing;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use mineshaft_engine::Millis;
use mineshaft_engine::face::Faces;
use mineshaft_protocol::records::Recorded;
use mineshaft_rules::Cell;
use mineshaft_session::{NewGame, Session};
use mineshaft_text::Lang;
use mineshaft_view::aids::Aids;
use sycamore::prelude::*;
use web_sys::KeyboardEvent;

use self::timing::Timers;
use super::GameScreen;
use super::hud::{Card, Hud};
use crate::app::{App, SharedSession};
use crate::board::{Board, Content, Controls};
use crate::browser::{self, now};
use crate::messages::*;
use crate::worker::Worker;
use crate::{persistence, recording, remembered};

/// Session storage keeps the game's tool and its odds under this key.
const TOOLS: &str = "mineshaft.tools";

pub struct Controller {
    this: Weak<RefCell<Self>>,
    game: GameScreen,
    app: App,
    hud: Hud,
    session: SharedSession,
    board: Board,
    timers: Timers,
    worker: Worker,
    /// The player moves by the keyboard's cursor, so a new game should show it.
    uses_cursor: bool,
    last_key_move: Millis,
    /// The game has taken a slot, and any game that this ended has been sent to the records.
    has_slot: bool,
}

/// Lets the screen's buttons and its board reach the controller, which comes into being after them
/// and is dropped with the screen.
#[derive(Clone, Copy)]
pub struct Handle(Signal<Option<Rc<RefCell<Controller>>>>);

impl Handle {
    pub(super) fn new() -> Self {
        let controller = create_signal(None);
        // Before the signals go, since a controller that is dropped saves and may have to warn.
        on_cleanup(move || drop(controller.take_silent()));
        Self(controller)
    }

    /// Puts the session's board on the stage, and starts to run it.
    pub fn mount(self, game: GameScreen, stage: NodeRef) {
        let GameScreen { app, hud, .. } = game;
        let session = game.session();
        session.borrow_mut().configure(&app.settings.get_clone_untracked(), now());
        let on_input = Box::new(move |input| self.send(&|controller| controller.input(input)));
        let board = Board::mount(app, stage, session.clone(), Controls::Game, on_input);
        board.view().on_arranged = Some(Box::new(move |viewport| {
            game.extensions().for_each(|extension| extension.board_arranged(viewport))
        }));
        board.view().on_drawn = Some(Box::new(move |viewport| {
            game.extensions().for_each(|extension| extension.board_drawn(viewport))
        }));
        let controller = Rc::new_cyclic(|this| {
            let this = this.clone();
            let timers = Timers::default();
            let worker = Worker::default();
            let uses_cursor = app.by_keys.get_untracked();
            let last_key_move = 0;
            RefCell::new(Controller {
                this,
                game,
                app,
                hud,
                session,
                board,
                timers,
                worker,
                uses_cursor,
                last_key_move,
                has_slot: false,
            })
        });
        controller.borrow_mut().begin();
        self.0.set(Some(controller));
        if let Some(host) = game.host() {
            host.connect(Some(game));
            on_cleanup(move || host.connect(None));
        }
        browser::listen_in_scope(&browser::window(), "keydown", move |event: &KeyboardEvent| {
            self.send(&|controller| {
                if controller.key(event) {
                    event.prevent_default();
                }
            });
        });
        browser::listen_in_scope(
            &browser::document(),
            "visibilitychange",
            move |_: &web_sys::Event| {
                self.send(&|controller| {
                    controller.set_hidden(browser::is_hidden());
                    controller.draw();
                });
            },
        );
    }

    /// A button's action.
    pub fn to(
        self,
        action: impl Fn(&mut Controller) + Copy + 'static,
    ) -> impl Fn() + Copy + 'static {
        move || self.send(&action)
    }

    pub fn pointed(self) -> Option<Cell> {
        let controller = self.0.get_clone_untracked()?;
        let controller = controller.borrow();
        if controller.uses_cursor {
            Some(controller.board.view().aria_grid.cursor)
        } else {
            controller.session.borrow().pointed()
        }
    }

    /// Does nothing once the screen has gone.
    pub fn send(self, action: &dyn Fn(&mut Controller)) {
        if self.0.is_alive()
            && let Some(controller) = self.0.get_clone_untracked()
        {
            action(&mut controller.borrow_mut());
        }
    }
}

impl Content for Session {
    fn faces(&self) -> &dyn Faces {
        self.state()
    }

    fn pressed(&self) -> Vec<Cell> {
        Session::pressed(self)
    }
}

impl Controller {
    pub fn restart(&mut self) {
        if let Some(host) = self.game.host() {
            return host.restart();
        }
        let ruleset = self.session.borrow().state().ruleset();
        let next_try = self.session.borrow().next_try();
        self.start(next_try.unwrap_or_else(|| self.app.new_game(ruleset.mode(), ruleset.board())));
    }

    pub fn same_board(&mut self) {
        let game = self.session.borrow().same_board();
        if let Some(game) = game {
            self.start(game);
        }
    }

    fn start(&mut self, game: NewGame) {
        if self.game.host().is_some() {
            return;
        }
        let this = self.this.clone();
        let wanted = game.clone();
        let proceed =
            move || _ = this.upgrade().map(|this| this.borrow_mut().start_now(wanted.clone()));
        self.tick();
        if !self.app.asks_before(game.ruleset(), Rc::new(proceed)) {
            self.start_now(game);
        }
    }

    fn start_now(&mut self, game: NewGame) {
        let is_same_daily = game.ruleset().day().is_some();
        let session = self.app.new_session(game);
        self.tick();
        let kept =
            self.session.replace(session).is_long(now()) && !self.app.unsaved.get_untracked();
        self.hud.help.set(false);
        self.begin();
        if kept && !is_same_daily {
            self.hud.tip.set(Some(Lang::tip_earlier_kept));
        }
    }

    pub fn set_flag_mode(&mut self, on: bool) {
        self.hud.flag_mode.set(on);
        self.session.borrow_mut().set_flag_mode(on);
        self.keep_tools();
    }

    fn keep_tools(&self) {
        let flags = self.hud.flag_mode.get_untracked();
        let odds = self.board.view().aids.has_overlay();
        let tools = u32::from(flags) | u32::from(odds) << 1;
        remembered::remember_for(TOOLS, self.session.borrow().id().0, tools);
    }

    fn set_hidden(&mut self, hidden: bool) {
        self.session.borrow_mut().set_hidden(hidden, now());
        self.board.view().set_hidden(hidden);
        self.tick();
    }

    /// Takes up a game, new or resumed.
    fn begin(&mut self) {
        let tools = remembered::recall_for(TOOLS, self.session.borrow().id().0).unwrap_or(0);
        self.board.view().aids = Aids::default();
        self.board.view().aids.set_overlay(tools & 2 != 0);
        self.set_flag_mode(tools & 1 != 0);
        self.board.view().aids.safe_start = self.session.borrow().safe_start();
        self.has_slot = self.session.borrow().is_saved();
        self.last_key_move = 0;
        self.hud.speech.set(String::new());
        self.timers = Timers::default();
        self.abandon_job();
        self.game.extensions().for_each(|extension| extension.begin_game());
        self.load();
        self.show_aids();
        self.hud.set_pressing(false);
        self.ask_worker();
        if self.session.borrow().may_need_worker() {
            self.worker.wake();
        }
        self.record_displaced();
        self.record_if_over();
    }

    /// Takes up a board: the game's first, or another floor. The caller paints it.
    fn load(&mut self) {
        // A card may have had some of the board's room, or may be about to.
        self.hud.card.set(Card::Away);
        self.game.extensions().for_each(|extension| extension.begin_board());
        self.hud.changed.set(());
        self.board.view().load();
        let viewport = self.board.view().viewport;
        self.hud.begin(
            self.game,
            &self.session.borrow(),
            viewport.shows_whole_board(),
            viewport.is_turned(),
        );
        self.set_hidden(browser::is_hidden());
        self.board.view().focus_if_by_keys();
    }

    /// Records the game that this one has just pushed out of its slot.
    fn record_displaced(&mut self) {
        recording::catch_up(self.app, || {});
        self.game.extensions().for_each(|extension| extension.after_recording(None));
    }

    fn record_if_over(&self) {
        let Some(log) = self.session.borrow().finished_log().cloned() else { return };
        persistence::ask_to_keep();
        let id = log.id;
        let this = self.this.clone();
        let show = move |recorded: Option<Recorded>| {
            let Some(this) = this.upgrade() else { return };
            let this = this.borrow();
            this.game
                .extensions()
                .for_each(|extension| extension.after_recording(recorded.as_ref()));
            if this.session.borrow().id() == id {
                this.hud.recorded.set(recorded);
                this.show_loss();
            }
        };
        recording::record(self.app, log, Box::new(show));
    }
}

impl Drop for Controller {
    fn drop(&mut self) {
        let mut session = self.session.borrow_mut();
        session.set_hidden(true, now());
        self.app.save(&mut session);
        if session.is_long(now()) {
            persistence::ask_to_keep();
        }
    }
}
