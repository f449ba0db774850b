use std::fs;
use std::process::Output;

use tempfile::TempDir;

use crate::{assert_fails, json_lines, mineshaft};

fn solve(bytes: &[u8], flags: &[&str]) -> Output {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("puzzles.jsonl");
    fs::write(&path, bytes).unwrap();
    mineshaft(&["puzzle", "solve"]).arg(path).args(flags).output().unwrap()
}

#[test]
fn what_is_generated_is_fair_in_any_encoding_and_the_same_for_a_seed() {
    let flags = "puzzle generate --clue sight --clue runs --rule pairs --size 6x5 --seed 2 --count 3 --json";
    let [made, again] =
        [(); 2].map(|()| mineshaft(&Vec::from_iter(flags.split(' '))).output().unwrap().stdout);
    assert_eq!(made, again);
    let text = format!("\u{feff}{}", String::from_utf8_lossy(&made).replace('\n', "\r\n"));
    let wide = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [&made, text.as_bytes(), &wide] {
        let answers = json_lines(&solve(bytes, &["--json"]));
        assert_eq!(answers.len(), 3);
        assert!(answers.iter().all(|answer| answer["left"] == 0 && answer["cells"] == 30));
    }
}

#[test]
fn the_campaign_is_listed_in_chapters() {
    let listed = json_lines(&mineshaft(&["puzzle", "list", "--json"]).output().unwrap());
    assert_eq!([&listed[0]["chapter"], &listed[129]["chapter"]], [1, 13]);
    let output = solve(listed[0].to_string().as_bytes(), &["--lang", "zh"]);
    assert!(String::from_utf8_lossy(&output.stdout).contains("它是公平的"));
}

#[test]
fn a_damaged_puzzle_gets_its_line_and_the_rest_are_solved() {
    let output = solve(
        b"{\"rows\": [\"*x\"], \"clues\": []}\n{\"rows\": [\"*.\"], \"clues\": []}",
        &["--json"],
    );
    assert_fails(&output, 1, "line 1: 'x' means nothing");
    assert_eq!(json_lines(&output)[1]["left"], 2);
    assert_fails(
        &mineshaft(&["puzzle", "generate", "--size", "60x60"]).output().unwrap(),
        2,
        "from 2 to 16",
    );
}
