//! The board on the game screen: input goes to the session, and changes go to the canvas and to
//! the accessible grid over it.

mod aria_grid;
mod controller;
mod input;
mod painter;
mod view;

use std::cell::RefCell;
use std::rc::Rc;

pub use controller::Controller;
pub use input::{is_finger, position};
use web_sys::HtmlElement;

use crate::app::{App, SharedSession};
use crate::screens::hud::Hud;

/// A live board. Dropping it stops its listeners, timers and clock.
pub struct Board {
    pub controller: Rc<RefCell<Controller>>,
    _listeners: input::Listeners,
}

impl Board {
    pub fn mount(app: App, hud: Hud, session: SharedSession, stage: &HtmlElement) -> Self {
        let controller = Controller::new(app, hud, session, stage);
        Self { _listeners: input::attach(&controller, stage), controller }
    }
}
