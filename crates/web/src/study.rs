//! The door to the study: records, replays, analysis and the coach. The page starts without it. When it is
//! first asked for, a module that holds both it and the game takes the page over.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Function};
use mineshaft_play::Millis;
use mineshaft_play::depths::Depths;
use mineshaft_play::save::{Journal, Logbook};
use mineshaft_play::session::Session;
use mineshaft_play::settings::Settings;
use serde::{Deserialize, Serialize};
use sycamore::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::DragEvent;

use crate::app::App;
use crate::browser;
use crate::navigation::{self, Screen};

// Requests about the current game: to watch it, to see why it was lost, and to retry that move.
pub const REPLAY: &str = "replay";
pub const WHY: &str = "why";
pub const RETRY: &str = "retry";

#[derive(Clone)]
pub enum Study {
    /// Loads it, and passes it a request.
    Absent(Function),
    Present(&'static Doors),
}

pub struct Doors {
    /// Sets it up, and returns what it shows over any screen.
    pub begin: fn(App) -> View,
    pub screen: fn(App, Screen) -> View,
    pub grant: fn(App, JsValue),
}

/// What storage may not hold, because it is denied or the game is over.
#[derive(Serialize, Deserialize)]
pub struct Handover {
    settings: Settings,
    depths: Depths,
    game: Option<(Logbook, Millis)>,
    by_keys: bool,
}

/// A request is the name of a screen, one of the constants above, or an array of files and folders.
pub fn request(app: App, request: JsValue) {
    match app.study.get_clone_untracked() {
        Study::Absent(load) => _ = load.call1(&JsValue::NULL, &request),
        Study::Present(doors) => (doors.grant)(app, request),
    }
}

/// A button's action.
pub(crate) fn asking(app: App, name: &'static str) -> impl Fn() {
    move || request(app, name.into())
}

pub fn doors(app: App) -> Option<&'static Doors> {
    app.study
        .with_untracked(|study| if let Study::Present(doors) = study { Some(*doors) } else { None })
}

pub(crate) fn begin(app: App) -> View {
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
            request(app, dropped.into());
        }
    });
    doors(app).map_or_else(View::new, |doors| (doors.begin)(app))
}

#[inline]
pub(crate) fn take_over(app: App, state: &str, request: JsValue) {
    if let Ok(Handover { settings, depths, game, by_keys }) = serde_json_wasm::from_str(state) {
        if let Some(loaded) = game.and_then(|(book, time)| Journal::load(book, time, false)) {
            app.unsaved.set(loaded.progress.report().is_none());
            let session = Session::resume(loaded, &settings, browser::random_seed());
            app.session.set(Some(Rc::new(RefCell::new(session))));
        }
        app.settings.set(settings);
        app.depths.set(depths);
        app.by_keys.set(by_keys);
    }
    navigation::show_entry(app);
    self::request(app, request);
}

impl Handover {
    pub(crate) fn of(app: App) -> Self {
        let game = app.session.get_clone_untracked().and_then(|session| {
            let session = session.borrow();
            let is_stored = session.progress().report().is_none() && !app.unsaved.get_untracked();
            (!is_stored)
                .then(|| (session.logbook().clone(), session.clock().elapsed(browser::now())))
        });
        Self {
            settings: app.settings.get_clone_untracked(),
            depths: app.depths.get_clone_untracked(),
            game,
            by_keys: app.by_keys.get_untracked(),
        }
    }

    pub(crate) fn to_text(&self) -> String {
        serde_json_wasm::to_string(self).unwrap_or_default()
    }
}
