//! Puts the page together, and shows the screen that is wanted.

mod frame;
mod input;

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use sycamore::prelude::*;
use sycamore::reactive::RootHandle;

use crate::app::App;
use crate::feature::{Entry, Feature};
use crate::handover::Handover;
use crate::loader::Loader;
use crate::screen::Screen;
use crate::{browser, game, navigation, recording, settings, title, tutorial, worker};

type Entries = &'static [&'static dyn Entry];

thread_local! {
    /// The first module's page, until it is handed over.
    static SHOWN: Cell<Option<(App, RootHandle)>> = const { Cell::new(None) };
}

/// Leaves the static title in place, if the page cannot begin without the full module.
pub fn show_first(loader: Loader, entries: Entries) {
    let mut shown = None;
    let root = create_root(|| {
        let app = new_app(loader, entries, false);
        if navigation::cannot_begin(app) {
            return app.load_full();
        }
        navigation::begin(app);
        render(app, first_screen);
        shown = Some(app);
    });
    SHOWN.set(shown.map(|app| (app, root)));
}

/// Takes this module off the page, and gives its state and any files that wait.
pub fn hand_over() -> Array {
    let Some((app, root)) = SHOWN.take() else {
        return Array::of2(&Uint8Array::default(), &Array::new());
    };
    // The board saves as it leaves the screen, and needs the signals for that.
    app.screen.set(Screen::BLANK);
    let (request, files) = app.take_waiting_request();
    let state = postcard::to_allocvec(&Handover::of(app, request)).unwrap_or_default();
    root.dispose();
    Array::of2(&Uint8Array::from(&state[..]), &files)
}

/// Goes on from the first module's [`hand_over`], and meets its request.
pub fn show_full(
    loader: Loader,
    entries: Entries,
    start_features: fn(App) -> Vec<Rc<dyn Feature>>,
    state: &[u8],
    files: Array,
) {
    // It is never disposed of.
    let _ = create_root(|| {
        let app = new_app(loader, entries, true);
        app.meet_own_requests();
        app.set_features(start_features(app));
        match postcard::from_bytes::<Handover>(state) {
            Ok(handover) => {
                let request = handover.unpack(app);
                navigation::show_entry(app);
                request.and_then(|request| app.meet(request));
            }
            Err(_) => navigation::begin(app),
        }
        if files.length() > 0 {
            app.open_files(files);
        }
        render(app, any_screen);
    });
}

fn new_app(loader: Loader, entries: Entries, is_full: bool) -> App {
    worker::SCRIPT.with(|script| _ = script.set(loader.worker()));
    App::new(loader, entries, is_full)
}

fn render(app: App, view: fn(App, Screen) -> View) {
    navigation::listen(app);
    recording::catch_up(app, || {});
    let parent = browser::document().get_element_by_id("app").expect("the page has an #app");
    parent.set_text_content(None);
    sycamore::web::render_in_scope(|| frame::view(app, move |screen| view(app, screen)), &parent);
}

fn first_screen(app: App, screen: Screen) -> View {
    match screen {
        Screen::BLANK => View::new(),
        Screen::GAME => game::screen(app, None),
        _ => title::screen(app),
    }
}

fn any_screen(app: App, screen: Screen) -> View {
    match screen {
        Screen::SETTINGS => settings::screen(app),
        Screen::PICKER => settings::picker(app),
        Screen::LANGUAGES => settings::languages::screen(app),
        Screen::TUTORIAL => tutorial::screen(app),
        _ => app.feature_screen(screen).unwrap_or_else(|| first_screen(app, screen)),
    }
}
