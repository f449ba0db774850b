//! Screens and the browser's history. Each screen is an entry above the one that opened it, and
//! knows how far it is from the title. A board link is an entry of its own.

use std::cell::Cell;
use std::rc::Rc;

use mineshaft_engine::given::GivenBoard;
use mineshaft_formats::link;
use mineshaft_session::NewGame;
use mineshaft_session::save::Slot;
use mineshaft_session::store::Fault;
use wasm_bindgen::JsValue;

use crate::address;
use crate::app::{App, Notice};
use crate::browser::{history, listen_in_scope, window};
use crate::screen::Screen;

const LINK_KEYS: &[&str] = &["b", "m", "grid", "rubble"];
// An entry's state is a screen's name or one of the first two of these, then its distance from the
// title if that lies below it. Or it is the third of these.
const ENDLESS_GAME: &str = "game endless";
const GAME_FROM_VIEWER: &str = "game viewer";
const VISITED_LINK: &str = "link";

thread_local! {
    /// Going back takes a moment, and a second request meanwhile would leave the site.
    static GOING_BACK: Cell<bool> = const { Cell::new(false) };
}

/// Follows Back and Forward.
pub fn listen(app: App) {
    listen_in_scope(&window(), "popstate", move |_: &web_sys::Event| {
        GOING_BACK.set(false);
        app.question.set(None);
        if app.address_lang.get_untracked().is_none() {
            address::drop_language();
        }
        show_entry(app);
    });
}

/// Shows the first screen. A reload starts at the title, unless only the full module holds the screen.
pub fn begin(app: App) {
    if screen_in_history().is_some_and(|screen| !screen.is_in_full_module()) {
        to_title(app)
    } else {
        show_entry(app)
    }
}

/// A screen that is showing already starts over in the same entry.
pub fn open(app: App, screen: Screen) {
    GOING_BACK.set(false);
    let session = app.session.get_clone_untracked().filter(|_| screen == Screen::Game);
    let endless = session.is_some_and(|session| session.borrow().state().ruleset().is_endless());
    let name = match (screen, screen_in_history()) {
        _ if endless => ENDLESS_GAME,
        (Screen::Game, Some(Screen::Viewer)) => GAME_FROM_VIEWER,
        (Screen::Game, _) if is_game_from_viewer() => GAME_FROM_VIEWER,
        _ => screen.name(),
    };
    let is_new = screen_in_history() != Some(screen);
    let state = distance()
        .map_or(name.into(), |distance| format!("{name} {}", distance + i32::from(is_new)))
        .into();
    if is_new {
        push(&state);
    } else {
        let _ = history().replace_state(&state, "");
    }
    // These are not about one screen, so they stay until they are closed.
    let stays = |notice: &Option<Notice>| {
        matches!(notice, Some(Notice::Storage(Fault::CannotWrite | Fault::Unreadable)))
    };
    if !app.notice.with_untracked(stays) {
        app.notice.set(None);
    }
    app.question.set(None);
    app.screen.set(screen);
}

/// Starts a game and shows it, once the player has agreed to anything that it costs.
pub fn play(app: App, game: NewGame) {
    let (ruleset, start) = (game.ruleset(), starter(app, game));
    if !app.asks_before(ruleset, start.clone()) {
        start();
    }
}

fn starter(app: App, game: NewGame) -> Rc<dyn Fn()> {
    Rc::new(move || {
        app.start(game.clone());
        open(app, Screen::Game);
    })
}

/// Whether going [back] from the game leads to the replay that it was started from.
pub fn is_game_from_viewer() -> bool {
    state().is_some_and(|state| state.starts_with(GAME_FROM_VIEWER))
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
    if screen_in_history().is_some() { go_back(1) } else { to_title(app) }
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

pub fn show_entry(app: App) {
    let screen = screen_in_history().or_else(|| follow_link(app)).unwrap_or(Screen::Title);
    if screen.is_in_full_module() && !app.is_full {
        return app.request(JsValue::NULL);
    }
    if screen == Screen::Game && app.session.with_untracked(Option::is_none) {
        // Forward after a reload: the game is in its save, unless it had ended.
        let is_endless = state().is_some_and(|state| state.starts_with(ENDLESS_GAME));
        let ruleset = app.chosen_rules(is_endless);
        if !app.resume(Slot::of(ruleset), None) {
            app.start(ruleset.into());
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
    let query = address::current().search_params();
    query.get("b").or(query.get("m"))?;
    let value = |key| query.get(key).unwrap_or_default();
    match link::read_variant(&value("b"), &value("m"), &value("grid"), &value("rubble")) {
        Ok(layout) => {
            let game = NewGame::practice(&GivenBoard::new(layout));
            let session = app.session.get_clone_untracked();
            if session.is_none_or(|session| !session.borrow().began_as(&game)) {
                // A link is all covered when it is followed, and goes on when it is reloaded.
                let visited = history().state().is_ok_and(|state| state == VISITED_LINK);
                if !(visited && app.resume(Slot::CLASSIC, Some(&game))) {
                    if app.asks_before(game.ruleset(), starter(app, game.clone())) {
                        address::drop_keys(LINK_KEYS);
                        return None;
                    }
                    app.start(game);
                }
            }
            let _ = history().replace_state(&VISITED_LINK.into(), "");
            Some(Screen::Game)
        }
        Err(error) => {
            app.notice.set(Some(Notice::BadLink(error)));
            address::drop_keys(LINK_KEYS);
            None
        }
    }
}

/// The screen of the current entry, unless that is the title or a link.
fn screen_in_history() -> Option<Screen> {
    Screen::named(&state()?)
}

/// Sandboxed frames and rate limits can refuse history calls. The screens work without them.
fn push(state: &JsValue) {
    let _ = history().push_state_with_url(state, "", Some(&address::without(LINK_KEYS)));
}
