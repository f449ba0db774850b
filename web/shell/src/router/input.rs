//! Watches all input before anything acts on it, so that nothing is done that nobody meant.

use mineshaft_view::double_click::Release;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use crate::app::App;
use crate::{board, browser};

/// The events by which a press goes on to act.
const FOLLOWING: [&str; 5] = ["mousedown", "pointerup", "mouseup", "click", "dblclick"];

pub fn watch(app: App) {
    drop_second_taps(app);
    browser::capture("keydown", Box::new(move |_| app.by_keys.set(true)));
    let by_keys = create_selector(move || app.by_keys.get());
    create_effect(move || {
        let input = if by_keys.get() { "keys" } else { "pointer" };
        browser::find("html").inspect(|html| browser::set_attribute(html, "data-input", input));
    });
    // A button that was clicked would keep the focus, and Space would press it again.
    let keep_focus_off_buttons = |event: &Event| {
        if target(event).is_some_and(|target| matches!(target.closest("button"), Ok(Some(_)))) {
            event.prevent_default();
            browser::blur();
        }
    };
    browser::capture("mousedown", Box::new(keep_focus_off_buttons));
}

/// The second half of a double tap is dropped if what lay under the first has gone, moved or changed
/// its meaning.
fn drop_second_taps(app: App) {
    let first_meaning = create_signal(String::new());
    let is_dropped = create_signal(false);
    let on_press = move |event: &Event| {
        let press: &PointerEvent = event.unchecked_ref();
        let first = app.last_release.get_untracked().filter(|first| {
            let is_plain = press.button() == 0 && !app.by_keys.get_untracked();
            is_plain && first.is_repeated_by(board::position(press), board::time(press))
        });
        let has_changed =
            |element| first_meaning.with_untracked(|first| *first != meaning(app, element));
        is_dropped.set(first.is_some_and(|Release { at, .. }| {
            // A quick tap on the next button along is meant, if the first is still where it was.
            has_changed(target(event))
                && has_changed(browser::document().element_from_point(at.x as f32, at.y as f32))
        }));
        if is_dropped.get_untracked() {
            event.stop_immediate_propagation();
        }
    };
    browser::capture("pointerdown", Box::new(on_press));
    for name in FOLLOWING {
        let on_event = move |event: &Event| {
            // A click from a key or a screen reader counts no presses.
            let is_pressed = name != "click" || event.unchecked_ref::<MouseEvent>().detail() > 0;
            if is_dropped.get_untracked() && is_pressed {
                event.prevent_default();
                event.stop_immediate_propagation();
            } else if name == "pointerup" {
                let release: &PointerEvent = event.unchecked_ref();
                let at = board::position(release);
                let time = board::time(release);
                app.last_release.set(Some(Release {
                    at,
                    time,
                    by_finger: board::is_finger(release),
                }));
                app.by_keys.set(false);
                first_meaning.set(meaning(app, target(event)));
            }
        };
        browser::capture(name, Box::new(on_event));
    }
}

/// What pressing an element would do, as far as the player can tell.
fn meaning(app: App, element: Option<Element>) -> String {
    let control =
        element.as_ref().and_then(|element| element.closest("button, label, .stage").ok()?);
    let name = match control {
        Some(control) => (control.get_attribute(board::ARRANGEMENT))
            .or_else(|| control.get_attribute("aria-label"))
            .or_else(|| control.text_content()),
        None => element.and_then(|element| element.get_attribute("class")),
    };
    format!("{} {}", app.screen.get_untracked().name(), name.unwrap_or_default())
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}
