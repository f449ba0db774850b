use std::io::Write;
use std::process::{Output, Stdio};

use serde_json::{Value, json};

use crate::{assert_fails, json_lines, mineshaft};

fn run(args: &str, input: &str) -> Output {
    let mut command = mineshaft(&args.split(' ').collect::<Vec<_>>());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn answer(args: &str, input: &str) -> Value {
    json_lines(&run(args, input)).remove(0)
}

#[test]
fn a_position_is_read_on_its_own_grid_or_else_the_flags() {
    let bare = r#"{"mines":1,"rows":["0..."]}"#;
    let named = r#"{"grid":"cross","mines":1,"rows":["0..."]}"#;
    let safe = |args, line| answer(args, line)["safe"].clone();
    assert_eq!(safe("analyze --json -", bare), json!([[1, 0]]));
    assert_eq!(safe("analyze --json --grid cross -", bare), json!([[1, 0], [2, 0]]));
    assert_eq!(safe("analyze --json --grid hex -", named), json!([[1, 0], [2, 0]]));
    assert_eq!(answer("bot", named)["open"], json!([[1, 0], [2, 0]]));
    assert_eq!(safe("analyze --json -", r#"{"mines":1,"rows":["-..."]}"#), json!([]));
}

#[test]
fn a_board_is_dealt_at_its_grids_own_level_with_its_share_of_rubble() {
    let board = answer("generate easy --grid hex --rubble 20 --seed 1 --json", "");
    let count = |symbol| board["rows"].to_string().matches(symbol).count();
    assert_eq!((count('*'), count('-'), count('.')), (11, 11, 42));
    assert_eq!([&board["grid"], &board["no_guess"]], [&json!("hex"), &json!(true)]);
}

#[test]
fn a_guess_rule_wins_every_game() {
    for more in ["--guesses mercy", "--guesses strict --grid torus"] {
        let report = answer(&format!("simulate 9x9x25 --games 40 --seed 1 --json {more}"), "");
        assert_eq!(report["wins"], 40);
    }
}

#[test]
fn what_a_grid_cannot_take_is_refused_with_its_cause() {
    assert_fails(&run("generate 9x2x3 --grid torus", ""), 2, "3 or more");
    assert_fails(&run("simulate easy --grid cube", ""), 2, "knight");
    assert_fails(&run("generate easy --rubble 51", ""), 2, "from 0 to 50");
    assert_fails(&run("generate hard --grid hex --rubble 50 --seed 1", ""), 1, "less rubble");
}
