//! Puts the page together, and shows the screen that is wanted. Only this module knows the screens.

mod frame;
mod full;
mod input;

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Function;
use mineshaft_engine::linking;
use sycamore::prelude::*;
use sycamore::reactive::RootHandle;
use wasm_bindgen::JsValue;

use self::full::FullScreens;
use crate::app::App;
use crate::screen::Screen;
use crate::screens::{game, settings, title, tutorial};
use crate::{browser, handover, navigation, recording, worker};

thread_local! {
    static SHOWN: Cell<Option<App>> = const { Cell::new(None) };
    static ROOT: Cell<Option<RootHandle>> = const { Cell::new(None) };
}

/// `load_full` loads the full module, and passes it a request.
pub fn show_first(worker_url: String, load_full: Function) {
    show(worker_url, false, |app| {
        app.on_request.set(Rc::new(move |request| _ = load_full.call1(&JsValue::NULL, &request)));
        navigation::begin(app);
        frame::view(app, move |screen| first_screen(app, screen))
    });
}

/// Goes on from the first module's [`hand_over`], and meets its request. With no state, it is the
/// first to run.
pub fn show_full(worker_url: String, state: &[u8], request: JsValue) {
    linking::include_all();
    show(worker_url, true, |app| {
        let screens = FullScreens::new(app);
        app.on_request.set(Rc::new(move |request| _ = screens.meet(request)));
        if state.is_empty() {
            navigation::begin(app);
        } else {
            handover::unpack(app, state);
            navigation::show_entry(app);
        }
        screens.meet(request);
        let frame = frame::view(app, move |screen| {
            screens.view(screen).unwrap_or_else(|| first_screen(app, screen))
        });
        let dialogs = screens.dialogs();
        view! { (frame) (dialogs) }
    });
}

/// Takes this module off the page.
pub fn hand_over() -> Vec<u8> {
    let app = SHOWN.take().expect("the page is shown");
    // The board saves as it leaves the screen, and needs the signals for that.
    app.screen.set(Screen::Records);
    let state = handover::pack(app);
    ROOT.take().inspect(RootHandle::dispose);
    state
}

fn show(worker_url: String, is_full: bool, build: impl FnOnce(App) -> View) {
    worker::SCRIPT.with(|script| _ = script.set(worker_url));
    let parent = browser::document().get_element_by_id("app").expect("the page has an #app");
    parent.set_text_content(None);
    let view = || {
        let app = App::new(is_full);
        SHOWN.set(Some(app));
        navigation::listen(app);
        recording::catch_up(|| {});
        build(app)
    };
    ROOT.set(Some(create_root(|| sycamore::web::render_in_scope(view, &parent))));
}

fn first_screen(app: App, screen: Screen) -> View {
    match screen {
        Screen::Title => title::screen(app),
        Screen::Game => game::screen(app),
        Screen::Settings => settings::screen(app),
        Screen::Tutorial => tutorial::screen(app),
        _ => View::new(),
    }
}
