//! The state that outlives any one screen.

use std::cell::RefCell;
use std::rc::Rc;

use mineshaft_formats::link::LinkError;
use mineshaft_play::daily::Daily;
use mineshaft_play::depths::Depths;
use mineshaft_play::echo::Release;
use mineshaft_play::progress::Mode;
use mineshaft_play::save::{self, Slot};
use mineshaft_play::session::Session;
use mineshaft_play::settings::{Language, Settings, Theme};
use mineshaft_play::store::{self, Fault, Stored};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::browser::{self, LocalStorage};
use crate::navigation::{self, Screen};
use crate::study::Study;
use crate::theme;

pub type SharedSession = Rc<RefCell<Session>>;

#[derive(Clone, PartialEq)]
pub enum Notice {
    BadLink(LinkError),
    Storage(Fault),
    SolverStopped,
    Text(String),
}

#[derive(Clone, Copy)]
pub struct App {
    pub screen: Signal<Screen>,
    pub settings: Signal<Settings>,
    pub depths: Signal<Depths>,
    pub notice: Signal<Option<Notice>>,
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
    pub(crate) study: Signal<Study>,
    lang: ReadSignal<Lang>,
    /// The storage faults that the player has been told of.
    warned_of: Signal<Vec<Fault>>,
    asked_to_keep: Signal<bool>,
}

impl App {
    pub fn new(study: Study) -> Self {
        let notice = create_signal(None);
        let settings: Signal<Settings> = create_signal(load(notice));
        let address_lang = create_signal(navigation::language_in_address());
        let lang = create_selector(move || {
            let chosen = settings.with(|settings| settings.language).map(lang_of);
            address_lang.get().or(chosen).unwrap_or_else(browser::preferred_language)
        });
        Self {
            screen: create_signal(Screen::Title),
            settings,
            depths: create_signal(load(notice)),
            notice,
            session: create_signal(None),
            last_release: create_signal(None),
            address_lang,
            lang,
            study: create_signal(study),
            by_keys: create_signal(false),
            unsaved: create_signal(false),
            theme: theme::follow(settings),
            warned_of: create_signal(Vec::new()),
            asked_to_keep: create_signal(false),
        }
    }

    pub fn lang(self) -> Lang {
        self.lang.get()
    }

    pub fn choose_language(self, language: Option<Language>) {
        self.change(self.settings, move |settings| settings.language = language);
        self.address_lang.set(None);
        navigation::drop_language_from_address();
    }

    /// Changes a stored value and writes it, warning once if that fails.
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

    /// Each kind of fault is told once.
    pub fn warn(self, fault: Fault) {
        if !self.warned_of.with_untracked(|told| told.contains(&fault)) {
            self.warned_of.update(|told| told.push(fault));
            self.notice.set(Some(Notice::Storage(fault)));
        }
    }

    pub fn save(self, session: &mut Session) {
        let written =
            session.save(&LocalStorage, browser::now()).inspect_err(|&fault| self.warn(fault));
        self.unsaved.set(written == Err(Fault::CannotWrite));
        if session.is_under_way() && !self.asked_to_keep.replace(true) {
            browser::ask_to_keep_storage();
        }
    }

    /// Takes up the game in a slot, if it is whole and `wanted`. Returns whether it did.
    pub fn resume(self, slot: Slot, wanted: impl Fn(&Mode) -> bool) -> bool {
        let loaded =
            save::load(&LocalStorage, slot).inspect_err(|&fault| self.warn(fault)).ok().flatten();
        let Some(loaded) = loaded.filter(|loaded| wanted(loaded.progress.mode())) else {
            return false;
        };
        let session = self
            .settings
            .with_untracked(|settings| Session::resume(loaded, settings, browser::random_seed()));
        self.session.set(Some(Rc::new(RefCell::new(session))));
        true
    }

    pub fn deal(self, mode: Mode) -> Session {
        self.settings
            .with_untracked(|settings| Session::new(mode, settings, browser::random_seed()))
    }

    pub fn deal_daily(self, daily: Daily) -> Session {
        self.settings.with_untracked(|settings| {
            Session::daily(
                daily,
                settings,
                browser::random_seed(),
                [browser::date(), browser::now()],
            )
        })
    }

    pub fn start_daily(self, daily: Daily) {
        self.session.set(Some(Rc::new(RefCell::new(self.deal_daily(daily)))));
    }

    pub fn start(self, mode: Mode) {
        self.session.set(Some(Rc::new(RefCell::new(self.deal(mode)))));
    }
}

pub fn lang_of(language: Language) -> Lang {
    match language {
        Language::En => Lang::En,
        Language::Zh => Lang::Zh,
    }
}

pub fn load<T: Stored>(notice: Signal<Option<Notice>>) -> T {
    let loaded =
        store::load(&LocalStorage).inspect_err(|&fault| notice.set(Some(Notice::Storage(fault))));
    loaded.ok().flatten().unwrap_or_default()
}
