//! The screens, and the frame that switches between them.

mod game;
mod help;
mod hint;
pub(crate) mod hud;
mod refusal;
mod result;
mod resume;
mod settings;
mod title;
mod tutorial;
pub mod widgets;

use gloo_events::{EventListener, EventListenerOptions};
use mineshaft_play::echo::Release;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;

use self::widgets::{Icon, icon_button};
use crate::app::App;
use crate::navigation::Screen;
use crate::{board, browser, study, theme, words};

pub fn root(app: App) -> View {
    watch_input(app);
    create_effect(move || {
        let document = browser::document();
        document.set_title(app.lang().page_title());
        if let Some(html) = document.document_element() {
            browser::set_attribute(&html, "lang", app.lang().tag());
            browser::set_attribute(&html, "data-screen", app.screen.get().name());
            browser::set_attribute(&html, "data-theme", theme::name(app.theme.get()));
        }
    });
    let screen = move || {
        let build = match app.screen.get() {
            Screen::Title => title::screen,
            Screen::Game => game::screen,
            Screen::Settings => settings::screen,
            Screen::Tutorial => tutorial::screen,
            screen => {
                return untrack(|| {
                    study::doors(app).map_or_else(View::new, |doors| (doors.screen)(app, screen))
                });
            }
        };
        untrack(|| build(app))
    };
    view! { (View::from_dynamic(screen)) (notice(app)) }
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
