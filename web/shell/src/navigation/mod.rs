//! Screens and the browser's history. Each screen is an entry above the one that opened it, and
//! knows how far it is from the title. A link is an entry of its own.

mod history;
mod links;

use std::rc::Rc;

use mineshaft_engine::ruleset::Mode;
use mineshaft_session::NewGame;
use mineshaft_session::save::Slot;
use mineshaft_session::store::Fault;

use self::history::State;
use crate::address;
use crate::app::{App, Notice};
use crate::browser::{listen_in_scope, window};
use crate::screen::Screen;

/// A screen that is showing already starts over in the same entry.
pub fn open(app: App, screen: Screen) {
    history::note_arrival();
    let shown = screen_in_history(app);
    let is_new = shown != Some(screen);
    let mut state = State {
        screen: Some(screen.name().into()),
        distance: history::distance().map(|distance| distance + u32::from(is_new)),
        ..State::default()
    };
    if screen == Screen::GAME {
        let session = app.session.get_clone_untracked();
        state.mode = session.map(|session| session.borrow().state().ruleset().mode());
        state.returns = returns_from_game() || shown.is_some_and(|shown| shown.awaits_return);
    }
    if is_new {
        history::push(Some(&state), &address_without_link(app));
    } else {
        history::replace(&state);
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

/// For a screen whose address is the link to it.
pub fn open_at(app: App, screen: Screen, address: &str) {
    let distance = history::distance().map(|distance| distance + 1);
    let state = State { screen: Some(screen.name().into()), distance, ..State::default() };
    history::push(Some(&state), address);
    open(app, screen);
}

/// Starts a game and shows it, once the player has agreed to anything that it costs.
pub fn play(app: App, game: NewGame) {
    let ruleset = game.ruleset();
    let start = starter(app, game);
    if !app.asks_before(ruleset, start.clone()) {
        start();
    }
}

/// Takes up a saved game, or the one in memory if storage could not take it.
pub fn resume(app: App, slot: Slot) {
    let is_unsaved = app.unsaved_game().is_some_and(|game| Slot::of(game.ruleset) == slot);
    if is_unsaved || app.resume(slot, None) {
        open(app, Screen::GAME);
    } else {
        // Another tab has finished it, or it has been damaged. Look again.
        app.screen.set(Screen::TITLE);
    }
}

pub fn to_title(app: App) {
    match history::distance() {
        Some(distance @ 1..) => history::go_back(distance),
        _ => {
            history::push(None, &address_without_link(app));
            show(app, Screen::TITLE);
        }
    }
}

/// To the screen that opened this one.
pub fn back(app: App) {
    if screen_in_history(app).is_some() { history::go_back(1) } else { to_title(app) }
}

/// Whether going [back] from the game leads to the screen that it was started from.
pub(crate) fn returns_from_game() -> bool {
    history::state().is_some_and(|state| state.returns)
}

/// Follows Back and Forward.
pub(crate) fn listen(app: App) {
    listen_in_scope(&window(), "popstate", move |_: &web_sys::Event| {
        history::note_arrival();
        app.question.set(None);
        if app.address_lang.get_untracked().is_none() {
            address::drop_language();
        }
        show_entry(app);
    });
}

/// Whether the first screen, or the player's choices, need the full module.
pub(crate) fn cannot_begin(app: App) -> bool {
    app.lacks_features() || shows_feature(app)
}

/// Shows the first screen. A reload starts at the title, unless the screen is a feature's.
pub(crate) fn begin(app: App) {
    match screen_in_history(app) {
        Some(screen) if !screen.is_of_feature() => to_title(app),
        _ => show_entry(app),
    }
}

pub(crate) fn show_entry(app: App) {
    let mode = history::state().and_then(|state| state.mode).unwrap_or(Mode::Classic);
    let needs_full_module =
        screen_in_history(app).is_some_and(Screen::needs_full_module) || shows_feature(app);
    if !app.is_full && (needs_full_module || !app.modes().knows(mode)) {
        return app.load_full();
    }
    let screen = screen_in_history(app).or_else(|| links::follow(app)).unwrap_or(Screen::TITLE);
    // Forward after a reload: the game is in its save, unless it had ended.
    if screen == Screen::GAME
        && app.session.with_untracked(Option::is_none)
        && !app.resume(Slot::of_mode(mode), None)
    {
        app.start(app.chosen_game(mode));
    }
    show(app, screen);
}

fn starter(app: App, game: NewGame) -> Rc<dyn Fn()> {
    Rc::new(move || {
        app.start(game.clone());
        open(app, Screen::GAME);
    })
}

fn show(app: App, screen: Screen) {
    if app.screen.get_untracked() != screen || screen.follows_address {
        app.screen.set(screen);
    }
}

fn shows_feature(app: App) -> bool {
    screen_in_history(app).map_or_else(|| links::leads_to_feature(app), Screen::is_of_feature)
}

/// The screen of the current entry, unless that is the title or a link.
fn screen_in_history(app: App) -> Option<Screen> {
    app.screen_named(&history::state()?.screen?)
}

fn address_without_link(app: App) -> String {
    address::without(&links::keys(app)).split('#').next().unwrap_or_default().into()
}
