//! The state that outlives any one screen.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use mineshaft_engine::linking::{has_endless, has_speed_play};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_session::collection::Collection;
use mineshaft_session::depths::Depths;
use mineshaft_session::save::{self, Loaded, Outline, Slot, Stake};
use mineshaft_session::settings::{Settings, StoredLang, Theme};
use mineshaft_session::speed_play::SpeedPlay;
use mineshaft_session::store::{self, Fault, Stored};
use mineshaft_session::{NewGame, Session};
use mineshaft_text::Lang;
use mineshaft_view::double_click::Release;
use sycamore::prelude::*;
use wasm_bindgen::JsValue;

use crate::browser::{self, LocalStorage};
use crate::screen::Screen;
use crate::{address, theme};

// Requests about the current game: to watch it, to see why it was lost, and to retry that move.
pub const REPLAY: &str = "replay";
pub const WHY: &str = "why";
pub const RETRY: &str = "retry";
/// The start of a request for a lesson. Its key follows.
pub const LESSON: &str = "lesson on ";
/// The request to share the result of the current game.
pub const SHARE: &str = "share";
/// Requests to send the current game as a challenge, and to compare it with the one that it answered.
pub const CHALLENGE: &str = "challenge";
pub const COMPARE: &str = "compare";
/// The request to turn Competition on or off.
pub const COMPETITION: &str = "competition";
pub const NEW_RUN: &str = "new run";
/// The start of a request for a saved game. The index of its slot follows.
pub const RESUME: &str = "resume ";
/// The request to export everything.
pub const EXPORT: &str = "export";

pub type SharedSession = Rc<RefCell<Session>>;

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

/// Nearly every closure holds a copy, so it is only a pointer.
#[derive(Clone, Copy)]
pub struct App(&'static AppState);

pub struct AppState {
    pub screen: Signal<Screen>,
    pub settings: Signal<Settings>,
    pub depths: Signal<Depths>,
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
    pub theme: ReadSignal<Theme>,
    /// Whether this is the module that holds every screen.
    pub is_full: bool,
    /// Takes the requests that only that module can meet.
    pub on_request: Signal<Rc<dyn Fn(JsValue)>>,
    collection: Option<Signal<Collection>>,
    speed: Option<Signal<SpeedPlay>>,
    lang: ReadSignal<Lang>,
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
    pub fn new(is_full: bool) -> Self {
        let notice = create_signal(None);
        let settings: Signal<Settings> = create_signal(load(notice));
        let address_lang = create_signal(address::language());
        let lang = create_selector(move || {
            let chosen = settings.with(|settings| settings.language).map(|stored| stored.0);
            address_lang.get().or(chosen).unwrap_or_else(browser::preferred_language)
        });
        let state = AppState {
            screen: create_signal(Screen::Title),
            settings,
            depths: create_signal(load(notice)),
            collection: if has_endless() { Some(create_signal(load(notice))) } else { None },
            speed: if has_speed_play() { Some(create_signal(load(notice))) } else { None },
            notice,
            session: create_signal(None),
            last_release: create_signal(None),
            address_lang,
            lang,
            is_full,
            on_request: create_signal(Rc::new(drop)),
            by_keys: create_signal(false),
            unsaved: create_signal(false),
            theme: theme::follow(settings),
            question: create_signal(None),
            knows_storage_is_full: create_signal(false),
        };
        Self(Box::leak(Box::new(state)))
    }

    pub fn lang(self) -> Lang {
        self.lang.get()
    }

    pub fn collection(self) -> Signal<Collection> {
        self.0.collection.expect("only the module that has Endless asks for it")
    }

    pub fn speed(self) -> Signal<SpeedPlay> {
        self.0.speed.expect("only the module that has speed play asks for it")
    }

    pub fn choose_language(self, lang: Option<Lang>) {
        self.change(self.settings, move |settings| settings.language = lang.map(StoredLang));
        self.address_lang.set(None);
        address::drop_language();
    }

    /// Changes a stored value and writes it, warning if that fails.
    pub fn change<T: Stored + Clone>(self, signal: Signal<T>, change: impl Fn(&mut T)) {
        let mut value = signal.get_clone_untracked();
        let written = store::update(&LocalStorage, &mut value, &change);
        signal.set(value);
        if let Err(fault) = written {
            self.warn(fault);
        }
    }

    pub fn toggle_sound(self) {
        let sound = !self.settings.with_untracked(|settings| settings.sound);
        self.change(self.settings, |settings| settings.sound = sound);
    }

    pub fn vibrate(self, duration: u32) {
        if self.settings.get_clone_untracked().vibration {
            browser::vibrate(duration);
        }
    }

    /// Full storage fails at every move, so it is told only as it starts to.
    pub fn warn(self, fault: Fault) {
        if fault != Fault::CannotWrite || !self.knows_storage_is_full.replace(true) {
            self.notice.set(Some(Notice::Storage(fault)));
        }
    }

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
        let loaded =
            save::load(&LocalStorage, slot).inspect_err(|&fault| self.warn(fault)).ok().flatten();
        let loaded = loaded.filter(|loaded| wanted.is_none_or(|game| loaded.began_as(game)));
        loaded.map(|loaded| self.take_up(loaded)).is_some()
    }

    /// The game in memory, if storage could not take it.
    pub fn unsaved_game(self) -> Option<Outline> {
        let session =
            self.session.get_clone_untracked().filter(|_| self.unsaved.get_untracked())?;
        let session = session.borrow();
        let time = session.clock().elapsed(browser::now());
        session.is_under_way().then(|| Outline::of(session.state(), time))
    }

    pub fn take_up(self, loaded: Loaded) {
        let session =
            Session::resume(loaded, &self.settings.get_clone_untracked(), browser::random_seed());
        self.session.set(Some(Rc::new(RefCell::new(session))));
    }

    pub fn chosen_rules(self, is_endless: bool) -> Ruleset {
        self.settings.with_untracked(|settings| settings.chosen(is_endless))
    }

    pub fn new_session(self, game: NewGame) -> Session {
        let times = [browser::date(), browser::now()];
        let game = match has_endless() && game.ruleset().has_strata() {
            true => game.with_seed(
                browser::random_seed(),
                self.collection().with_untracked(Collection::pool),
            ),
            false => game,
        };
        Session::new(game, &self.settings.get_clone_untracked(), browser::random_seed(), times)
    }

    pub fn start(self, game: NewGame) {
        self.session.set(Some(Rc::new(RefCell::new(self.new_session(game)))));
    }

    /// Asks for something of the full module, and loads that if need be. A request is the name of a
    /// screen, a word about the current game, or an array of files and folders.
    pub fn request(self, request: JsValue) {
        self.on_request.get_clone_untracked()(request);
    }

    /// A button's action.
    pub fn requesting(self, name: &'static str) -> impl Fn() {
        move || self.request(name.into())
    }
}

pub fn load<T: Stored>(notice: Signal<Option<Notice>>) -> T {
    let loaded =
        store::load(&LocalStorage).inspect_err(|&fault| notice.set(Some(Notice::Storage(fault))));
    loaded.ok().flatten().unwrap_or_default()
}
