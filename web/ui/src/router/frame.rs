//! What lies around every screen: the notice, and the listeners on the whole window.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Array;
use mineshaft_text::Lang;
use mineshaft_view::double_click::Release;
use sycamore::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::DragEvent;

use crate::app::App;
use crate::messages::*;
use crate::screen::Screen;
use crate::widgets::{Icon, icon_button};
use crate::{board, browser, theme, words};

pub fn view(app: App, build: impl Fn(Screen) -> View + 'static) -> View {
    watch_input(app);
    watch_drops(app);
    create_effect(move || {
        let document = browser::document();
        document.set_title(app.lang().page_title());
        if let Some(html) = document.document_element() {
            browser::set_attribute(&html, "lang", app.lang().tag());
            browser::set_attribute(&html, "data-screen", app.screen.get().name());
            browser::set_attribute(&html, "data-theme", theme::name(app.theme.get()));
        }
    });
    let screen = View::from_dynamic(move || {
        let screen = app.screen.get();
        untrack(|| build(screen))
    });
    view! { (screen) (notice(app)) }
}

fn notice(app: App) -> View {
    let Some(notice) = app.notice.get_clone() else { return View::new() };
    let close = icon_button(app, Icon::Close, Lang::close, move || app.notice.set(None));
    let text = words::notice(app.lang(), notice);
    view! { div(class="notice") { p(role="alert") { (text) } (close) } }
}

/// Captures, so that the input is on record before anything acts on it.
fn watch_input(app: App) {
    let options = EventListenerOptions::run_in_capture_phase();
    let capture = |name, handler: Box<dyn FnMut(&web_sys::Event)>| {
        browser::keep_in_scope(EventListener::new_with_options(
            &browser::window(),
            name,
            options,
            handler,
        ));
    };
    capture(
        "pointerup",
        Box::new(move |event| {
            let event: &web_sys::PointerEvent = event.unchecked_ref();
            let (at, by_finger) = (board::position(event), board::is_finger(event));
            app.last_release.set(Some(Release { at, time: browser::now(), by_finger }));
            app.by_keys.set(false);
        }),
    );
    capture("keydown", Box::new(move |_| app.by_keys.set(true)));
}

fn watch_drops(app: App) {
    browser::listen_in_scope(&browser::window(), "dragover", |event: &DragEvent| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    });
    browser::listen_in_scope(&browser::window(), "drop", move |event: &DragEvent| {
        // The items are gone once the event is over.
        let (Some(items), dropped) = (event.data_transfer().map(|data| data.items()), Array::new())
        else {
            return;
        };
        for item in (0..items.length()).filter_map(|index| items.get(index)) {
            let folder =
                item.webkit_get_as_entry().ok().flatten().filter(|entry| entry.is_directory());
            let file = || item.get_as_file().ok().flatten().map(JsValue::from);
            folder.map(JsValue::from).or_else(file).inspect(|found| _ = dropped.push(found));
        }
        if dropped.length() > 0 {
            event.prevent_default();
            app.request(dropped.into());
        }
    });
}
