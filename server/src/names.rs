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
    /// The same for names that differ only in case, by which a player is found.
    pub key: String,
    /// The same for names that a reader could not tell apart.
    pub look_key: String,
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
        if !shown.chars().any(char::is_alphanumeric) {
            return Err(Refusal::NameLength);
        }
        Ok(Self::stored(shown))
    }

    /// For a name that a player already has, whatever the rules were when they took it.
    pub fn stored(shown: String) -> Self {
        let drawn: String = shown.nfkc().filter(|&symbol| !is_formatting(symbol)).collect();
        let key = drawn.to_uppercase().to_lowercase();
        let look_key = drawn.nfd().map(look_of).collect();
        Self { shown, key, look_key }
    }
}

fn is_visible(symbol: char) -> bool {
    let takes_room = symbol.width().is_some_and(|width| width > 0) && !BLANKS.contains(&symbol);
    takes_room || is_combining_mark(symbol) || JOINERS.contains(&symbol)
}

/// Joiners and variation selectors at most change how their neighbours are drawn.
fn is_formatting(symbol: char) -> bool {
    JOINERS.contains(&symbol)
        || matches!(symbol, '\u{34f}' | '\u{180b}'..='\u{180f}' | '\u{17b4}' | '\u{17b5}')
        || matches!(symbol, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

/// Unicode's table of look-alikes takes an m for an r and an n, which no reader of a name does.
fn look_of(symbol: char) -> String {
    let look: String = skeleton(&symbol.to_string()).collect();
    if look == "rn" { "m".into() } else { look }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn collide(first: &str, second: &str) -> bool {
        let [first, second] = [first, second].map(|name| Name::new(name).unwrap());
        first.key == second.key || first.look_key == second.look_key
    }

    #[test]
    fn names_that_a_reader_could_not_tell_apart_collide() {
        let alike = [
            "ALICE",
            "AIice",
            "A1ice",
            "Аlicе",
            "Ａｌｉｃｅ",
            " Alice ",
            "Ali\u{200d}ce",
            "Alice\u{fe0f}",
            "𝐀lice",
        ];
        for name in alike {
            assert!(collide(name, "Alice"), "{name}");
        }
        for (first, second) in [("TOM", "T0M"), ("Ian", "lan"), ("Нина", "нина"), ("Zoë", "Zoё")]
        {
            assert!(collide(first, second), "{first} {second}");
        }
    }

    #[test]
    fn other_names_do_not() {
        let pairs = [
            ("Ian", "Lan"),
            ("Kai", "Kal"),
            ("Amie", "Arnie"),
            ("Hùng", "Hưng"),
            ("Hùng", "Hung"),
            ("Jose", "José"),
            ("Jo Ann", "Joann"),
            ("Sam B", "Sam B."),
            ("Ali", "All"),
            ("Alice", "Alice 2"),
            ("小明", "小朋"),
            ("राम", "रमा"),
            ("김민수", "김민서"),
        ];
        for (first, second) in pairs {
            assert!(!collide(first, second), "{first} {second}");
        }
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
