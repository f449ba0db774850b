use mineshaft_puzzles::formats::{self, Cause, json, link};
use mineshaft_puzzles::{Kind, Puzzle};

use crate::puzzle;

/// A column of a mine between two safe cells, under a line's clue.
fn level() -> String {
    let starts = ["|+", "..", "O+", "..", "x+", "..", "o."];
    let row = |y: usize| format!("{:.<66}\n", starts.get(y).unwrap_or(&""));
    format!(
        "Hexcells level v1\n<b>Shaft</b>\n王\nFirst line\n\n{}",
        String::from_iter((0..33).map(row))
    )
}

fn only(text: &str) -> Result<Puzzle, (usize, Cause)> {
    let [found] = <[_; 1]>::try_from(formats::read(text)).unwrap();
    found.map(|(_, puzzle)| puzzle).map_err(|fault| (fault.line, fault.cause))
}

#[test]
fn a_level_keeps_its_words_and_the_places_of_its_cells() {
    let puzzle = only(&level()).unwrap();
    assert_eq!([&puzzle.title, &puzzle.author, &puzzle.text], ["<b>Shaft</b>", "王", "First line"]);
    assert_eq!(
        Vec::from_iter(puzzle.board.cells().map(|place| puzzle.board.xy(place))),
        [[0, 2], [0, 4], [0, 6]]
    );
    assert_eq!(Vec::from_iter(puzzle.clues.iter().map(|clue| clue.value.number())), [1, 1, 1, 0]);
    assert_eq!(link::read(&link::write(&puzzle)), Ok(puzzle));
}

#[test]
fn a_level_reads_as_people_save_and_paste_it() {
    let level = level();
    let indented = format!("Try this one:\n\n    {}", level.replace('\n', "  \n    "));
    for text in [
        format!("\u{feff}{level}"),
        level.replace('\n', "\r\n"),
        level.replace('\n', "\r"),
        level.replace("\n\n", "\n"),
        level.replace('\n', "\n\n"),
        indented,
    ] {
        assert_eq!(only(&text), only(&level), "{text}");
    }
    assert_eq!(formats::read(&level.repeat(2)).len(), 2);
}

#[test]
fn a_damaged_level_gets_its_cause_and_its_line() {
    assert_eq!(only(&level().replace("O+", "O?")), Err((8, Cause::Symbol('?'))));
    assert_eq!(only(&level().replace("x+", "x")), Err((10, Cause::RowLength(65))));
    assert_eq!(only(&level()[..level().len() - 134]), Err((36, Cause::MissingRows(31))));
    assert_eq!(only(&level().replace("O+", "On")), Err((8, Cause::Untrue(2))));
}

#[test]
fn a_damaged_line_of_json_leaves_the_others() {
    let line = json::write(&puzzle("*.. 11o"));
    let text =
        format!("{line}\n{}\n\n{}\n[{line},\n{line}]", &line[..30], line.replace("count", "cuont"));
    let lines = formats::read(&text)
        .into_iter()
        .map(|found| found.map(|(line, _)| line).map_err(|fault| fault.line));
    assert_eq!(Vec::from_iter(lines), [Ok(1), Err(2), Err(4), Ok(5), Ok(6)]);
}

#[test]
fn a_puzzle_that_cannot_be_is_refused() {
    let cause = |text: &str| json::read(text).unwrap_err().cause;
    let large = serde_json::json!({"rows": vec![".".repeat(51); 50], "clues": []});
    assert_eq!(cause(&large.to_string()), Cause::TooManyCells(2_550));
    assert_eq!(
        cause(r#"{"rows": ["*."], "clues": [{"kind": "count", "value": 2}]}"#),
        Cause::Untrue(0)
    );
    assert_eq!(
        cause(r#"{"rows": ["*."], "clues": [{"kind": "sight", "value": 1}]}"#),
        Cause::Misplaced(0, Kind::Sight)
    );
    assert_eq!(cause(r#"{"rows": ["*#"], "given": [[1, 0]], "clues": []}"#), Cause::NoCell([1, 0]));
}

#[test]
fn a_link_of_version_1_opens_and_a_cut_one_does_not() {
    let link = include_str!("../stored/link-v1.txt").trim();
    assert_eq!(link::read(&format!("({link}).")), Ok(puzzle("*.. 11o")));
    for end in link.find('=').unwrap()..link.len() {
        assert!(link::read(&link[..end]).is_err(), "{end}");
    }
}
