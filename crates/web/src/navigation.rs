//! Screens and the browser's history. Each screen is an entry above the one that opened it, and
//! knows how far it is from the title. A board link is an entry of its own.

use std::cell::Cell;

use mineshaft_formats::link;
use mineshaft_play::practice::Practice;
use mineshaft_play::progress::Mode;
use mineshaft_play::save::Slot;
use mineshaft_text::Lang;
use wasm_bindgen::JsValue;
use web_sys::{History, Url};

use crate::app::{App, Notice};
use crate::browser::{listen_in_scope, window};
use crate::study;

const LINK_KEYS: &[&str] = &["b", "m"];
// An entry's state is a screen's name or the first of these, then its distance from the title if
// that lies below it. Or it is the second of these.
const ENDLESS_GAME: &str = "game endless";
const VISITED_LINK: &str = "link";

thread_local! {
    /// Going back takes a moment, and a second request meanwhile would leave the site.
    static GOING_BACK: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Title,
    Game,
    Settings,
    Tutorial,
    Records,
    Viewer,
    Analysis,
    Coach,
    Drill,
    Lesson,
    Daily,
}

impl Screen {
    const NAMES: [(Screen, &str); 11] = [
        (Screen::Title, "title"),
        (Screen::Game, "game"),
        (Screen::Settings, "settings"),
        (Screen::Tutorial, "tutorial"),
        (Screen::Records, "records"),
        (Screen::Viewer, "viewer"),
        (Screen::Analysis, "analysis"),
        (Screen::Coach, "coach"),
        (Screen::Drill, "drill"),
        (Screen::Lesson, "lesson"),
        (Screen::Daily, "daily"),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    /// The screen whose name `text` starts with.
    pub fn named(text: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(_, name)| text.starts_with(name)).map(|&(screen, _)| screen)
    }

    fn is_study(self) -> bool {
        self as u8 >= Screen::Records as u8
    }

    /// The screen of the current entry, unless that is the title or a link.
    fn in_history() -> Option<Self> {
        Self::named(&state()?)
    }
}

/// Follows Back and Forward.
pub(crate) fn listen(app: App) {
    listen_in_scope(&window(), "popstate", move |_: &web_sys::Event| {
        GOING_BACK.set(false);
        if app.address_lang.get_untracked().is_none() {
            drop_language_from_address();
        }
        show_entry(app);
    });
}

/// Shows the first screen. A reload starts at the title, unless it is in the study.
pub(crate) fn begin(app: App) {
    if Screen::in_history().is_some_and(|screen| !screen.is_study()) {
        to_title(app)
    } else {
        show_entry(app)
    }
}

/// A screen that is showing already starts over in the same entry.
pub fn open(app: App, screen: Screen) {
    GOING_BACK.set(false);
    let session = app.session.get_clone_untracked().filter(|_| screen == Screen::Game);
    let endless = session.is_some_and(|session| session.borrow().progress().run().is_some());
    let name = if endless { ENDLESS_GAME } else { screen.name() };
    let is_new = Screen::in_history() != Some(screen);
    let state = distance()
        .map_or(name.into(), |distance| format!("{name} {}", distance + i32::from(is_new)))
        .into();
    if is_new {
        push(&state);
    } else {
        let _ = history().replace_state(&state, "");
    }
    // Storage faults are told only once, so they stay until they are closed.
    if !app.notice.with_untracked(|notice| matches!(notice, Some(Notice::Storage(_)))) {
        app.notice.set(None);
    }
    app.screen.set(screen);
}

pub fn to_title(app: App) {
    match distance().filter(|&distance| distance > 0) {
        Some(distance) => go_back(distance),
        None => {
            push(&JsValue::NULL);
            show(app, Screen::Title);
        }
    }
}

/// To the screen that opened this one.
pub fn back(app: App) {
    if Screen::in_history().is_some() { go_back(1) } else { to_title(app) }
}

fn go_back(entries: i32) {
    if !GOING_BACK.replace(true) {
        let _ = history().go_with_delta(-entries);
    }
}

fn state() -> Option<String> {
    history().state().ok()?.as_string()
}

fn distance() -> Option<i32> {
    state().map_or(Some(0), |state| {
        state.rsplit(' ').next()?.parse::<u32>().ok().map(|entries| entries as i32)
    })
}

pub fn language_in_address() -> Option<Lang> {
    Lang::from_tag(&address().search_params().get("lang")?)
}

pub fn drop_language_from_address() {
    drop_from_address(&["lang"]);
}

pub(crate) fn show_entry(app: App) {
    let screen = Screen::in_history().or_else(|| follow_link(app)).unwrap_or(Screen::Title);
    if screen.is_study() && study::doors(app).is_none() {
        return study::request(app, JsValue::NULL);
    }
    if screen == Screen::Game && app.session.with_untracked(Option::is_none) {
        // Forward after a reload: the game is in its save, unless it had ended.
        let spec = app.settings.with_untracked(|settings| settings.spec());
        let endless = state().is_some_and(|state| state.starts_with(ENDLESS_GAME));
        let (slot, mode) = if endless {
            (Slot::ENDLESS, Mode::Endless(spec))
        } else {
            (Slot::CLASSIC, Mode::Classic(spec))
        };
        if !app.resume(slot, |_| true) {
            app.start(mode);
        }
    }
    show(app, screen);
}

fn show(app: App, screen: Screen) {
    if app.screen.get_untracked() != screen {
        app.screen.set(screen);
    }
}

/// Starts the board in the address, unless it is the one being played.
fn follow_link(app: App) -> Option<Screen> {
    let query = address().search_params();
    let (b, m) = (query.get("b"), query.get("m"));
    b.as_ref().or(m.as_ref())?;
    match link::read(&b.unwrap_or_default(), &m.unwrap_or_default()) {
        Ok(layout) => {
            let mode = Mode::Practice(Practice::new(layout));
            let session = app.session.get_clone_untracked();
            if session.is_none_or(|session| *session.borrow().progress().mode() != mode) {
                // A link is all covered when it is followed, and goes on when it is reloaded.
                let visited = history().state().is_ok_and(|state| state == VISITED_LINK);
                if !(visited && app.resume(Slot::CLASSIC, |saved| *saved == mode)) {
                    app.start(mode);
                }
            }
            let _ = history().replace_state(&VISITED_LINK.into(), "");
            Some(Screen::Game)
        }
        Err(error) => {
            app.notice.set(Some(Notice::BadLink(error)));
            drop_from_address(LINK_KEYS);
            None
        }
    }
}

// Sandboxed frames and rate limits can refuse history calls. The screens work without them.

fn push(state: &JsValue) {
    let _ = history().push_state_with_url(state, "", Some(&address_without(LINK_KEYS)));
}

fn drop_from_address(keys: &[&str]) {
    let state = history().state().unwrap_or(JsValue::NULL);
    let _ = history().replace_state_with_url(&state, "", Some(&address_without(keys)));
}

fn address_without(keys: &[&str]) -> String {
    let address = address();
    for key in keys {
        address.search_params().delete(key);
    }
    address.href()
}

pub fn address() -> Url {
    window().location().href().and_then(|href| Url::new(&href)).expect("the page has an address")
}

fn history() -> History {
    window().history().expect("the page has a history")
}
