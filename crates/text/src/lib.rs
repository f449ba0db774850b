//! Every word that Mineshaft shows. Each message in `locales/*/*.ftl` becomes a method of [`Lang`],
//! with its variables as arguments in the order that its English comment lists them. This crate
//! is internal to Mineshaft.
//!
//! ```
//! use mineshaft_text::Lang;
//!
//! assert_eq!(Lang::Zh.start_game(), "开始游戏");
//! assert_eq!(Lang::En.board_size(30, 16, 99), "30×16, 99 mines");
//! assert_eq!(Lang::En.board_size(3, 2, 1), "3×2, 1 mine");
//! ```

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Zh,
}

impl Lang {
    /// The language of a tag such as `zh-CN`, `EN` or `zh_TW`, if we speak it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.trim().split(['-', '_']).next()?;
        [("en", Lang::En), ("zh", Lang::Zh)]
            .into_iter()
            .find_map(|(code, lang)| language.eq_ignore_ascii_case(code).then_some(lang))
    }

    /// The tag for HTML's `lang` attribute.
    pub fn tag(self) -> &'static str {
        match self {
            Lang::En => "en",
            Lang::Zh => "zh-CN",
        }
    }
}

#[allow(clippy::all, clippy::uninlined_format_args, reason = "generated")]
mod messages {
    use std::fmt::Display;

    use super::Lang;

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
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
}
