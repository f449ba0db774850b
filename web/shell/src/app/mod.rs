//! The state that outlives any one screen.

mod features;
mod games;
mod language;
mod requests;
mod stored;

use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;

use mineshaft_engine::mode::Modes;
use mineshaft_session::save::Stake;
use mineshaft_session::settings::{Settings, Theme};
use mineshaft_session::store::Fault;
use mineshaft_text::Lang;
use mineshaft_view::double_click::Release;
use sycamore::prelude::*;

pub use self::games::SharedSession;
pub use self::requests::OpenFiles;
pub(crate) use self::requests::Pasted;
use self::requests::Requests;
pub(crate) use self::requests::{Deferred, Resume};
use self::stored::StoredValues;
pub use self::stored::{Document, ProgressDocument, load};
use crate::feature::{Entry, Feature};
use crate::loader::Loader;
use crate::screen::Screen;
use crate::{address, browser, theme};

#[derive(Clone, PartialEq)]
pub enum Notice {
    Storage(Fault),
    SolverStopped,
    /// The browser deletes a site's data when it goes unused.
    MayBeDeleted,
    /// It is an installed app, whose storage may be apart from the browser's.
    StartsEmpty,
    Text(String),
}

/// Asks whether a new game is worth what it costs.
#[derive(Clone)]
pub struct Question {
    pub stake: Stake,
    pub proceed: Rc<dyn Fn()>,
}

/// There is one, and it lasts as long as its module.
#[derive(Clone, Copy)]
pub struct App(&'static AppState);

pub struct AppState {
    pub screen: Signal<Screen>,
    pub settings: Signal<Settings>,
    pub notice: Signal<Option<Notice>>,
    pub question: Signal<Option<Question>>,
    /// The latest game, kept while other screens show so that the player can return to it.
    pub session: Signal<Option<SharedSession>>,
    /// The end of the latest click or tap anywhere on the page.
    pub last_release: Signal<Option<Release>>,
    /// From `?lang=`. It holds until the player picks a language.
    pub address_lang: Signal<Option<Lang>>,
    /// Whether the latest input was a key.
    pub by_keys: Signal<bool>,
    /// Whether the latest attempt to save the session failed.
    pub unsaved: Signal<bool>,
    /// Whether the mouse's left and right buttons change places on a board.
    pub swaps_buttons: Signal<bool>,
    pub theme: ReadSignal<Theme>,
    /// Whether this is the module that holds the features themselves.
    pub is_full: bool,
    pub entries: &'static [&'static dyn Entry],
    features: OnceCell<(Vec<Rc<dyn Feature>>, Modes)>,
    loader: Loader,
    requests: Requests,
    stored: StoredValues,
    /// The last that was chosen and has arrived.
    lang: Signal<Lang>,
    /// The player has been told that nothing can be written, and that is still so.
    knows_storage_is_full: Signal<bool>,
}

impl Deref for App {
    type Target = AppState;

    fn deref(&self) -> &AppState {
        self.0
    }
}

impl App {
    pub(crate) fn new(
        loader: Loader,
        entries: &'static [&'static dyn Entry],
        is_full: bool,
    ) -> Self {
        let notice = create_signal(None);
        let settings: Signal<Settings> = create_signal(load(notice));
        let state = AppState {
            screen: create_signal(Screen::TITLE),
            settings,
            notice,
            question: create_signal(None),
            session: create_signal(None),
            last_release: create_signal(None),
            address_lang: create_signal(address::language()),
            by_keys: create_signal(false),
            unsaved: create_signal(false),
            swaps_buttons: create_signal(false),
            theme: theme::follow(settings),
            is_full,
            entries,
            features: OnceCell::new(),
            loader,
            requests: Requests::default(),
            stored: StoredValues::new(),
            lang: create_signal(Lang::En),
            knows_storage_is_full: create_signal(false),
        };
        let app = Self(Box::leak(Box::new(state)));
        app.follow_language();
        app
    }

    pub fn toggle_sound(self) {
        let sound = !self.settings.with_untracked(|settings| settings.sound);
        self.change(self.settings, |settings| settings.sound = sound);
    }

    pub fn vibrate(self, duration: u32) {
        if self.settings.with_untracked(|settings| settings.vibration) {
            browser::vibrate(duration);
        }
    }

    /// Full storage fails at every move, so it is told only as it starts to.
    pub fn warn(self, fault: Fault) {
        if fault != Fault::CannotWrite || !self.knows_storage_is_full.replace(true) {
            self.notice.set(Some(Notice::Storage(fault)));
        }
    }
}
