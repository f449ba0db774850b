//! A JSON object's keys, as people spell them.

use std::fmt;

use mineshaft_rules::GridKind;
use mineshaft_text::{Lang, typed};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::error::Category;

use crate::messages::Messages;

/// A misspelling of one of these must not pass for someone else's key.
const CHECKED_KEYS: [&str; 4] = ["grid", "mines", "rows", "first_click"];
/// Words in their own right, which are one letter away from those.
const OTHER_WORDS: [&str; 2] = ["guid", "lines"];

pub struct Fields {
    /// In the file's order, with any that are repeated.
    pairs: Vec<(String, Value)>,
    lang: Lang,
}

struct Pairs;

impl<'a> Visitor<'a> for Pairs {
    type Value = Vec<(String, Value)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

impl Fields {
    pub fn read(json: &str, lang: Lang) -> Result<Self, String> {
        let mut reader = serde_json::Deserializer::from_str(json);
        let pairs = reader.deserialize_map(Pairs).and_then(|pairs| reader.end().map(|()| pairs));
        Ok(Self { pairs: pairs.map_err(|error| explain(&error, lang))?, lang })
    }

    /// Case and separators do not matter, and `null` or empty text is no value.
    pub fn get(&self, key: &str) -> Result<Option<&Value>, String> {
        let wanted = plain(key);
        let pairs =
            self.pairs.iter().filter(|(own, value)| !is_empty(value) && plain(own) == wanted);
        let mut values = pairs.map(|(_, value)| value);
        let first = values.next();
        if values.any(|other| Some(other) != first) {
            return Err(self.lang.line_repeated_key(key));
        }
        Ok(first)
    }

    pub fn check_spelling(&self) -> Result<(), String> {
        for meant in CHECKED_KEYS {
            let is_given = self.pairs.iter().any(|(key, _)| plain(key) == plain(meant));
            let misspelt = self.pairs.iter().find(|(key, value)| resembles(key, value, meant));
            if !is_given && let Some((key, _)) = misspelt {
                return Err(self
                    .lang
                    .line_misspelt_key(format!("`{}`", key.escape_debug()), format!("`{meant}`")));
            }
        }
        Ok(())
    }
}

/// In a player's words, and not the parser's.
pub fn explain(error: &serde_json::Error, lang: Lang) -> String {
    match error.classify() {
        Category::Eof => lang.line_cut().into(),
        Category::Data => lang.line_not_an_object().into(),
        _ if error.line() > 1 => lang.line_not_json(error.column(), error.line()),
        _ => lang.line_not_json_at(error.column()),
    }
}

/// Spreadsheets and data frames write 2 as `2.0` or as `"2"`.
pub fn whole_number(value: &Value) -> Option<u32> {
    if let Some(number) = value.as_str().and_then(typed::whole_number) {
        return Some(number);
    }
    let number = value.as_f64().or_else(|| value.as_str()?.strip_suffix(".0")?.parse().ok())?;
    (f64::from(number as u32) == number).then_some(number as u32)
}

fn is_empty(value: &Value) -> bool {
    value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty())
}

fn plain(key: &str) -> String {
    key.chars().filter(|symbol| symbol.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn resembles(key: &str, value: &Value, meant: &str) -> bool {
    let key = plain(key);
    let meant = plain(meant);
    let names_a_grid = value.as_str().and_then(GridKind::named).is_some();
    if meant == "grid" && key.contains("grid") && names_a_grid {
        return true;
    }
    let slips = 1 + meant.len() / 8;
    key.len().abs_diff(meant.len()) <= slips
        && strsim::osa_distance(&key, &meant) <= slips
        && !OTHER_WORDS.contains(&key.as_str())
}
