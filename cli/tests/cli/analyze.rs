use std::fs;

use serde_json::{Value, json};

use crate::{assert_fails, json_lines, mineshaft};

fn analyze(positions: &[&str], flags: &[&str]) -> std::process::Output {
    let folder = tempfile::tempdir().unwrap();
    let mut command = mineshaft(&["analyze"]);
    for (number, position) in positions.iter().enumerate() {
        fs::write(folder.path().join(format!("{number}.mine")), position.replace(' ', "\n"))
            .unwrap();
        command.arg(format!("{number}.mine"));
    }
    command.args(flags).current_dir(&folder).output().unwrap()
}

#[test]
fn json_holds_the_odds_and_the_proof() {
    let mut report = json_lines(&analyze(&["3x2x2 HHH 121"], &["--json"])).remove(0);
    let text = report["hint"]["text"].take();
    assert!(
        text.as_str()
            .unwrap()
            .starts_with("1-2-1 pattern\n(1,0) is safe.\nThe 2 at (1,1) needs 2 mines")
    );
    let hint = json!({
        "safe": [[1, 0]], "mines": [[0, 0], [2, 0]], "text": null, "uses_mine_count": false,
        "clues": [[0, 1], [1, 1], [2, 1]], "pattern": "1-2-1", "reduced": false, "wrong_flags": [],
    });
    let expected = json!({
        "file": "0.mine", "exact": true, "probabilities": [[1.0, 0.0, 1.0], [null, null, null]],
        "safe": [[1, 0]], "mines": [[0, 0], [2, 0]], "best": [1, 0], "hint": hint, "grid": "square",
        "rows": ["...", "121"], "mine_count": 2, "cut": [], "density": null,
    });
    assert_eq!(report, expected);
}

#[test]
fn flags_count_only_when_trusted() {
    let report = |flags| json_lines(&analyze(&["2x2x1 FH 11"], flags)).remove(0);
    assert_eq!(report(&["--json"])["probabilities"][0], json!([0.5, 0.5]));
    assert_eq!(report(&["--json"])["hint"], Value::Null);
    assert_eq!(report(&["--json", "--trust-flags"])["hint"]["safe"], json!([[1, 0]]));
}

#[test]
fn bad_files_are_named_and_the_others_still_analysed() {
    let output = analyze(&["2x2x1 H 11", "2x2x1 HH 12", "2x1x1 H1"], &["missing.mine", "--json"]);
    assert_fails(&output, 1, "0.mine: line 2: the row is 1 wide");
    assert_fails(&output, 1, "1.mine: impossible position: the numbers at (0,1) and (1,1) clash");
    let failed: Vec<bool> =
        json_lines(&output).iter().map(|report| report["error"].is_string()).collect();
    assert_eq!(failed, [true, true, false, true]);
}

#[test]
fn people_get_a_board_and_words_without_colour_in_a_pipe() {
    let report = String::from_utf8(analyze(&["3x2x2 HFH 121"], &["--lang", "zh"]).stdout).unwrap();
    assert!(report.contains("  0  *  !  *\n  1 [1][2][1]\n"), "{report}");
    assert!(report.contains("(1,0) 上的旗子插错了"), "{report}");
    assert!(!report.contains('\x1b'));
}
