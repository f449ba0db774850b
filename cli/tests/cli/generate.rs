use std::process::Stdio;

use serde_json::{Value, json};

use crate::{assert_fails, json_lines, mineshaft};

fn generate(args: &str) -> std::process::Output {
    mineshaft(&["generate", "--json"]).args(args.split(' ')).output().unwrap()
}

#[test]
fn a_seed_deals_the_same_graded_boards_again() {
    let args = "Expert --grade evil --start 0,15 --seed 7 --count 3";
    let boards = json_lines(&generate(args));
    assert_eq!(boards, json_lines(&generate(args)));
    assert!(boards.len() == 3 && boards[0] != boards[1]);
    for board in boards {
        assert_eq!(
            [&board["start"], &board["no_guess"], &board["grade"]],
            [&json!([0, 15]), &json!(true), &json!("evil")]
        );
        assert_eq!(board["rows"].to_string().matches('*').count(), 99);
        assert!(board["rows"][15].as_str().unwrap().starts_with(".."));
    }
}

#[test]
fn a_classic_board_claims_nothing() {
    let board = json_lines(&generate("3x1x1 --start 0,0")).remove(0);
    assert_eq!(
        board,
        json!({"rows": ["..*"], "start": [0, 0], "no_guess": false, "grade": Value::Null, "bbbv": 1, "grid": "square"})
    );
}

#[test]
fn a_request_that_cannot_be_met_offers_a_classic_board() {
    assert_fails(&generate("30x16x400 --no-guess"), 1, "from 0 to 216 mines. For a classic board");
    assert_fails(&generate("2x2x1 --no-guess"), 1, "within the work budget. For a classic board");
}

#[test]
fn a_bad_board_or_start_gets_its_range() {
    assert_fails(&generate("1001x5x1"), 2, "from 1 to 1000");
    assert_fails(&generate("easy --start 9,0"), 2, "from (0,0) to (8,8)");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = mineshaft(&["generate", "hard", "--count", "1000000"]);
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(process.stdout.take());
    let output = process.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
