//! The languages that Mineshaft speaks. This crate is internal to Mineshaft.
//!
//! Each crate keeps its own English messages in its `messages` folder, and its build script
//! compiles them, with their translations, into a `Messages` trait on [`Lang`].

#[cfg(feature = "catalogue")]
pub mod catalogue;
pub mod typed;

use std::fmt::{Display, Write};

macro_rules! languages {
    ($($variant:ident: $tag:literal, $name:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Lang {
            $($variant),*
        }

        impl Lang {
            pub const ALL: [Lang; [$($tag),*].len()] = [$(Lang::$variant),*];

            /// The tag for HTML's `lang` attribute.
            pub fn tag(self) -> &'static str {
                [$($tag),*][self as usize]
            }

            pub fn english_name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

// A new language is a line here, and a folder in `translations` named by its code.
languages! {
    En: "en", "English";
    Zh: "zh-CN", "Chinese";
}

impl Lang {
    /// The language of a tag such as `zh-CN`, `EN` or `zh_TW`, if we speak it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = code_of(tag.trim_ascii());
        Self::ALL.into_iter().find(|lang| code.eq_ignore_ascii_case(lang.code()))
    }

    /// The tag without its region, as settings and flags write it.
    pub fn code(self) -> &'static str {
        code_of(self.tag())
    }
}

fn code_of(tag: &str) -> &str {
    &tag[..tag.bytes().position(|byte| matches!(byte, b'-' | b'_')).unwrap_or(tag.len())]
}

/// For compiled messages. In `template`, the characters U+0000 to U+0008 stand for the values.
/// One shared function makes a smaller download than a `format!` for each message.
#[doc(hidden)]
#[inline(never)]
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut text = String::with_capacity(template.len());
    for symbol in template.chars() {
        match values.get(symbol as usize) {
            Some(value) => _ = write!(text, "{value}"),
            None => text.push(symbol),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::Lang;

    #[test]
    fn tags_are_read_by_their_language_alone() {
        let langs = ["zh", "ZH-Hans-cn", "zh_TW", "en-GB", "enm", ""].map(Lang::from_tag);
        let (zh, en) = (Some(Lang::Zh), Some(Lang::En));
        assert_eq!(langs, [zh, zh, zh, en, None, None]);
    }

    #[test]
    fn a_value_is_never_taken_for_a_template() {
        assert_eq!(super::fill("\u{1}×\u{0}\n", &[&"{}\u{1}", &30]), "30×{}\u{1}\n");
    }
}
