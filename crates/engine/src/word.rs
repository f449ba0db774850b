//! A short name in a ruleset or a log.

use std::fmt;

const LONGEST: usize = 12;

/// Up to twelve small letters, digits and underscores. It is held in place, so that it can be copied.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word([u8; LONGEST]);

impl Word {
    /// For a constant.
    pub const fn new(text: &str) -> Self {
        Self::parse(text).expect("it is a word")
    }

    pub const fn parse(text: &str) -> Option<Self> {
        let text = text.as_bytes();
        if text.is_empty() || text.len() > LONGEST {
            return None;
        }
        let mut letters = [0; LONGEST];
        let mut index = 0;
        while index < text.len() {
            if !matches!(text[index], b'a'..=b'z' | b'0'..=b'9' | b'_') {
                return None;
            }
            letters[index] = text[index];
            index += 1;
        }
        Some(Self(letters))
    }

    pub fn as_str(&self) -> &str {
        let length = self.0.iter().position(|&letter| letter == 0).unwrap_or(LONGEST);
        str::from_utf8(&self.0[..length]).unwrap_or_default()
    }
}

impl fmt::Display for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
