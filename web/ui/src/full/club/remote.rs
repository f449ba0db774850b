//! How a screen of the club and the game screen inside it reach each other.

use std::cell::{Cell as Shared, RefCell};
use std::rc::Rc;

use mineshaft_engine::linking::has_club;
use mineshaft_engine::state::Event;
use mineshaft_rules::Cell;
use mineshaft_session::Session;
use mineshaft_view::viewport::Viewport;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;

use super::unsent;
use crate::app::App;
use crate::words::Message;
use crate::{board, browser};

thread_local! {
    static CURRENT: Shared<Option<Remote>> = const { Shared::new(None) };
}

/// The club's screen, as the game screen sees it.
pub trait Owner {
    fn name(&self) -> Message;
    /// The session may have something to send.
    fn send_moves(&self);
    fn can_restart(&self) -> bool {
        false
    }
    fn restart(&self) {}
    /// What goes above the board's field, and what goes in it.
    fn views(&self) -> [View; 2];
    /// What the result card says of the player's place.
    fn standing(&self) -> View {
        View::new()
    }
}

/// The game screen, as the club's screen sees it.
pub trait Table {
    /// What the server's answer led to.
    fn show(&self, events: &[Event]);
    /// Other players' moves, which make no sound and are not read out.
    fn show_quietly(&self, events: &[Event]);
    fn pointed(&self) -> Option<Cell>;
}

#[derive(Clone, Copy)]
pub struct Remote {
    app: App,
    owner: Signal<Option<Rc<dyn Owner>>>,
    pub table: Signal<Option<Rc<dyn Table>>>,
    /// Counts the sessions that have been taken up. The game screen is built anew for each.
    pub sessions: Signal<u32>,
}

/// `None` unless a screen of the club holds the game screen.
#[inline(always)]
pub fn owner() -> Option<Rc<dyn Owner>> {
    current()?.owner.get_clone_untracked()
}

#[inline(always)]
pub fn current() -> Option<Remote> {
    if has_club() { CURRENT.get() } else { None }
}

impl Remote {
    /// It is the current one for as long as the current view lives. The player's moves are then kept
    /// under `key`.
    pub fn new(app: App, key: String) -> Self {
        let (owner, table, sessions) = (create_signal(None), create_signal(None), create_signal(0));
        let remote = Self { app, owner, table, sessions };
        CURRENT.set(Some(remote));
        let keep = move || {
            let moves =
                app.session.with_untracked(|session| session.as_ref()?.borrow().own_moves());
            moves.into_iter().for_each(|moves| unsent::keep(&key, Some(moves)));
        };
        let on_hiding = keep.clone();
        browser::listen_in_scope(
            &browser::document(),
            "visibilitychange",
            move |_: &web_sys::Event| on_hiding(),
        );
        on_cleanup(move || {
            keep();
            CURRENT.set(None);
            // No other screen can go on with it.
            app.session
                .update_silent(|session| session.take_if(|session| session.borrow().is_served()));
        });
        remote
    }

    pub fn set_owner(self, owner: impl Owner + 'static) {
        self.owner.set_silent(Some(Rc::new(owner)));
    }

    pub fn take_up(self, session: Session) {
        self.app.session.set(Some(Rc::new(RefCell::new(session))));
        self.sessions.set(self.sessions.get_untracked() + 1);
    }

    /// `None` before any has been taken up.
    pub fn with_session<T>(self, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        let session =
            self.app.session.get_clone_untracked().filter(|_| self.sessions.get_untracked() > 0)?;
        Some(change(&mut session.borrow_mut()))
    }

    pub fn table(self) -> Option<Rc<dyn Table>> {
        self.table.get_clone_untracked()
    }
}

/// Lays each other player's named cursor over its cell.
pub fn place_cursors(viewport: &Viewport, grid: mineshaft_rules::Grid) -> Option<()> {
    let mut next = browser::find(".mates")?.first_element_child();
    while let Some(cursor) = next {
        let index: usize = cursor.get_attribute("data-cell")?.parse().ok()?;
        board::place(
            cursor.unchecked_ref(),
            viewport.cell_rect(grid.cell(index)),
            viewport.window().ratio,
        );
        next = cursor.next_element_sibling();
    }
    Some(())
}
