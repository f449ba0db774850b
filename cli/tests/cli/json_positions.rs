//! Positions in JSON, as people and their programs write them.

use std::fs;
use std::process::Output;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{assert_fails, json_lines, mineshaft};

fn analyze(text: impl AsRef<[u8]>) -> Output {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("position");
    fs::write(&path, text).unwrap();
    let input = fs::File::open(path).unwrap();
    mineshaft(&["analyze", "--json", "-"]).stdin(input).output().unwrap()
}

fn each(output: &Output, key: &str) -> Value {
    json_lines(output).iter().map(|report| report[key].clone()).collect()
}

#[test]
fn a_position_may_have_no_count_and_cut_sides() {
    let answer = |position| json_lines(&analyze(position)).remove(0);
    let whole = answer(r#"{"id": 7, "rows": ["...", "11."]}"#);
    assert_eq!(whole["safe"], json!([[2, 0], [2, 1]]));
    assert_eq!(whole["id"], 7);
    assert_eq!(whole["density"], 0.2);
    let cut = answer(r#"{"rows": ["...", "11."], "cut": ["left"]}"#);
    assert_eq!(cut["safe"], json!([]));
}

#[test]
fn a_key_may_be_in_any_case() {
    let output = analyze(r#"{"Mines": 1, "GRID": "Hex", "Rows": ["...", ".1.", "..."]}"#);
    assert_eq!(each(&output, "grid"), json!(["hex"]));
    assert_eq!(each(&output, "safe"), json!([[[0, 0], [0, 2]]]));
}

#[test]
fn a_misspelt_key_is_refused_and_a_foreign_one_passes() {
    for (key, meant) in [("gird", "grid"), ("grid_type", "grid"), ("frist_click", "first_click")] {
        let output = analyze(format!(r#"{{"mines": 1, "{key}": "hex", "rows": ["1."]}}"#));
        assert_fails(&output, 1, &format!("`{key}`; did you mean `{meant}`?"));
    }
    let output = analyze(r#"{"mines": 1, "rows": ["1."], "name": "a", "probabilities": []}"#);
    assert_eq!(each(&output, "mines"), json!([[[1, 0]]]));
}

#[test]
fn a_count_may_be_written_as_a_data_frame_writes_it() {
    let with = |count| analyze(format!(r#"{{"mines": {count}, "rows": ["...", "121"]}}"#));
    for count in ["2.0", "2e0", "\"2\""] {
        assert_eq!(each(&with(count), "mine_count"), json!([2]));
    }
    assert_fails(&with("2.5"), 1, "mines must be a whole number");
}

#[test]
fn indented_objects_and_lists_keep_their_ids() {
    let first = json!({"id": "a", "mines": 2, "rows": ["...", "121"]});
    let second = json!({"id": 7, "mines": 1, "rows": [".2"]});
    for text in [
        format!("{first:#}\n{second:#}"),
        format!("{:#}", json!([first, second])),
        json!([first, second]).to_string(),
    ] {
        let output = analyze(text);
        assert_eq!(each(&output, "id"), json!(["a", 7]));
        assert_eq!(each(&output, "safe"), json!([[[1, 0]], null]));
    }
}

#[test]
fn a_damaged_position_hides_no_others_and_shows_no_parsers_words() {
    let sound = r#"{"mines": 1, "rows": ["1."]}"#;
    let output = analyze(format!("{sound}\n{{\"mines\": 1, \"rows\": [\n{sound}\n{{}}\n"));
    assert_eq!(each(&output, "mine_count"), json!([1, null, 1, null]));
    let errors = each(&output, "error").to_string();
    assert!(errors.contains("stops short") && errors.contains("rows is missing"), "{errors}");
}

#[test]
fn what_generate_and_analyze_write_is_analysed() {
    let generate = ["generate", "easy", "--count", "3", "--seed", "1"];
    let from_text = analyze(mineshaft(&generate).output().unwrap().stdout);
    let from_json = analyze(mineshaft(&generate).arg("--json").output().unwrap().stdout);
    let rows = each(&from_text, "rows");
    assert_eq!(rows.as_array().unwrap().len(), 3);
    assert_eq!(rows[0].as_array().unwrap().len(), 9);
    assert_eq!(each(&from_json, "rows"), rows);
    assert_eq!(each(&analyze(&from_text.stdout), "safe"), each(&from_text, "safe"));
}
