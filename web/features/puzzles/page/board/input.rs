//! Turns the pointer and the keys into a board's inputs.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use mineshaft_puzzles::{Place, Rule};
use mineshaft_shell::browser::{self, listen_in_scope};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::{PuzzleBoard, Target};

pub enum Input {
    /// By the mouse or the focus.
    Point(Option<Target>),
    Press(Place),
    /// The pressed pointer is over this cell.
    Drag(Place),
    /// A click that followed a press.
    Tap(Target),
    /// By a key or a screen reader.
    Activate(Target),
    /// The right button, a long press, or F.
    Other(Place),
    Digit(Place, u8),
}

pub fn target(element: &Element) -> Option<Target> {
    let part = element.closest("[data-cell], [data-clue], [data-rule]").ok()??;
    let number = |name| part.get_attribute(name)?.parse().ok();
    let rule = || Rule::named(&part.get_attribute("data-rule")?).map(Target::Rule);
    number("data-cell").map(Target::Cell).or(number("data-clue").map(Target::Clue)).or_else(rule)
}

fn target_of(event: &Event) -> Option<Target> {
    target(event.target()?.unchecked_ref())
}

pub fn listen(board: PuzzleBoard, send: Rc<dyn Fn(Input)>) {
    let root = board.element();
    let send = create_signal(send);
    let send = move |input| send.get_clone_untracked()(input);
    let long_press = create_signal(None::<(Place, Timeout)>);
    let is_spent = create_signal(false);
    listen_in_scope(&root, "pointerdown", move |event: &PointerEvent| {
        is_spent.set(false);
        let Some(Target::Cell(place)) = target_of(event) else { return };
        board.set_cursor(place);
        if event.button() == 2 || event.ctrl_key() {
            is_spent.set(true);
            return send(Input::Other(place));
        }
        if event.pointer_type() != "mouse" {
            let delay = board.app.settings.with_untracked(|settings| settings.long_press_ms);
            let fire = move || {
                is_spent.set(true);
                send(Input::Other(place));
            };
            long_press.set(Some((place, Timeout::new(delay.into(), fire))));
        }
        send(Input::Press(place));
    });
    listen_in_scope(&root, "pointermove", move |event: &PointerEvent| {
        // A finger's events all go to what it first touched.
        let under = browser::document()
            .element_from_point(event.client_x() as f32, event.client_y() as f32);
        let under = under.and_then(|element| target(&element));
        long_press.update(|pressed| {
            _ = pressed.take_if(|(place, _)| under != Some(Target::Cell(*place)))
        });
        match under {
            Some(Target::Cell(place)) if event.buttons() == 1 => send(Input::Drag(place)),
            _ if event.pointer_type() == "mouse" => send(Input::Point(under)),
            _ => {}
        }
    });
    for name in ["pointerup", "pointercancel"] {
        listen_in_scope(&root, name, move |_: &Event| long_press.set(None));
    }
    listen_in_scope(&root, "pointerleave", move |_: &Event| send(Input::Point(None)));
    listen_in_scope(&root, "contextmenu", |event: &Event| event.prevent_default());
    listen_in_scope(&root, "click", move |event: &MouseEvent| match target_of(event) {
        Some(target) if event.detail() == 0 => send(Input::Activate(target)),
        Some(target) if !is_spent.get_untracked() => send(Input::Tap(target)),
        _ => {}
    });
    listen_in_scope(&root, "focusin", move |event: &Event| {
        if board.app.by_keys.get_untracked() {
            send(Input::Point(target_of(event)));
        }
    });
    listen_in_scope(&root, "keydown", move |event: &KeyboardEvent| {
        if press_key(board, event, &send).is_some() {
            event.prevent_default();
        }
    });
}

/// `None` if it means nothing here.
fn press_key(board: PuzzleBoard, event: &KeyboardEvent, send: &dyn Fn(Input)) -> Option<()> {
    let key = browser::plain_key(event)?;
    let target = target_of(event)?;
    if [" ", "Enter"].contains(&&*event.key()) {
        if !event.repeat() {
            send(Input::Activate(target));
        }
        return Some(());
    }
    let Target::Cell(place) = target else { return None };
    let direction = match (&*event.key(), key.as_bytes()) {
        ("ArrowLeft", _) => [-1.0, 0.0],
        ("ArrowRight", _) => [1.0, 0.0],
        ("ArrowUp", _) => [0.0, -1.0],
        ("ArrowDown", _) => [0.0, 1.0],
        (_, key) => return mark(place, key).map(send),
    };
    let cell =
        |part: &(Target, _, _)| if let Target::Cell(place) = part.0 { Some(place) } else { None };
    let places = board.parts.with_untracked(|parts| Vec::from_iter(parts.iter().filter_map(cell)));
    let next = board
        .plan
        .with_untracked(|plan| plan.as_ref()?.towards(place, direction, places.into_iter()));
    board.set_cursor(next.unwrap_or(place));
    board.focus();
    Some(())
}

fn mark(place: Place, key: &[u8]) -> Option<Input> {
    match key {
        b"f" => Some(Input::Other(place)),
        &[digit @ b'1'..=b'3'] => Some(Input::Digit(place, digit - b'1')),
        _ => None,
    }
}
