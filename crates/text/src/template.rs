//! A compiled message, and how it is filled in.
//!
//! In a template, the characters U+0000 to U+0008 stand for the values. A message with plural forms
//! is several templates, each after the conditions under which it applies, such as `0=few,1=2`.

use std::fmt::{Display, Write};

use crate::{Lang, source};

pub(crate) const BETWEEN_FORMS: char = '\u{1e}';
pub(crate) const AFTER_CONDITIONS: char = '\u{1f}';

/// One crate's messages in the other languages.
#[doc(hidden)]
pub struct Translations {
    pub name: &'static str,
    /// For each of [`Lang::ALL`], if they are built in. A message that is missing is empty.
    pub built_in: &'static [&'static [&'static str]],
}

impl Translations {
    #[inline(never)]
    pub fn plain(&self, lang: Lang, index: usize, english: &'static str) -> &'static str {
        self.find(lang, index).unwrap_or(english)
    }

    #[inline(never)]
    pub fn fill(&self, lang: Lang, index: usize, english: &str, values: &[&dyn Display]) -> String {
        match self.find(lang, index) {
            Some(message) => fill(lang.code(), message, values),
            None => fill(Lang::En.code(), english, values),
        }
    }

    fn find(&self, lang: Lang, index: usize) -> Option<&'static str> {
        source::message(self, lang, index).filter(|message| !message.is_empty())
    }
}

/// `code` is that of the message's language.
pub(crate) fn fill(code: &str, message: &str, values: &[&dyn Display]) -> String {
    let holds = |condition: &str| is_met(code, condition, values) == Some(true);
    let template = message.split(BETWEEN_FORMS).find_map(|form| {
        let (conditions, template) = form.split_once(AFTER_CONDITIONS).unwrap_or(("", form));
        conditions.split_terminator(',').all(holds).then_some(template)
    });
    let mut text = String::new();
    for symbol in template.unwrap_or_default().chars() {
        match values.get(symbol as usize) {
            Some(value) => _ = write!(text, "{value}"),
            None => text.push(symbol),
        }
    }
    text
}

/// `None` if the value is no whole number.
fn is_met(code: &str, condition: &str, values: &[&dyn Display]) -> Option<bool> {
    let (index, wanted) = condition.split_once('=')?;
    let written =
        values.get(index.parse::<usize>().ok()?)?.to_string().replace([',', '\u{a0}'], "");
    let count = written.parse().ok()?;
    Some(wanted == written || wanted == source::plural_form(code, count))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_value_is_never_taken_for_a_template() {
        assert_eq!(super::fill("en", "\u{1}×\u{0}\n", &[&"{}\u{1}", &30]), "30×{}\u{1}\n");
    }
}
