//! The game that one of the club's screens holds inside it.

use std::cell::RefCell;
use std::rc::Rc;

use mineshaft_session::Session;
use mineshaft_shell::app::App;
use mineshaft_shell::browser;
use mineshaft_shell::game::GameScreen;
use sycamore::prelude::*;

use super::{Club, unsent};
use crate::club::authority::{self, OwnMoves};

#[derive(Clone, Copy)]
pub struct HostedGame {
    app: App,
    screen: Signal<Option<GameScreen>>,
    /// Counts the sessions that have been taken up. The game screen is built anew for each.
    pub sessions: Signal<u32>,
}

impl HostedGame {
    /// Once the current view goes, the player's moves are kept under `key`.
    pub fn new(app: App, key: String) -> Self {
        let keep = move || {
            let moves =
                app.session.with_untracked(|session| OwnMoves::of(&session.as_ref()?.borrow()));
            if moves.is_some() {
                unsent::keep(&key, moves);
            }
        };
        let on_hiding = keep.clone();
        browser::listen_in_scope(
            &browser::document(),
            "visibilitychange",
            move |_: &web_sys::Event| on_hiding(),
        );
        on_cleanup(move || {
            keep();
            // No other screen can go on with it.
            app.session
                .update_silent(|session| session.take_if(|session| !session.borrow().is_local()));
        });
        Self { app, screen: create_signal(None), sessions: create_signal(0) }
    }

    pub fn take_up(self, session: Session) {
        self.app.session.set(Some(Rc::new(RefCell::new(session))));
        self.sessions.set(self.sessions.get_untracked() + 1);
    }

    /// `None` before any has been taken up.
    pub fn with_session<T>(self, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        if self.sessions.get_untracked() == 0 {
            return None;
        }
        Some(change(&mut self.app.session.get_clone_untracked()?.borrow_mut()))
    }

    pub fn send_moves(self, club: Club) {
        for message in self.with_session(authority::take_messages).unwrap_or_default() {
            club.send(&message);
        }
    }

    pub fn connect(self, screen: Option<GameScreen>) {
        if self.screen.is_alive() {
            self.screen.set_silent(screen);
        }
    }

    /// `None` while no board shows.
    pub fn screen(self) -> Option<GameScreen> {
        self.screen.get_untracked()
    }
}
