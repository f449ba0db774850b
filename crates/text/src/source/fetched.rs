//! Translations that the page fetches when they are chosen, and the browser's plural rules.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use js_sys::{Array, Intl, Object};

use crate::Lang;
use crate::template::Translations;

/// Each crate's messages, by its name.
type Language = BTreeMap<String, Vec<String>>;

static LOADED: [OnceLock<Language>; Lang::ALL.len()] = [const { OnceLock::new() }; _];

thread_local! {
    /// The last that were used, with their language's code. Making them is slow.
    static PLURAL_RULES: RefCell<Option<(String, Intl::PluralRules)>> = const { RefCell::new(None) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! if_built_in {
    ($tables:expr) => {
        &[]
    };
}

/// Takes a language's file from the site. Until then, that language reads as English.
pub fn load(lang: Lang, json: &str) {
    if let Ok(language) = serde_json::from_str(json) {
        LOADED[lang as usize].get_or_init(|| language);
    }
}

pub fn is_loaded(lang: Lang) -> bool {
    lang == Lang::En || LOADED[lang as usize].get().is_some()
}

pub(crate) fn message(
    translations: &Translations,
    lang: Lang,
    index: usize,
) -> Option<&'static str> {
    Some(LOADED[lang as usize].get()?.get(translations.name)?.get(index)?)
}

/// By its name in CLDR.
pub(crate) fn plural_form(code: &str, count: u32) -> String {
    PLURAL_RULES.with_borrow_mut(|kept| {
        kept.take_if(|(kept_code, _)| kept_code != code);
        let (_, rules) = kept.get_or_insert_with(|| {
            (code.into(), Intl::PluralRules::new(&Array::of1(&code.into()), &Object::new()))
        });
        rules.select(count.into()).into()
    })
}
