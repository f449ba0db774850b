//! CSV that a spreadsheet opens without running anything in it.

use std::fmt::Write;

#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    Text(String),
    Whole(u64),
    /// Empty where it is undefined.
    Real(Option<f64>),
    Switch(bool),
}

pub fn line(fields: impl IntoIterator<Item = Field>) -> String {
    let mut line = String::new();
    for (index, field) in fields.into_iter().enumerate() {
        line.extend((index > 0).then_some(','));
        let _ = match field {
            Field::Text(text) => line.write_str(&quoted(&text)),
            Field::Whole(number) => write!(line, "{number}"),
            Field::Real(Some(number)) => write!(line, "{number:.3}"),
            Field::Real(None) => Ok(()),
            Field::Switch(on) => write!(line, "{on}"),
        };
    }
    line + "\r\n"
}

/// An apostrophe keeps a spreadsheet from taking text for a formula. Where the list separator is a
/// semicolon, a cell can also begin after one of those.
fn quoted(text: &str) -> String {
    let (mut safe, mut at_start) = (String::new(), true);
    for symbol in text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol }) {
        if at_start && "=+-@＝＋－＠".contains(symbol) {
            safe.push('\'');
        }
        at_start = symbol == ';' || at_start && (symbol.is_whitespace() || symbol == '"');
        safe.push(symbol);
    }
    if safe.contains([',', ';', '"']) { format!("\"{}\"", safe.replace('"', "\"\"")) } else { safe }
}
