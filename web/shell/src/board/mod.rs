//! The one board, for the game and for every feature. It draws its
//! [`Content`], pans and zooms by itself, and reports what the player does as [`Input`].

mod aria_grid;
mod input;
mod minimap;
mod moving;
mod painter;
mod patches;
mod skin;
mod view;
mod window;

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use mineshaft_engine::face::Faces;
use mineshaft_engine::log::path::Spot;
use mineshaft_rules::{Cell, MouseEvent};
use mineshaft_view::editor::Editor;
use mineshaft_view::viewport::Viewport;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;

pub use self::input::{is_finger, position, time};
pub use self::skin::{Change, Skin, Tile};
pub use self::view::{ARRANGEMENT, BoardView, place};
use crate::app::App;

/// What a board shows. Its owner must not hold it borrowed for change while calling the board.
pub trait Content {
    fn faces(&self) -> &dyn Faces;

    fn pressed(&self) -> Vec<Cell> {
        Vec::new()
    }

    /// Whether a wide board may be mirrored along its diagonal to fit an upright screen.
    fn may_turn(&self) -> bool {
        true
    }

    /// Draws anything that lies over the cells.
    fn decorate(&self, _: &Viewport) {}
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Controls {
    /// Every press and release of the mouse is reported. The owner reads the keys.
    Game,
    /// The mouse acts as a finger does, so dragging pans. Space and Enter tap, and a right click or
    /// F is a long press.
    Taps,
    /// Like `Taps`, but dragging one finger or the mouse paints.
    Painting,
    /// It only pans and zooms.
    Watching,
}

#[derive(Clone, Copy)]
pub enum Input {
    Mouse(MouseEvent, Target),
    Hover(Spot),
    /// A finger came down. A tap, a long press or nothing follows, and then `Release`.
    Press(Target),
    Tap(Target),
    LongPress(Target),
    /// A drag crossed this cell, with the right button or not.
    Paint(Cell, bool),
    /// Nothing is held any more.
    Release,
    Resized,
}

#[derive(Clone, Copy)]
pub struct Target {
    /// `None` off the board, or if a finger lifted over another cell than it came down on.
    pub cell: Option<Cell>,
    pub spot: Spot,
}

#[derive(Clone)]
pub struct Board(Rc<RefCell<BoardView>>);

impl Board {
    /// It listens for as long as the current view lives. `on_input` may call the board.
    pub fn mount(
        app: App,
        stage: NodeRef,
        content: Rc<RefCell<dyn Content>>,
        controls: Controls,
        on_input: Box<dyn Fn(Input)>,
    ) -> Self {
        let stage = stage.get().unchecked_into();
        let has_effects = controls == Controls::Game && !app.settings.get_clone_untracked().quick;
        let board = Self(Rc::new_cyclic(|this| {
            RefCell::new(BoardView::new(app, this.clone(), &stage, content, has_effects))
        }));
        input::listen(board.clone(), &stage, controls, on_input);
        board.view().load();
        let themed = board.clone();
        create_effect(move || {
            app.theme.track();
            untrack(|| themed.view().draw());
        });
        board
    }

    /// For a board that only wants to hear of a cell, and whether it was a long press.
    pub fn mount_for_taps(
        app: App,
        stage: NodeRef,
        content: Rc<RefCell<dyn Content>>,
        on_tap: impl Fn(Cell, bool) + 'static,
    ) -> Self {
        let on_input = move |input| match input {
            Input::Tap(Target { cell: Some(cell), .. }) => on_tap(cell, false),
            Input::LongPress(Target { cell: Some(cell), .. }) => on_tap(cell, true),
            _ => {}
        };
        Self::mount(app, stage, content, Controls::Taps, Box::new(on_input))
    }

    pub fn view(&self) -> RefMut<'_, BoardView> {
        self.0.borrow_mut()
    }
}

impl Content for Editor {
    fn faces(&self) -> &dyn Faces {
        self
    }
}
