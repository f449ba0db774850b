//! A board that is looked at or edited, rather than played: it pans, zooms and reports taps.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use mineshaft_play::aids::Aids;
use mineshaft_play::cursor;
use mineshaft_play::face::Faces;
use mineshaft_play::touch::{Gesture, Touch};
use mineshaft_play::viewport::Viewport;
use mineshaft_rules::Cell;
use mineshaft_web::app::App;
use mineshaft_web::board::{BoardView, Style, position, wheel_gesture};
use mineshaft_web::browser::{self, now};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, EventTarget, HtmlElement, KeyboardEvent, PointerEvent, ResizeObserver};

use crate::state::Shelf;

/// The accessible grid and the minimap catch up this long after a change, in milliseconds.
const SETTLE: u32 = 150;

/// What a board shows.
pub trait Subject: 'static {
    fn faces(&self) -> &dyn Faces;

    fn pressed(&self) -> Vec<Cell> {
        Vec::new()
    }

    /// Draws anything that lies over the cells.
    fn decorate(&self, _: &Viewport) {}
}

/// Gets a cell, and whether it was a right click or a long press.
pub type OnTap = Rc<dyn Fn(Cell, bool)>;

pub struct StudyBoard<S> {
    this: Weak<RefCell<Self>>,
    pub subject: S,
    pub view: BoardView,
    touch: Touch,
    frame: Option<AnimationFrame>,
    settle: Option<Timeout>,
}

pub type Shared<S> = Rc<RefCell<StudyBoard<S>>>;

impl<S: Subject> StudyBoard<S> {
    /// Its listeners last as long as the current view.
    pub fn mount(app: App, stage: &HtmlElement, subject: S, on_tap: OnTap) -> Shared<S> {
        let (cell_size, long_press) =
            app.settings.with_untracked(|settings| (settings.cell_size, settings.long_press_ms));
        let style = Style { theme: app.theme.get_untracked(), cell_size, effects: false };
        let board = Rc::new_cyclic(|this| {
            let mut view = BoardView::new(stage, subject.faces(), style, app.lang());
            view.load(subject.faces());
            let touch = Touch::new(long_press.into());
            RefCell::new(Self {
                this: this.clone(),
                subject,
                view,
                touch,
                frame: None,
                settle: None,
            })
        });
        listen(&board, stage, on_tap);
        let stepped = Rc::downgrade(&board);
        create_effect(move || {
            let page = Shelf::get().step.get().map_or(0, |step| step + 1);
            if let Some(board) = stepped.upgrade() {
                let board = &mut *board.borrow_mut();
                let mut aids = std::mem::take(&mut board.view.aids);
                aids.turn_to(page, board.subject.faces().grid());
                board.refresh(aids);
            }
        });
        let themed = Rc::downgrade(&board);
        create_effect(move || {
            let theme = app.theme.get();
            if let Some(board) = themed.upgrade() {
                board.borrow_mut().view.style.theme = theme;
                board.borrow_mut().draw();
            }
        });
        board
    }

    /// Keys tap too: Space or Enter as a click, and F as a right click.
    pub fn mount_playable(app: App, stage: &HtmlElement, subject: S, on_tap: OnTap) -> Shared<S> {
        let board = Self::mount(app, stage, subject, on_tap.clone());
        if app.by_keys.get_untracked() {
            let grid = &mut board.borrow_mut().view.grid;
            grid.set_cursor(grid.cursor, true);
        }
        let keyed = board.clone();
        browser::listen_in_scope(stage, "keydown", move |event: &KeyboardEvent| {
            let key = event.key().to_ascii_lowercase();
            let taps = matches!(key.as_str(), " " | "enter" | "f")
                && !event.ctrl_key()
                && !event.meta_key();
            if taps || keyed.borrow_mut().steer(event) {
                event.prevent_default();
            }
            if taps && !event.repeat() {
                keyed.borrow_mut().view.grid.adopt_focus();
                let cell = keyed.borrow().view.grid.cursor;
                on_tap(cell, key == "f");
            }
        });
        board
    }

    pub fn draw(&mut self) {
        self.view.draw(self.subject.faces(), self.subject.pressed(), now());
        self.subject.decorate(&self.view.viewport);
    }

    /// Shows the cells as they are now, under these aids.
    pub fn refresh(&mut self, aids: Aids) {
        self.view.aids = aids;
        self.view.refresh(self.subject.faces());
        self.settle_soon();
        self.draw();
    }

    /// Starts over on a board of another size.
    pub fn reload(&mut self) {
        self.view.aids = Aids::default();
        self.view.load(self.subject.faces());
        self.draw();
    }

    /// Pans as little as keeps a cell in view.
    pub fn follow(&mut self, cell: Cell) {
        let before = self.view.viewport;
        self.view.viewport.follow(cell);
        if self.view.viewport != before {
            self.settle_soon();
        }
    }

    /// Moves the cursor by an arrow key, if it has the focus. Returns whether it did.
    pub fn steer(&mut self, event: &KeyboardEvent) -> bool {
        let [across, down] = match event.key().as_str() {
            _ if !self.view.grid.has_focus() => return false,
            "ArrowLeft" => [-1, 0],
            "ArrowRight" => [1, 0],
            "ArrowUp" => [0, -1],
            "ArrowDown" => [0, 1],
            _ => return false,
        };
        self.view.grid.adopt_focus();
        let step = if self.view.viewport.is_turned() { [down, across] } else { [across, down] };
        let cell = cursor::step(self.subject.faces().grid(), self.view.grid.cursor, step);
        self.follow(cell);
        self.view.arrange_grid(self.subject.faces());
        self.view.grid.set_cursor(cell, true);
        self.draw();
        true
    }

    fn move_view(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Pan { from, to } => self.view.viewport.pan(from, to),
            Gesture::Pinch { from, to, scale } => {
                let (from, to) = (self.view.locate(from), self.view.locate(to));
                self.view.viewport.pinch(from, to, scale);
            }
            _ => return,
        }
        self.show_move();
    }

    fn show_move(&mut self) {
        self.settle_soon();
        if self.frame.is_none() {
            let draw = self.later(|this| {
                this.frame = None;
                this.draw();
            });
            self.frame = Some(request_animation_frame(|_| draw()));
        }
    }

    fn settle_soon(&mut self) {
        if self.settle.is_none() {
            let settle = self.later(|this| {
                this.settle = None;
                this.view.arrange_grid(this.subject.faces());
                this.view.minimap.forget();
                this.draw();
            });
            // Counting a huge board's open cells takes a few frames.
            let wait = SETTLE.max(self.subject.faces().grid().area() / 1_000);
            self.settle = Some(Timeout::new(wait, settle));
        }
    }

    fn later(&self, action: fn(&mut Self)) -> impl FnOnce() + use<S> {
        let this = self.this.clone();
        move || _ = this.upgrade().inspect(|this| action(&mut this.borrow_mut()))
    }
}

fn listen<S: Subject>(board: &Shared<S>, stage: &HtmlElement, on_tap: OnTap) {
    fn on<S: Subject, E: JsCast + 'static>(
        board: &Shared<S>,
        target: &EventTarget,
        name: &'static str,
        handler: fn(&mut StudyBoard<S>, &E),
    ) -> EventListener {
        let board = board.clone();
        browser::listen(target, name, move |event| handler(&mut board.borrow_mut(), event))
    }
    let (window, minimap, tapped) =
        (browser::window(), board.borrow().view.minimap.element.clone(), board.clone());
    let by_minimap = |board: &mut StudyBoard<S>, event: &PointerEvent| {
        if event.buttons() == 1 {
            let cell =
                board.view.viewport.cell_at_fraction(board.view.minimap.fractions(position(event)));
            board.view.viewport.centre_on(cell);
            board.show_move();
        }
    };
    let listeners = [
        on(board, stage, "pointerdown", |board, event: &PointerEvent| {
            _ = board.touch.down(event.pointer_id(), position(event), now())
        }),
        on(board, &window, "pointermove", |board, event: &PointerEvent| {
            board
                .touch
                .slide(event.pointer_id(), position(event))
                .into_iter()
                .for_each(|gesture| board.move_view(gesture));
        }),
        browser::listen(&window, "pointerup", move |event: &PointerEvent| {
            let gesture = tapped.borrow_mut().touch.up(event.pointer_id(), position(event), now());
            let (down, is_second) = match gesture {
                Some(Gesture::LongPress { down, .. }) if event.pointer_type() != "mouse" => {
                    (down, true)
                }
                Some(Gesture::Tap { down, .. } | Gesture::LongPress { down, .. }) => {
                    (down, event.button() == 2 || event.ctrl_key())
                }
                _ => return,
            };
            let cell = tapped.borrow().view.cell_at(down);
            cell.into_iter().for_each(|cell| on_tap(cell, is_second));
        }),
        on(board, &window, "pointercancel", |board, _: &Event| _ = board.touch.cancel()),
        on(board, stage, "contextmenu", |_, event: &Event| event.prevent_default()),
        on(board, stage, "wheel", |board, event| board.move_view(wheel_gesture(event))),
        on(board, &minimap, "pointerdown", by_minimap),
        on(board, &minimap, "pointermove", by_minimap),
    ];
    let resized = board.clone();
    let on_resize = Closure::<dyn FnMut()>::new(move || {
        let board = &mut *resized.borrow_mut();
        board.view.refit(board.subject.faces());
        board.draw();
    });
    let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref())
        .expect("the callback is a function");
    observer.observe(stage);
    on_cleanup(move || {
        observer.disconnect();
        drop((listeners, on_resize));
    });
}
