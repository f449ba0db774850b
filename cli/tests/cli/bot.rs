use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Output, Stdio};

use serde_json::{Value, json};

use crate::{json_lines, mineshaft};

const ONE_TWO_ONE: &str = r#"{"mines": 2, "rows": ["...", "121"]}"#;

fn start() -> Child {
    mineshaft(&["bot"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

fn run(input: &[u8]) -> Output {
    let mut bot = start();
    bot.stdin.take().unwrap().write_all(input).unwrap();
    bot.wait_with_output().unwrap()
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut bot = start();
    let mut input = bot.stdin.take().unwrap();
    let mut answers = BufReader::new(bot.stdout.take().unwrap()).lines();
    let covered = vec![".".repeat(30); 16];
    let cases = [
        (json!({"mines": 2, "rows": ["...", "121"], "name": "ignored"}), json!([[1, 0]])),
        (json!({"mines": 1, "rows": ["1...", "...."]}), json!([[2, 0], [3, 0], [2, 1], [3, 1]])),
        (json!({"mines": 99, "rows": covered}), json!([[0, 0]])),
        (json!({"mines": 99, "rows": covered, "first_click": "Opening"}), json!([[3, 3]])),
        (json!({"mines": 1, "rows": ["1."]}), json!([])),
    ];
    for (request, open) in cases {
        writeln!(input, "{request}").unwrap();
        let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        assert_eq!(answer, json!({"open": open}));
    }
    drop(input);
    assert!(bot.wait().unwrap().success());
}

#[test]
fn a_bad_line_gets_its_cause_and_play_goes_on() {
    let too_long = "x".repeat((32 << 20) + 5);
    let cases = [
        ("open sesame", "not valid JSON"),
        (r#"{"rows": ["."]}"#, "mines is missing"),
        (r#"{"mines": -1, "rows": ["."]}"#, "mines must be a whole number"),
        (r#"{"mines": 1, "rows": ".."}"#, "rows must be a list of strings"),
        (r#"{"mines": 1, "rows": []}"#, "rows is empty"),
        (r#"{"mines": 1, "rows": ["..", "."]}"#, "row 1 is 1 wide"),
        (r#"{"mines": 1, "rows": [".9"]}"#, "cell (1,0) is '9'"),
        (r#"{"mines": 1, "rows": [".2"]}"#, "impossible position"),
        (r#"{"mines": 3, "rows": [".."]}"#, "too many mines"),
        (r#"{"mines": 1, "rows": [".."], "first_click": "lucky"}"#, "first_click must be"),
        (&too_long, "longer than the limit of 32 MB"),
    ];
    let output = run(cases.map(|(line, _)| format!("{line}\n{ONE_TWO_ONE}\n")).concat().as_bytes());
    let answers = json_lines(&output);
    assert_eq!((output.status.code(), answers.len()), (Some(1), 2 * cases.len()));
    for (pair, (_, cause)) in answers.chunks(2).zip(cases) {
        assert!(pair[0]["error"].as_str().unwrap().contains(cause), "{}", pair[0]);
        assert_eq!(pair[1], json!({"open": [[1, 0]]}));
    }
}

#[test]
fn input_as_other_systems_write_it_reads_the_same() {
    let text = format!("\u{feff}{ONE_TWO_ONE} \r\n\r\n{ONE_TWO_ONE}");
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &wide] {
        assert_eq!(json_lines(&run(input)), vec![json!({"open": [[1, 0]]}); 2]);
    }
}
