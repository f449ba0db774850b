//! Follows the link in the page's address. The shell's own links are to a board.

use mineshaft_engine::given::GivenBoard;
use mineshaft_engine::ruleset::Mode;
use mineshaft_formats::link;
use mineshaft_session::NewGame;

use super::history::{self, State};
use crate::app::{App, Notice};
use crate::feature::Link;
use crate::screen::Screen;
use crate::{address, words};

const BOARD_KEYS: [&str; 4] = ["b", "m", "grid", "rubble"];

/// Those of every kind of link.
pub fn keys(app: App) -> Vec<&'static str> {
    let of_features = app.entries.iter().flat_map(|entry| entry.link_keys()).copied();
    BOARD_KEYS.into_iter().chain(of_features).collect()
}

pub fn leads_to_feature(app: App) -> bool {
    let address = address::current();
    app.entries.iter().any(|entry| entry.is_linked(&address))
}

/// The screen that it leads to, if any.
pub fn follow(app: App) -> Option<Screen> {
    let link = app.features().find_map(|feature| feature.follow_link()).or_else(|| board(app))?;
    let screen = match link {
        Link::Screen(screen) => Some(screen),
        Link::Game(game) => take_up(app, game).then_some(Screen::GAME),
        Link::Damaged(cause) => {
            app.notice.set(Some(Notice::Text(cause)));
            None
        }
    };
    match screen {
        Some(_) => history::replace(&State::default()),
        None => address::drop_keys(&keys(app)),
    }
    screen
}

/// Returns false if the player must be asked first.
fn take_up(app: App, game: NewGame) -> bool {
    if app.session.get_clone_untracked().is_some_and(|session| session.borrow().began_as(&game)) {
        return true;
    }
    // Practice starts afresh when its link is followed, and goes on when it is reloaded.
    let goes_on = game.ruleset().mode() != Mode::Practice || history::state().is_some();
    if goes_on && app.slots().into_iter().any(|slot| app.resume(slot, Some(&game))) {
        return true;
    }
    if app.asks_before(game.ruleset(), super::starter(app, game.clone())) {
        return false;
    }
    app.start(game);
    true
}

fn board(app: App) -> Option<Link> {
    let query = address::current().search_params();
    query.get("b").or(query.get("m"))?;
    let [size, mines, grid, rubble] = BOARD_KEYS.map(|key| query.get(key).unwrap_or_default());
    Some(match link::read_variant(&size, &mines, &grid, &rubble) {
        Ok(layout) => Link::Game(NewGame::practice(&GivenBoard::new(layout))),
        Err(error) => Link::Damaged(words::bad_link(app.lang(), error)),
    })
}
