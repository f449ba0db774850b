//! Starting, saving and taking up games.

use std::cell::RefCell;
use std::rc::Rc;

use mineshaft_engine::log::Log;
use mineshaft_engine::ruleset::{Mode, Ruleset};
use mineshaft_records::export::SavedGame;
use mineshaft_rules::Spec;
use mineshaft_session::save::{self, Loaded, Outline, Slot};
use mineshaft_session::store::Fault;
use mineshaft_session::{NewGame, Session};

use super::{App, Question};
use crate::browser::{self, LocalStorage};
use crate::navigation;
use crate::screen::Screen;

pub type SharedSession = Rc<RefCell<Session>>;

impl App {
    pub fn save(self, session: &mut Session) {
        session.set_date(browser::date(), browser::now());
        let written =
            session.save(&LocalStorage, browser::now()).inspect_err(|&fault| self.warn(fault));
        self.unsaved.set(written == Err(Fault::CannotWrite));
        if written.is_ok() && session.is_under_way() {
            self.knows_storage_is_full.set(false);
        }
    }

    /// If a new game by these rules would cost the player something, asks first and returns true.
    /// `proceed` then starts it, if they agree.
    pub fn asks_before(self, ruleset: Ruleset, proceed: Rc<dyn Fn()>) -> bool {
        let stake = save::at_stake(&LocalStorage, ruleset);
        stake.map(|stake| self.question.set(Some(Question { stake, proceed }))).is_some()
    }

    /// Takes up the game in a slot, if it is whole and began as `wanted`. Returns whether it did.
    pub fn resume(self, slot: Slot, wanted: Option<&NewGame>) -> bool {
        let loaded = save::load(&LocalStorage, self.modes(), slot)
            .inspect_err(|&fault| self.warn(fault))
            .ok()
            .flatten();
        let loaded = loaded.filter(|loaded| wanted.is_none_or(|game| loaded.began_as(game)));
        loaded.map(|loaded| self.take_up(loaded)).is_some()
    }

    /// That of the saved game which is under way on the screen.
    pub fn mode_in_play(self) -> Option<Mode> {
        self.mode_in_memory().filter(|_| self.screen.get_untracked() == Screen::GAME)
    }

    /// Replaces a mode's saved games. If one is on the screen, the first of these takes its place.
    pub fn replace_saves(self, mode: Mode, games: &[SavedGame]) -> Result<(), Fault> {
        let is_shown = self.mode_in_play() == Some(mode);
        if is_shown {
            // The board saves as it leaves the screen.
            self.screen.set(Screen::BLANK);
        }
        let written = save::set_list(&LocalStorage, mode, games, browser::date());
        if written.is_ok() && self.mode_in_memory() == Some(mode) {
            self.session.set(None);
        }
        if is_shown && (written.is_err() || self.resume(Slot::of_mode(mode), None)) {
            self.screen.set(Screen::GAME);
        } else if is_shown {
            navigation::to_title(self);
        }
        written
    }

    fn mode_in_memory(self) -> Option<Mode> {
        let session = self.session.get_clone_untracked()?;
        let session = session.borrow();
        (session.is_local() && session.is_under_way()).then(|| session.state().ruleset().mode())
    }

    /// The game in memory, if storage could not take it.
    pub fn unsaved_game(self) -> Option<Outline> {
        if !self.unsaved.get_untracked() {
            return None;
        }
        let session = self.session.get_clone_untracked()?;
        let session = session.borrow();
        let time = session.clock().elapsed(browser::now());
        session.is_under_way().then(|| Outline::of(session.state(), time))
    }

    pub fn take_up(self, loaded: Loaded) {
        let session =
            Session::resume(loaded, &self.settings.get_clone_untracked(), browser::random_seed());
        self.session.set(Some(Rc::new(RefCell::new(session))));
    }

    /// A game of this mode at the chosen level.
    pub fn chosen_game(self, mode: Mode) -> NewGame {
        self.new_game(mode, self.settings.with_untracked(|settings| settings.spec()))
    }

    /// It is a classic one, unless a feature has the mode.
    pub fn new_game(self, mode: Mode, board: Spec) -> NewGame {
        let classic = || self.settings.with_untracked(|settings| settings.classic(board)).into();
        self.features().find_map(|feature| feature.new_game(mode, board)).unwrap_or_else(classic)
    }

    pub fn new_session(self, game: NewGame) -> Session {
        let settings = self.settings.get_clone_untracked();
        let times = [browser::date(), browser::now()];
        Session::new(game, self.modes(), &settings, browser::random_seed(), times)
    }

    pub fn start(self, game: NewGame) {
        self.session.set(Some(Rc::new(RefCell::new(self.new_session(game)))));
    }

    /// That of the latest game, if it is over.
    pub fn finished_log(self) -> Option<Log> {
        self.session.get_clone_untracked()?.borrow().finished_log().cloned()
    }
}
