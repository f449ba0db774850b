//! Players' names, none of which can pass for another.

use mineshaft_protocol::club::{LONGEST_NAME, Refusal};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;
use unicode_width::UnicodeWidthChar;

/// Persian, Indic scripts and emoji need these two, although they are invisible.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];
/// These draw nothing, although they take room.
const BLANKS: [char; 2] = ['\u{115f}', '\u{2800}'];

pub struct Name {
    pub shown: String,
    /// The same for names that differ only in case, accents, punctuation or look-alike letters.
    pub key: String,
}

impl Name {
    pub fn new(typed: &str) -> Result<Self, Refusal> {
        let shown: String = Vec::from_iter(typed.split_whitespace()).join(" ").nfc().collect();
        if shown.chars().count() > LONGEST_NAME {
            return Err(Refusal::NameLength);
        }
        if !shown.chars().all(is_visible) {
            return Err(Refusal::NameCharacters);
        }
        let key = key(&shown);
        if key.is_empty() { Err(Refusal::NameLength) } else { Ok(Self { shown, key }) }
    }
}

fn is_visible(symbol: char) -> bool {
    let takes_room = symbol.width().is_some_and(|width| width > 0) && !BLANKS.contains(&symbol);
    takes_room || is_combining_mark(symbol) || JOINERS.contains(&symbol)
}

fn key(name: &str) -> String {
    let fold = |text: String| skeleton(&text).collect::<String>().to_lowercase();
    // A capital I has become an l, so a small one must too.
    let folded = fold(fold(name.nfkc().collect())).replace('i', "l");
    folded.chars().filter(|symbol| symbol.is_alphanumeric()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key_of(name: &str) -> String {
        Name::new(name).unwrap().key
    }

    #[test]
    fn look_alikes_share_a_key() {
        let alike = [
            "ALICE",
            "AIice",
            "A1ice",
            "Аlicе",
            "Ａｌｉｃｅ",
            " Al ice.",
            "Alíce",
            "Ali\u{200d}ce",
            "𝐀lice",
        ];
        for name in alike {
            assert_eq!(key_of(name), key_of("Alice"), "{name}");
        }
        assert_eq!(key_of("Tom"), key_of("T0rn"));
    }

    #[test]
    fn different_names_do_not() {
        let names = [
            "Alice",
            "Alice 2",
            "Alicia",
            "小明",
            "小朋",
            "محمد",
            "राम",
            "रमा",
            "김민수",
            "김민서",
        ];
        let keys = std::collections::HashSet::<_>::from_iter(names.map(key_of));
        assert_eq!(keys.len(), names.len());
    }

    #[test]
    fn invisible_and_empty_names_are_refused() {
        for name in [
            "a\u{200b}",
            "\u{202e}ecilA",
            "a\u{1b}[2J",
            "a\0",
            "\u{3164}",
            "\u{115f}",
            "a\u{2800}",
            "a\u{ad}",
        ] {
            assert_eq!(Name::new(name).err(), Some(Refusal::NameCharacters), "{name:?}");
        }
        for name in ["", "  ", "...", "\u{200d}", &"a".repeat(25)] {
            assert_eq!(Name::new(name).err(), Some(Refusal::NameLength), "{name:?}");
        }
    }

    #[test]
    fn a_name_is_shown_as_it_was_typed() {
        assert_eq!(Name::new(" Zoe\u{308}\u{3000} O'Neil\n").unwrap().shown, "Zoë O'Neil");
    }
}
