//! An export is believed only as far as its moves bear it out.

use mineshaft_engine::bitmap;
use mineshaft_engine::log::path;
use mineshaft_engine::verify::GameResult;
use mineshaft_rules::{Action, Input};
use serde_json::{Value, json};

use crate::export::read;

/// A version 1 record on `.*.*.`, whose moves are times and columns to dig. Column 9 spends a life.
fn old_record(moves: &[(u32, i32)], changes: Value) -> Value {
    let inputs: Vec<Input> = (moves.iter())
        .map(|&(time, x)| Input {
            time,
            action: if x == 9 { Action::Revive } else { Action::Open },
            x: 16 * x,
            y: 0,
        })
        .collect();
    let floor = json!({
        "board": [5, 1, 2], "layout": "Cg", "stairs": null, "cell_size": 16, "question_marks": false,
        "click_chords": false, "inputs": bitmap::to_text(&path::encode(&inputs)),
    });
    let mut data = json!({
        "id": "1", "date": 1_790_000_000_000_u64, "mode": "classic", "no_guess": false, "input": [],
        "assisted": false, "paused": false, "time": 1, "score": 99_999, "floors": [floor],
    });
    data.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    json!({"version": 1, "data": data})
}

fn new_record(ruleset: &str, lines: &str) -> Value {
    json!({"version": 2, "data": {"id": "2", "ruleset": ruleset, "lines": lines}})
}

fn import(saves: Value, records: &[Value]) -> mineshaft_records::export::Batch {
    let heading =
        json!({"format": "mineshaft-export", "version": 1, "games": records.len(), "saves": saves});
    let lines: Vec<String> = [&heading].into_iter().chain(records).map(Value::to_string).collect();
    read(lines.join("\n").as_bytes(), 100).unwrap()
}

const WIN: &[(u32, i32)] = &[(0, 0), (300, 2), (800, 4)];

#[test]
fn time_score_and_fairness_come_from_the_moves() {
    let claims = json!({"time": 0, "no_guess": true, "grade": "evil"});
    let game = &import(json!([]), &[old_record(WIN, claims)]).games[0].0;
    assert_eq!((game.result, game.time, game.score, game.grade), (GameResult::Won, 800, 23, None));
}

#[test]
fn a_game_that_does_not_fit_is_refused_with_its_line_and_the_rest_imports() {
    let cases = [
        (
            old_record(&[(0, 0), (1, 1), (1, 9), (2, 2), (3, 4)], json!({})),
            "it goes on after the game was won or lost",
        ),
        (
            old_record(&[(0, 1)], json!({})),
            "its mines, its first click or its stairs do not fit its rules",
        ),
        (
            old_record(WIN, json!({"mode": "endless"})),
            "its mines, its first click or its stairs do not fit its rules",
        ),
        (old_record(WIN, json!({"date": u64::MAX})), "its date is impossible"),
        (old_record(WIN, json!({"daily": u32::MAX})), "its date is impossible"),
        (old_record(&[(0, 0), (1, 2), (1 << 31, 4)], json!({})), "its time is impossibly long"),
        (old_record(&[], json!({})), "no cell was ever dug in it"),
        (
            new_record("classic 5x1x2 cube random chance", ""),
            "its mode, board or rules are not ones that this Mineshaft knows",
        ),
        (
            new_record("classic 5x1x2 square daily:20800 chance", ""),
            "it says that it is a daily, but its board is not that day’s",
        ),
        (
            new_record("classic 5x1x2 square random chance", "0 deal 0 - - Cg\n9 o 2 0\n8 o 4 0\n"),
            "its clock runs backwards (step 3 of the game)",
        ),
    ];
    for (record, cause) in cases {
        let batch = import(json!([]), &[record, old_record(WIN, json!({}))]);
        assert_eq!((batch.games.len(), batch.faults), (1, vec![format!("line 2: {cause}")]));
    }
}

#[test]
fn a_save_that_does_not_fit_is_left_out_with_its_cause() {
    let save = |board: [u32; 3], lines: &str| json!({"time": 0, "book": {"id": 8, "mode": "classic", "board": board, "chunks": [lines]}});
    let saves = [
        save([4, 2, 1], "0 daily 20800\n"),
        save([5, 1, 2], "0 deal 0 - - Cg\n5 o 1 0\n"),
        save([0, 0, 0], ""),
        json!({"time": u32::MAX, "book": save([5, 1, 2], "0 deal 0 - - Cg\n")["book"]}),
        save([5, 1, 2], "0 deal 0 - - Cg\n"),
    ];
    let batch = import(json!(saves), &[]);
    let causes = [
        "it says that it is a daily, but its board is not that day’s",
        "it has already ended",
        "the record is damaged",
        "its time is impossibly long",
    ];
    assert_eq!(
        batch.faults,
        causes.map(|cause| format!("line 1: a saved game was left out, because {cause}"))
    );
    assert_eq!(batch.local_data.unwrap().saves.len(), 1);
}
