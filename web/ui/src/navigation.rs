//! Screens and the browser's history. Each screen is an entry above the one that opened it, and
//! knows how far it is from the title. A board link is an entry of its own.

use std::cell::Cell;
use std::rc::Rc;

use mineshaft_engine::given::GivenBoard;
use mineshaft_engine::linking::has_endless;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_formats::link;
use mineshaft_session::NewGame;
use mineshaft_session::save::Slot;
use mineshaft_session::store::Fault;
use wasm_bindgen::JsValue;

use crate::app::{App, Notice};
use crate::browser::{history, listen_in_scope, window};
use crate::messages::*;
use crate::screen::Screen;
use crate::{address, words};

const LINK_KEYS: &[&str] = &["b", "m", "grid", "rubble", RUN_KEY, ROOM_KEY];
/// A challenge is in the fragment, which no server sees.
pub const CHALLENGE_KEY: &str = "#challenge=";
pub const RUN_KEY: &str = "run";
pub const ROOM_KEY: &str = "room";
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

/// A room's address is the link to it.
pub fn open_room(app: App, code: &str) {
    let state = distance().map_or(Screen::Room.name().into(), |distance| {
        format!("{} {}", Screen::Room.name(), distance + 1)
    });
    let address = address::current();
    address.search_params().set(ROOM_KEY, code);
    let _ = history().push_state_with_url(&state.into(), "", Some(&address.href()));
    open(app, Screen::Room);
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

/// Takes up a saved game, or the one in memory if storage could not take it.
pub fn resume(app: App, slot: Slot) {
    let is_unsaved = app.unsaved_game().is_some_and(|game| Slot::of(game.ruleset) == slot);
    if is_unsaved || app.resume(slot, None) {
        open(app, Screen::Game);
    } else {
        // Another tab has finished it, or it has been damaged. Look again.
        app.screen.set(Screen::Title);
    }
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
    let is_run = state().is_some_and(|state| state.starts_with(ENDLESS_GAME));
    if !has_endless() && (is_run || screen_in_history().is_none() && has_link()) {
        return app.request(JsValue::NULL);
    }
    let screen = screen_in_history()
        .or_else(|| has_endless().then(|| follow_link(app))?)
        .unwrap_or(Screen::Title);
    if screen.is_in_full_module() && !app.is_full {
        return app.request(JsValue::NULL);
    }
    if screen == Screen::Game && app.session.with_untracked(Option::is_none) {
        // Forward after a reload: the game is in its save, unless it had ended.
        let ruleset = app.chosen_rules(is_run);
        if !app.resume(Slot::of(ruleset), None) {
            app.start(ruleset.into());
        }
    }
    show(app, screen);
}

fn show(app: App, screen: Screen) {
    // Another challenge or room may have taken the place of the one that shows.
    if app.screen.get_untracked() != screen || matches!(screen, Screen::Dare | Screen::Room) {
        app.screen.set(screen);
    }
}

/// Only the full module follows links.
fn has_link() -> bool {
    let address = address::current();
    address.hash().starts_with(CHALLENGE_KEY)
        || ["b", "m", RUN_KEY, ROOM_KEY]
            .iter()
            .any(|key| address.search_params().get(key).is_some())
}

/// Starts the board or the run in the address, unless it is the one being played.
fn follow_link(app: App) -> Option<Screen> {
    if address::current().hash().starts_with(CHALLENGE_KEY) {
        let _ = history().replace_state(&VISITED_LINK.into(), "");
        return Some(Screen::Dare);
    }
    if address::current().search_params().get(ROOM_KEY).is_some() {
        let _ = history().replace_state(&VISITED_LINK.into(), "");
        return Some(Screen::Room);
    }
    let game = match linked_game(app)? {
        Ok(game) => game,
        Err(notice) => {
            app.notice.set(Some(notice));
            address::drop_keys(LINK_KEYS);
            return None;
        }
    };
    let session = app.session.get_clone_untracked();
    if session.is_none_or(|session| !session.borrow().began_as(&game)) {
        // A board starts afresh when its link is followed, and goes on when it is reloaded.
        let visited = game.ruleset().is_endless()
            || history().state().is_ok_and(|state| state == VISITED_LINK);
        let resumes = |slot| app.resume(slot, Some(&game));
        if !(visited && Slot::ALL.into_iter().any(resumes)) {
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

fn linked_game(app: App) -> Option<Result<NewGame, Notice>> {
    let query = address::current().search_params();
    if let Some(run) = query.get(RUN_KEY) {
        let damaged = || Notice::Text(app.lang().bad_run_link().into());
        return Some(Ruleset::from_link(&run).map(NewGame::from).ok_or_else(damaged));
    }
    query.get("b").or(query.get("m"))?;
    let value = |key| query.get(key).unwrap_or_default();
    let layout = link::read_variant(&value("b"), &value("m"), &value("grid"), &value("rubble"));
    Some(
        layout
            .map(|layout| NewGame::practice(&GivenBoard::new(layout)))
            .map_err(|error| Notice::Text(words::bad_link(app.lang(), error))),
    )
}

/// The screen of the current entry, unless that is the title or a link.
fn screen_in_history() -> Option<Screen> {
    Screen::named(&state()?)
}

/// Sandboxed frames and rate limits can refuse history calls. The screens work without them.
fn push(state: &JsValue) {
    let address = address::without(LINK_KEYS);
    let _ = history().push_state_with_url(state, "", address.split('#').next());
}
