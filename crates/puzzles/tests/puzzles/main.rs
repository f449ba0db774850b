mod campaign;
mod formats;
mod generating;
mod playing;
mod solving;

use mineshaft_puzzles::Puzzle;
use mineshaft_puzzles::formats::json;

/// From rows with `*` for a mine, `.` for a silent safe cell, `o` for one that is given, and a digit for a given count.
fn puzzle(picture: &str) -> Puzzle {
    let rows = Vec::from_iter(picture.split(' '));
    let cells = (0..)
        .zip(&rows)
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, symbol)| ([x, y], symbol)));
    let given =
        Vec::from_iter(cells.filter(|(_, symbol): &([u32; 2], char)| symbol.is_alphanumeric()));
    let clue = |(at, symbol): &([u32; 2], char)| {
        Some(serde_json::json!({"kind": "count", "at": at, "value": symbol.to_digit(10)?}))
    };
    let value = serde_json::json!({
        "rows": Vec::from_iter(rows.iter().map(|row| row.replace(char::is_alphanumeric, "."))),
        "given": Vec::from_iter(given.iter().map(|(at, _)| at)),
        "clues": Vec::from_iter(given.iter().filter_map(clue)),
    });
    json::read(&value.to_string()).unwrap()
}
