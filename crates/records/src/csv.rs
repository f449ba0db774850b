//! CSV that a spreadsheet opens without running anything in it.

use std::fmt::Write;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Whole(u64),
    /// Empty where it is undefined.
    Real(Option<f64>),
    Switch(bool),
}

/// The first line. Its byte order mark tells a spreadsheet that the names are in UTF-8.
pub fn heading<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    String::from('\u{feff}') + &line(names.into_iter().map(|name| Value::Text(name.into())))
}

pub fn line(fields: impl IntoIterator<Item = Value>) -> String {
    let mut line = String::new();
    for (index, field) in fields.into_iter().enumerate() {
        line.extend((index > 0).then_some(','));
        let _ = match field {
            Value::Text(text) => line.write_str(&quoted(&text)),
            Value::Whole(number) => write!(line, "{number}"),
            Value::Real(Some(number)) => write!(line, "{number:.3}"),
            Value::Real(None) => Ok(()),
            Value::Switch(on) => write!(line, "{on}"),
        };
    }
    line + "\r\n"
}

/// An apostrophe keeps a spreadsheet from taking text for a formula. Where the list separator is a
/// semicolon, a cell can also begin after one of those.
fn quoted(text: &str) -> String {
    let mut safe = String::new();
    let mut at_start = true;
    for symbol in text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol }) {
        if at_start && "=+-@＝＋－＠".contains(symbol) {
            safe.push('\'');
        }
        at_start = symbol == ';' || at_start && (symbol.is_whitespace() || symbol == '"');
        safe.push(symbol);
    }
    if safe.contains([',', ';', '"']) { format!("\"{}\"", safe.replace('"', "\"\"")) } else { safe }
}
