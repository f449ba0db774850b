//! Screens and the browser's history. Each screen is one entry above the title, so Back always
//! means "to the title", and from there it leaves the site. A board link is an entry of its own.

use std::cell::Cell;

use mineshaft_formats::link;
use mineshaft_play::progress::Mode;
use mineshaft_play::save::Slot;
use mineshaft_text::Lang;
use wasm_bindgen::JsValue;
use web_sys::{History, Url};

use crate::app::{App, Notice};
use crate::browser::{listen, window};

const LINK_KEYS: &[&str] = &["b", "m"];
// An entry's state is its screen's name, or one of these.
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
}

impl Screen {
    pub fn name(self) -> &'static str {
        match self {
            Screen::Title => "title",
            Screen::Game => "game",
            Screen::Settings => "settings",
            Screen::Tutorial => "tutorial",
        }
    }

    /// The screen of the current entry, if that was opened from the title.
    fn in_history() -> Option<Self> {
        let name = history().state().ok()?.as_string()?;
        [Screen::Game, Screen::Settings, Screen::Tutorial]
            .into_iter()
            .find(|screen| name.starts_with(screen.name()))
    }
}

/// Shows the first screen, and follows Back and Forward from then on.
pub fn begin(app: App) {
    listen(&window(), "popstate", move |_: &web_sys::Event| {
        GOING_BACK.set(false);
        if app.address_lang.get_untracked().is_none() {
            drop_language_from_address();
        }
        show_entry(app);
    })
    .forget();
    if Screen::in_history().is_some() {
        // A reload starts at the title, whose entry is the one below.
        to_title(app);
    } else {
        show_entry(app);
    }
}

pub fn open(app: App, screen: Screen) {
    GOING_BACK.set(false);
    let session = app.session.get_clone_untracked().filter(|_| screen == Screen::Game);
    let endless = session.is_some_and(|session| session.borrow().progress().run().is_some());
    push(&if endless { ENDLESS_GAME } else { screen.name() }.into());
    // Storage faults are told only once, so they stay until they are closed.
    if !matches!(app.notice.get_untracked(), Some(Notice::Storage(_))) {
        app.notice.set(None);
    }
    show(app, screen);
}

pub fn to_title(app: App) {
    if Screen::in_history().is_none() {
        push(&JsValue::NULL);
        show(app, Screen::Title);
    } else if !GOING_BACK.replace(true) {
        let _ = history().back();
    }
}

pub fn language_in_address() -> Option<Lang> {
    Lang::from_tag(&address().search_params().get("lang")?)
}

pub fn drop_language_from_address() {
    drop_from_address(&["lang"]);
}

fn show_entry(app: App) {
    let screen = Screen::in_history().or_else(|| follow_link(app)).unwrap_or(Screen::Title);
    if screen == Screen::Game && app.session.with_untracked(Option::is_none) {
        // Forward after a reload: the game is in its save, unless it had ended.
        let spec = app.settings.with_untracked(|settings| settings.spec());
        let endless = history().state().is_ok_and(|state| state == ENDLESS_GAME);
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
            let mode = Mode::Practice(layout);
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

fn address() -> Url {
    window().location().href().and_then(|href| Url::new(&href)).expect("the page has an address")
}

fn history() -> History {
    window().history().expect("the page has a history")
}
