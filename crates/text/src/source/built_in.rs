//! Translations and plural rules that are part of the program.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::Lang;
use crate::template::Translations;

#[doc(hidden)]
#[macro_export]
macro_rules! if_built_in {
    ($tables:expr) => {
        $tables
    };
}

pub(crate) fn message(
    translations: &Translations,
    lang: Lang,
    index: usize,
) -> Option<&'static str> {
    translations.built_in.get(lang as usize)?.get(index).copied()
}

/// By its name in CLDR.
pub(crate) fn plural_form(code: &str, count: u32) -> &'static str {
    let language: LanguageIdentifier = code.parse().unwrap_or_default();
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL);
    match rules.and_then(|rules| rules.select(count)) {
        Ok(PluralCategory::ZERO) => "zero",
        Ok(PluralCategory::ONE) => "one",
        Ok(PluralCategory::TWO) => "two",
        Ok(PluralCategory::FEW) => "few",
        Ok(PluralCategory::MANY) => "many",
        Ok(PluralCategory::OTHER) | Err(_) => "other",
    }
}
