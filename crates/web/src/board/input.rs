//! Turns the browser's events into calls on the controller.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use mineshaft_play::geometry::{Confine, Point};
use mineshaft_play::touch::{Gesture, Touch};
use mineshaft_rules::MouseEvent as Button;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{
    Event, EventTarget, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent, ResizeObserver,
    WheelEvent,
};

use super::Controller;
use crate::browser::{self, document, now, window};

/// CSS pixels for a wheel's "line".
const LINE: f64 = 32.0;

pub struct Listeners {
    _events: Vec<EventListener>,
    observer: ResizeObserver,
    _on_resize: Closure<dyn FnMut()>,
}

impl Drop for Listeners {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

struct Hands {
    touch: Touch,
    /// For the left, middle and right button, the event that its release will be. A button that
    /// went down outside the board has none.
    releases: [Option<Button>; 3],
}

struct Wiring {
    controller: Rc<RefCell<Controller>>,
    hands: Rc<RefCell<Hands>>,
}

impl Wiring {
    fn on<E: JsCast + 'static>(
        &self,
        target: &EventTarget,
        name: &'static str,
        handler: fn(&mut Hands, &mut Controller, &E),
    ) -> EventListener {
        let (controller, hands) = (self.controller.clone(), self.hands.clone());
        browser::listen(target, name, move |event| {
            handler(&mut hands.borrow_mut(), &mut controller.borrow_mut(), event);
        })
    }
}

/// Mice are read from mouse events, since a second button sends no pointer event.
pub fn attach(controller: &Rc<RefCell<Controller>>, stage: &HtmlElement) -> Listeners {
    let hands = Hands { touch: Touch::new(controller.borrow().long_press()), releases: [None; 3] };
    let minimap = controller.borrow().minimap();
    let wiring = Wiring { controller: controller.clone(), hands: Rc::new(RefCell::new(hands)) };
    let window = window();
    let events = vec![
        wiring.on(stage, "mousedown", Hands::mouse_down),
        wiring.on(&window, "mousemove", Hands::mouse_move),
        wiring.on(&window, "mouseup", Hands::mouse_up),
        wiring.on(stage, "pointerdown", Hands::finger_down),
        wiring.on(&window, "pointermove", Hands::finger_move),
        wiring.on(&window, "pointerup", Hands::finger_up),
        wiring.on(&window, "pointercancel", Hands::let_go),
        wiring.on(&window, "blur", Hands::let_go),
        wiring
            .on(stage, "wheel", |_, controller, event| controller.steer_view(wheel_gesture(event))),
        wiring.on(&window, "keydown", |_, controller, event: &KeyboardEvent| {
            if controller.key(event) {
                event.prevent_default();
            }
        }),
        wiring.on(&minimap, "pointerdown", steer_by_minimap),
        wiring.on(&minimap, "pointermove", steer_by_minimap),
        wiring.on(&window, "resize", |_, controller, _: &Event| controller.refit()),
        wiring.on(&document(), "visibilitychange", |hands, controller, event| {
            hands.let_go(controller, event);
            controller.set_hidden(browser::is_hidden());
        }),
        // Keeps a long press from selecting text or raising the magnifier.
        wiring.on(stage, "touchstart", |_, _, event: &Event| event.prevent_default()),
    ];
    let controller = controller.clone();
    let on_resize = Closure::new(move || controller.borrow_mut().refit());
    let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref())
        .expect("the callback is a function");
    observer.observe(stage);
    Listeners { _events: events, observer, _on_resize: on_resize }
}

impl Hands {
    fn mouse_down(&mut self, controller: &mut Controller, event: &MouseEvent) {
        event.prevent_default();
        let (press, release) = match event.button() {
            _ if controller.is_echo(position(event)) => return,
            0 if event.ctrl_key() => (Button::RightPress, Button::RightRelease),
            0 if event.shift_key() => (Button::ShiftLeftPress, Button::LeftRelease),
            0 => (Button::LeftPress, Button::LeftRelease),
            1 => (Button::MiddlePress, Button::MiddleRelease),
            2 => (Button::RightPress, Button::RightRelease),
            _ => return,
        };
        self.releases[event.button() as usize] = Some(release);
        controller.mouse(press, position(event));
    }

    fn mouse_move(&mut self, controller: &mut Controller, event: &MouseEvent) {
        controller.hover(position(event));
        if self.releases == [None; 3] {
            return;
        }
        if event.buttons() == 0 {
            self.let_go(controller, event);
        } else {
            controller.mouse(Button::Move, position(event));
        }
    }

    fn mouse_up(&mut self, controller: &mut Controller, event: &MouseEvent) {
        if let Some(release) = self.releases.get_mut(event.button() as usize).and_then(Option::take)
        {
            controller.mouse(release, position(event));
        }
    }

    fn finger_down(&mut self, controller: &mut Controller, event: &PointerEvent) {
        if is_finger(event) {
            // No mouse events follow.
            event.prevent_default();
            if !controller.is_echo(position(event)) {
                controller.touch(self.touch.down(event.pointer_id(), position(event), now()));
            }
        }
    }

    fn finger_move(&mut self, controller: &mut Controller, event: &PointerEvent) {
        if let Some(gesture) = self.touch.slide(event.pointer_id(), position(event)) {
            controller.touch(gesture);
        }
    }

    fn finger_up(&mut self, controller: &mut Controller, event: &PointerEvent) {
        if let Some(gesture) = self.touch.up(event.pointer_id(), position(event), now()) {
            controller.touch(gesture);
        }
    }

    fn let_go(&mut self, controller: &mut Controller, _: &Event) {
        self.releases = [None; 3];
        controller.touch(self.touch.cancel());
    }
}

/// Takes the event, as a pan or as a zoom.
pub fn wheel_gesture(event: &WheelEvent) -> Gesture {
    event.prevent_default();
    let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { LINE };
    let (at, across, down) = (position(event), event.delta_x() * unit, event.delta_y() * unit);
    let pan = |x, y| Gesture::Pan { from: Point { x, y }, to: Point::default() };
    if event.ctrl_key() {
        Gesture::Pinch { from: at, to: at, scale: 1.0 - down.confine(-20.0, 20.0) / 100.0 }
    } else if event.shift_key() && across == 0.0 {
        pan(down, 0.0)
    } else {
        pan(across, down)
    }
}

/// A press takes hold of the pointer, so the drag goes on outside the map.
fn steer_by_minimap(_: &mut Hands, controller: &mut Controller, event: &PointerEvent) {
    let minimap = controller.minimap();
    if event.type_() == "pointerdown" {
        let _ = minimap.set_pointer_capture(event.pointer_id());
    }
    if minimap.has_pointer_capture(event.pointer_id()) {
        controller.go_to_on_minimap(position(event));
    }
}

pub fn is_finger(event: &PointerEvent) -> bool {
    event.pointer_type() != "mouse"
}

pub fn position(event: &MouseEvent) -> Point {
    Point { x: event.client_x().into(), y: event.client_y().into() }
}
