//! The language that the page speaks. Any but English is fetched when it is chosen.

use mineshaft_session::settings::StoredLang;
use mineshaft_text::{Lang, source};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use super::{App, Notice};
use crate::messages::*;
use crate::{address, browser};

impl App {
    pub fn lang(self) -> Lang {
        self.lang.get()
    }

    /// For work that must not be done again when the language changes.
    pub fn lang_untracked(self) -> Lang {
        self.lang.get_untracked()
    }

    pub fn choose_language(self, lang: Option<Lang>) {
        batch(|| {
            self.change(self.settings, move |settings| settings.language = lang.map(StoredLang));
            self.address_lang.set(None);
        });
        address::drop_language();
    }

    pub(super) fn follow_language(self) {
        let wanted = create_selector(move || {
            let chosen = self.settings.with(|settings| settings.language).map(|stored| stored.0);
            self.address_lang.get().or(chosen).unwrap_or_else(browser::preferred_language)
        });
        create_effect(move || {
            // To choose a language again is to try again.
            self.address_lang.track();
            let lang = wanted.get();
            if self.speak(lang) {
                return;
            }
            let done = Closure::once_into_js(move || {
                if wanted.is_alive() && wanted.get_untracked() == lang && !self.speak(lang) {
                    let text = self.lang.get_untracked().language_failed(lang.own_name());
                    self.notice.set(Some(Notice::Text(text)));
                }
            });
            self.loader.load_language(lang.code(), done.unchecked_ref());
        });
    }

    /// Returns whether the language has arrived.
    fn speak(self, lang: Lang) -> bool {
        if !source::is_loaded(lang) {
            source::load(lang, &self.loader.language(lang.code()).unwrap_or_default());
        }
        if source::is_loaded(lang) && self.lang.get_untracked() != lang {
            self.lang.set(lang);
        }
        source::is_loaded(lang)
    }
}
