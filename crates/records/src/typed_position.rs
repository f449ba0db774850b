//! A position as people type or paste it: rows of symbols, JSON, or a link.

use mineshaft_engine::board::parse_spec;
use mineshaft_rules::{Excerpt, GridKind};
use mineshaft_text::Lang;

use crate::messages::Messages;
use crate::{json_position, position_link};

const COVERED: &str = "#HhXxUu_■□▢⬛⬜🟦🟩🟫";
const FLAGS: &str = "FfPp!>⚑⚐🚩";
const MINES: &str = "*MmBb💣💥";
/// What lies between cells or around rows, and the marks that make a digit an emoji.
const IGNORED: &str = ",;|\"'[]`\u{feff}\u{fe0f}\u{20e3}\u{200b}，";

pub fn read(text: &str, lang: Lang) -> Result<Excerpt, String> {
    if text.contains(position_link::FRAGMENT) {
        return position_link::read(text).ok_or(lang.position_link_damaged().into());
    }
    if json_position::begins(text.as_bytes()) {
        return Ok(json_position::read_file(text.as_bytes(), lang)?.excerpt);
    }
    let mut lines = Vec::from_iter(
        text.lines().filter(|line| !line.trim().starts_with("```") && !line.trim().is_empty()),
    );
    // A `.mine` file begins with its size.
    let heading = lines
        .first()
        .and_then(|line| parse_spec(line.trim()))
        .filter(|spec| spec.grid().height() as usize + 1 == lines.len());
    lines.drain(..usize::from(heading.is_some()));
    let rows = rows(&lines);
    let width = rows.first().map_or(0, Vec::len);
    let has = |symbols: &str| rows.iter().flatten().any(|&symbol| symbols.contains(symbol));
    // Where something else stands for a covered cell, a dot is an empty one.
    let dot = if has(COVERED) || has("?") && !has("0") { '0' } else { '.' };
    let question = if has(COVERED) || has(".-") && dot == '.' { '?' } else { '.' };
    let plain = |&symbol: &char| match symbol {
        '0'..='8' => Some(symbol),
        '０'..='８' => char::from_digit(symbol as u32 - '０' as u32, 10),
        ' ' => Some('0'),
        '.' | '·' | '-' => Some(dot),
        '?' | '？' => Some(question),
        _ => [(COVERED, '.'), (FLAGS, 'F'), (MINES, '*')]
            .iter()
            .find(|(symbols, _)| symbols.contains(symbol))
            .map(|pair| pair.1),
    };
    let plain_rows: Option<Vec<String>> =
        rows.iter().map(|row| row.iter().map(plain).collect()).collect();
    let plain_rows =
        plain_rows.filter(|rows| rows.len() > 1 && width > 0).ok_or(lang.typed_no_board())?;
    if let Some(index) = rows.iter().position(|row| row.len() != width) {
        return Err(lang.typed_ragged(index + 1, rows[index].len(), width));
    }
    let rows = Vec::from_iter(plain_rows.iter().map(String::as_str));
    json_position::excerpt(&rows, heading.map(|spec| spec.mines()), GridKind::Square, lang)
}

/// Spaces set cells apart if that gives even rows. Otherwise they may be empty cells.
fn rows(lines: &[&str]) -> Vec<Vec<char>> {
    let symbols =
        |line: &&str| Vec::from_iter(line.chars().filter(|&symbol| !IGNORED.contains(symbol)));
    let mut spaced = Vec::from_iter(lines.iter().map(symbols));
    spaced.retain(|row| !row.is_empty());
    let tight =
        Vec::from_iter(spaced.iter().map(|row| {
            Vec::from_iter(row.iter().copied().filter(|symbol| !symbol.is_whitespace()))
        }));
    let is_even = |rows: &[Vec<char>]| rows.iter().all(|row| row.len() == rows[0].len());
    if !is_even(&tight) && is_even(&spaced) { spaced } else { tight }
}
