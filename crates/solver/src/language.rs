use mineshaft_text::Lang;

include!(concat!(env!("OUT_DIR"), "/language.rs"));

impl Language {
    /// The language of a tag such as `zh-CN`, or else English.
    pub fn of_tag(tag: &str) -> Self {
        Lang::from_tag(tag).map_or(Language::English, |lang| LANGUAGES[lang as usize])
    }

    pub(crate) fn catalogue(self) -> Lang {
        Lang::ALL[self as usize]
    }
}
