//! The board on the game screen: input goes to the session, and changes go to the canvas and to
//! the accessible grid over it.

mod aria_grid;
mod controller;
mod input;
mod minimap;
mod painter;
mod view;

use std::cell::RefCell;
use std::rc::Rc;

pub(crate) use controller::Controller;
pub use input::{is_finger, position, wheel_gesture};
use sycamore::prelude::*;
pub use view::{BoardView, Style, place};
use web_sys::HtmlElement;

use crate::app::{App, SharedSession};
use crate::screens::hud::Hud;

/// A live board. Dropping it stops its listeners, timers and clock.
pub(crate) struct Board {
    controller: Rc<RefCell<Controller>>,
    _listeners: input::Listeners,
}

impl Board {
    pub fn mount(app: App, hud: Hud, session: SharedSession, stage: &HtmlElement) -> Self {
        let controller = Controller::new(app, hud, session, stage);
        Self { _listeners: input::attach(&controller, stage), controller }
    }
}

/// Lets a screen's buttons reach the board, which comes into being after them and is dropped
/// with the screen.
#[derive(Clone, Copy)]
pub(crate) struct Remote(Signal<Option<Board>>);

impl Remote {
    pub fn new() -> Self {
        let board = create_signal(None);
        // Before the signals go, since a board that is dropped saves and may have to warn.
        on_cleanup(move || drop(board.take_silent()));
        Self(board)
    }

    pub fn connect(self, board: Board) {
        self.0.set(Some(board));
    }

    /// A button's action.
    pub fn to(
        self,
        action: impl Fn(&mut Controller) + Copy + 'static,
    ) -> impl Fn() + Copy + 'static {
        move || self.send(&action)
    }

    fn send(self, action: &dyn Fn(&mut Controller)) {
        if let Some(controller) =
            self.0.with(|board| board.as_ref().map(|board| board.controller.clone()))
        {
            action(&mut controller.borrow_mut());
        }
    }
}
