//! Turns the browser's events into pans, zooms and [`Input`].

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use mineshaft_engine::Millis;
use mineshaft_engine::log::path;
use mineshaft_rules::MouseEvent as Button;
use mineshaft_view::geometry::Point;
use mineshaft_view::keys;
use mineshaft_view::touch::{Gesture, Touch};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{
    Event, EventTarget, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent, ResizeObserver,
    WheelEvent,
};

use super::{Board, Controls, Input, Target};
use crate::browser::{self, document, now, window};

/// CSS pixels for a wheel's "line".
const LINE: f64 = 32.0;
/// The mouse's id, where it acts as a finger.
const MOUSE: i32 = -1;
const CUE_BUZZ: u32 = 20;
/// Among a pen's `buttons`, those of its barrel and its eraser.
const PEN_BUTTONS: u16 = 2 | 32;
/// A drag is looked at every so many CSS pixels, so that a quick one skips no cell.
const PAINT_STEP: f64 = 4.0;

struct Listener {
    board: Board,
    controls: Controls,
    on_input: Box<dyn Fn(Input)>,
    touch: Touch,
    long_press: u16,
    /// Shows that a finger has been down for long enough.
    hold: Option<Timeout>,
    /// For the left, middle and right button, the event that its release will be. A button that
    /// went down outside the board has none.
    releases: [Option<Button>; 3],
}

/// Mice are read from mouse events, since a second button sends no pointer event.
pub fn listen(board: Board, stage: &HtmlElement, controls: Controls, on_input: Box<dyn Fn(Input)>) {
    let (long_press, minimap, atlas) = {
        let view = board.view();
        let long_press = view.app.settings.get_clone_untracked().long_press_ms;
        (long_press, view.minimap.element.clone(), view.painter.atlas.canvas.clone())
    };
    let touch = Touch::new(long_press.into());
    let listener =
        Listener { board, controls, on_input, touch, long_press, hold: None, releases: [None; 3] };
    let listener = Rc::new(RefCell::new(listener));
    let window = window();
    let on = |target: &EventTarget, name, handler: fn(&mut Listener, &Event)| {
        let listener = listener.clone();
        browser::listen_in_scope(target, name, move |event| {
            handler(&mut listener.borrow_mut(), event)
        });
    };
    on(stage, "mousedown", |this, event| this.mouse_down(event.unchecked_ref()));
    on(&window, "mousemove", |this, event| this.mouse_move(event.unchecked_ref()));
    on(&window, "mouseup", |this, event| this.mouse_up(event.unchecked_ref()));
    on(stage, "pointerdown", |this, event| this.finger_down(event.unchecked_ref()));
    on(&window, "pointermove", |this, event| this.finger_move(event.unchecked_ref()));
    on(&window, "pointerup", |this, event| this.finger_up(event.unchecked_ref()));
    on(&window, "pointercancel", |this, _| this.let_go());
    on(&window, "blur", |this, _| this.let_go());
    on(&document(), "visibilitychange", |this, _| {
        this.let_go();
        // Not every browser says that it has dropped a hidden page's canvases.
        this.board.view().repaint();
    });
    on(&atlas, "contextrestored", |this, _| this.board.view().repaint());
    let board = listener.borrow().board.clone();
    browser::capture("contextrestored", Box::new(move |_| board.view().repaint()));
    on(stage, "wheel", |this, event| {
        this.board.view().follow_gesture(wheel_gesture(event.unchecked_ref()))
    });
    on(stage, "keydown", |this, event| this.key(event.unchecked_ref()));
    on(&minimap, "pointerdown", |this, event| this.drag_minimap(event.unchecked_ref()));
    on(&minimap, "pointermove", |this, event| this.drag_minimap(event.unchecked_ref()));
    on(&window, "resize", |this, _| this.resize());
    // These keep a long press from selecting text, or raising the magnifier or a menu.
    on(stage, "touchstart", |_, event| event.prevent_default());
    on(stage, "contextmenu", |_, event| event.prevent_default());

    let on_resize = Closure::<dyn FnMut()>::new(move || listener.borrow_mut().resize());
    let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref())
        .expect("the callback is a function");
    observer.observe(stage);
    sycamore::reactive::on_cleanup(move || {
        observer.disconnect();
        drop(on_resize);
    });
}

impl Listener {
    fn mouse_down(&mut self, event: &MouseEvent) {
        if self.controls == Controls::Game {
            event.prevent_default();
        }
        let is_swapped = self.controls != Controls::Watching
            && self.board.view().app.swaps_buttons.get_untracked();
        let (press, release) = match if is_swapped { 2 - event.button() } else { event.button() } {
            0 if event.ctrl_key() => (Button::RightPress, Button::RightRelease),
            0 if event.shift_key() => (Button::ShiftLeftPress, Button::LeftRelease),
            0 => (Button::LeftPress, Button::LeftRelease),
            1 => (Button::MiddlePress, Button::MiddleRelease),
            2 => (Button::RightPress, Button::RightRelease),
            _ => return,
        };
        self.releases[event.button() as usize] = Some(release);
        if self.controls != Controls::Game {
            self.touch.down(MOUSE, position(event), time(event));
            return;
        }
        if self.board.view().aria_grid.has_focus() {
            // The keyboard's cursor would only distract.
            browser::blur();
        }
        self.report_button(press, event);
    }

    fn mouse_move(&mut self, event: &MouseEvent) {
        let at = position(event);
        let target = self.target(at, at);
        (self.on_input)(Input::Hover(target.spot));
        self.board.view().mouse_at = Some(at);
        self.board.view().point_at(target.cell);
        if self.releases == [None; 3] {
            return;
        }
        if event.buttons() == 0 {
            self.let_go();
        } else if self.controls == Controls::Game {
            self.report_button(Button::Move, event);
        } else if let Some(gesture) = self.touch.slide(MOUSE, at) {
            self.report_gesture(gesture);
        }
    }

    fn mouse_up(&mut self, event: &MouseEvent) {
        let Some(release) = self.releases.get_mut(event.button() as usize).and_then(Option::take)
        else {
            return;
        };
        if self.controls == Controls::Game {
            return self.report_button(release, event);
        }
        // With a mouse, it is the button and not the time that makes a long press.
        let gesture = match self.touch.up(MOUSE, position(event), time(event)) {
            Some(Gesture::Tap { down, up } | Gesture::LongPress { down, up }) => match release {
                Button::RightRelease => Gesture::LongPress { down, up },
                _ => Gesture::Tap { down, up },
            },
            _ => Gesture::Abandon,
        };
        self.report_gesture(gesture);
    }

    fn finger_down(&mut self, event: &PointerEvent) {
        if is_finger(event) {
            // No mouse events follow.
            event.prevent_default();
            if has_pen_button(event) {
                return self.flag_by_pen(event);
            }
            let gesture = self.touch.down(event.pointer_id(), position(event), time(event));
            self.report_gesture(gesture);
        }
    }

    fn flag_by_pen(&mut self, event: &PointerEvent) {
        let at = position(event);
        if self.controls == Controls::Game {
            self.report_button(Button::RightPress, event);
            self.report_button(Button::RightRelease, event);
        } else {
            self.report_gesture(Gesture::LongPress { down: at, up: at });
        }
    }

    fn finger_move(&mut self, event: &PointerEvent) {
        // The button may go down after the tip has.
        if has_pen_button(event) {
            let lifted = self.touch.up(event.pointer_id(), position(event), time(event));
            if matches!(lifted, Some(Gesture::Tap { .. } | Gesture::LongPress { .. })) {
                self.let_go();
                self.flag_by_pen(event);
            }
        }
        if let Some(gesture) = self.touch.slide(event.pointer_id(), position(event)) {
            self.report_gesture(gesture);
        }
    }

    fn finger_up(&mut self, event: &PointerEvent) {
        if let Some(gesture) = self.touch.up(event.pointer_id(), position(event), time(event)) {
            self.report_gesture(gesture);
        }
    }

    fn let_go(&mut self) {
        self.releases = [None; 3];
        let gesture = self.touch.cancel();
        self.report_gesture(gesture);
    }

    /// For a board whose cell has the focus. A key that it takes goes no further.
    fn key(&mut self, event: &KeyboardEvent) {
        let mut view = self.board.view();
        let is_ours = self.controls != Controls::Game && view.aria_grid.has_focus();
        if !is_ours {
            return;
        }
        let Some(key) = browser::plain_key(event) else { return };
        view.aria_grid.adopt_focus();
        let cursor = view.aria_grid.cursor;
        let target =
            Target { cell: Some(cursor), spot: path::middle(view.viewport.kind(), cursor) };
        let diagonal = if self.controls == Controls::Taps {
            keys::diagonal(&key, &event.code())
        } else {
            None
        };
        let input = match (key.as_str(), self.controls) {
            (" " | "enter", Controls::Taps | Controls::Painting) => Some(Input::Tap(target)),
            ("f", Controls::Taps | Controls::Painting) => Some(Input::LongPress(target)),
            _ if view.steer(diagonal.unwrap_or(&key), event.shift_key()) => None,
            _ => return,
        };
        drop(view);
        event.prevent_default();
        event.stop_propagation();
        if !event.repeat()
            && let Some(input) = input
        {
            (self.on_input)(input);
        }
    }

    /// A press takes hold of the pointer, so the drag goes on outside the map.
    fn drag_minimap(&self, event: &PointerEvent) {
        let mut view = self.board.view();
        if event.type_() == "pointerdown" {
            let _ = view.minimap.element.set_pointer_capture(event.pointer_id());
        }
        if view.minimap.element.has_pointer_capture(event.pointer_id()) {
            view.go_to_on_minimap(position(event));
        }
    }

    fn resize(&self) {
        if self.board.view().refit() {
            (self.on_input)(Input::Resized);
        }
    }

    fn report_button(&self, button: Button, event: &MouseEvent) {
        self.board.view().settle();
        (self.on_input)(Input::Mouse(button, self.target(position(event), position(event))));
    }

    fn report_gesture(&mut self, gesture: Gesture) {
        self.hold = None;
        self.board.view().effects.cue_hold(None, now());
        let (input, down, up): (fn(Target) -> Input, _, _) = match gesture {
            Gesture::Press(at) => (Input::Press, at, at),
            Gesture::Tap { down, up } => (Input::Tap, down, up),
            Gesture::LongPress { down, up } => (Input::LongPress, down, up),
            Gesture::Pan { from, to } if self.is_painting() => return self.paint(from, to),
            _ => {
                self.board.view().follow_gesture(gesture);
                return self.report_release();
            }
        };
        self.board.view().settle();
        let target = self.target(down, up);
        let is_looking = self.board.view().point_at(target.cell) && self.holding_only_looks();
        if !(is_looking && matches!(gesture, Gesture::LongPress { .. })) {
            (self.on_input)(input(target));
        }
        if !matches!(gesture, Gesture::Press(_)) {
            self.report_release();
        } else if self.controls != Controls::Watching && !is_looking {
            let cue = self.board.view().later(move |view| {
                view.app.vibrate(CUE_BUZZ);
                view.effects.cue_hold(target.cell, now());
                view.draw();
            });
            self.hold = Some(Timeout::new(self.long_press.into(), cue));
        }
    }

    /// Whether holding a number lights its neighbours and does no more. It still chords for a player
    /// who has no other way to.
    fn holding_only_looks(&self) -> bool {
        let taps_chord =
            self.board.view().app.settings.with_untracked(|settings| settings.click_chords);
        self.controls == Controls::Taps || self.controls == Controls::Game && taps_chord
    }

    fn report_release(&self) {
        (self.on_input)(Input::Release);
        self.board.view().draw_soon();
    }

    fn target(&self, down: Point, up: Point) -> Target {
        let view = self.board.view();
        let start = view.locate(down);
        let cell = view
            .viewport
            .cell_at(start)
            .filter(|&cell| up == down || view.cell_at(up) == Some(cell));
        Target { cell, spot: view.viewport.spot_at(start) }
    }

    /// Two fingers and the middle button still pan.
    fn is_painting(&self) -> bool {
        self.controls == Controls::Painting && self.touch.is_lone() && self.releases[1].is_none()
    }

    fn paint(&self, from: Point, to: Point) {
        let is_right = self.releases.contains(&Some(Button::RightRelease));
        let steps = (from.distance(to) / PAINT_STEP) as u32 + 1;
        let mut cells = Vec::from_iter((0..=steps).filter_map(|step| {
            let along =
                |from: f64, to: f64| from + (to - from) * f64::from(step) / f64::from(steps);
            self.board.view().cell_at(Point { x: along(from.x, to.x), y: along(from.y, to.y) })
        }));
        cells.dedup();
        cells.into_iter().for_each(|cell| (self.on_input)(Input::Paint(cell, is_right)));
    }
}

/// Takes the event, as a pan or as a zoom.
fn wheel_gesture(event: &WheelEvent) -> Gesture {
    event.prevent_default();
    let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { LINE };
    let at = position(event);
    let across = event.delta_x() * unit;
    let down = event.delta_y() * unit;
    let pan = |x, y| Gesture::Pan { from: Point { x, y }, to: Point::default() };
    if event.ctrl_key() {
        Gesture::Pinch { from: at, to: at, scale: 1.0 - down.clamp(-20.0, 20.0) / 100.0 }
    } else if event.shift_key() && across == 0.0 {
        pan(down, 0.0)
    } else {
        pan(across, down)
    }
}

pub fn is_finger(event: &PointerEvent) -> bool {
    event.pointer_type() != "mouse"
}

pub fn position(event: &MouseEvent) -> Point {
    Point { x: event.client_x().into(), y: event.client_y().into() }
}

/// When it happened, which on a busy page is well before it is handled.
pub fn time(event: &Event) -> Millis {
    event.time_stamp() as Millis
}

fn has_pen_button(event: &PointerEvent) -> bool {
    event.buttons() & PEN_BUTTONS != 0 && event.pointer_type() == "pen"
}
