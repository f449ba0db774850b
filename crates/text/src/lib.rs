//! The languages that Mineshaft speaks. This crate is internal to Mineshaft.
//!
//! Each crate keeps its own English messages in its `messages` folder, and its build script
//! compiles them, with their translations, into a `Messages` trait on [`Lang`].

#[cfg(feature = "catalogue")]
pub mod catalogue;
#[cfg_attr(all(feature = "fetched", target_arch = "wasm32"), path = "source/fetched.rs")]
#[cfg_attr(not(all(feature = "fetched", target_arch = "wasm32")), path = "source/built_in.rs")]
pub mod source;
pub mod template;
pub mod typed;

macro_rules! languages {
    ($($variant:ident: $tag:literal, $name:literal, $own_name:literal;)*) => {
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

            pub fn own_name(self) -> &'static str {
                [$($own_name),*][self as usize]
            }
        }
    };
}

// A new language is a line here, and a folder in `translations` named by its code.
languages! {
    En: "en", "English", "English";
    Zh: "zh-CN", "Chinese", "中文";
    Es: "es", "Spanish", "Español";
    De: "de", "German", "Deutsch";
    Ja: "ja", "Japanese", "日本語";
    Ru: "ru", "Russian", "Русский";
}

impl Lang {
    /// The language of a tag such as `zh-CN`, `EN` or `zh_TW`, if we speak it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = code_of(tag.trim_ascii());
        Self::ALL.into_iter().find(|lang| code.eq_ignore_ascii_case(lang.code()))
    }

    /// What stands between two sentences.
    pub fn gap(self) -> &'static str {
        if matches!(self, Lang::Zh | Lang::Ja) { "" } else { " " }
    }

    /// The tag without its region, as settings and flags write it.
    pub fn code(self) -> &'static str {
        code_of(self.tag())
    }
}

fn code_of(tag: &str) -> &str {
    &tag[..tag.bytes().position(|byte| matches!(byte, b'-' | b'_')).unwrap_or(tag.len())]
}

#[cfg(test)]
mod tests {
    use super::Lang;

    #[test]
    fn tags_are_read_by_their_language_alone() {
        let langs = ["zh", "ZH-Hans-cn", "zh_TW", "en-GB", "enm", ""].map(Lang::from_tag);
        let zh = Some(Lang::Zh);
        let en = Some(Lang::En);
        assert_eq!(langs, [zh, zh, zh, en, None, None]);
    }
}
