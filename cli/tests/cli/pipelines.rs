//! What one command writes, the others read.

use std::fs;
use std::process::Output;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{assert_fails, json_lines, mineshaft};

const VARIANTS: &str = include_str!("../../../web/session/tests/stored/export-v2-variants.jsonl");
const RUN: &str = include_str!("../../../web/session/tests/stored/export-v2-strata.jsonl");

fn run(folder: &TempDir, args: &str) -> Output {
    mineshaft(&Vec::from_iter(args.split(' '))).current_dir(folder).output().unwrap()
}

fn write(folder: &TempDir, name: &str, bytes: impl AsRef<[u8]>) {
    fs::write(folder.path().join(name), bytes).unwrap();
}

/// As PowerShell's `>` saves it.
fn in_utf16(bytes: &[u8]) -> Vec<u8> {
    let text = format!("\u{feff}{}", String::from_utf8_lossy(bytes).replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn generated_boards_are_converted_analysed_and_played() {
    let folder = TempDir::new().unwrap();
    let generate = "generate 8x6x9 --grid hex --rubble 10 --seed 1 --count 3";
    let text = run(&folder, generate);
    let lines = run(&folder, &format!("{generate} --json"));
    let boards = json_lines(&lines);
    let forms = [in_utf16(&text.stdout), in_utf16(&lines.stdout), text.stdout, lines.stdout];
    let links = forms.map(|bytes| {
        write(&folder, "boards", bytes);
        assert_fails(
            &run(&folder, "convert boards - --to link"),
            1,
            "3 boards; choose one with --game",
        );
        String::from_utf8(run(&folder, "convert boards - --to link --game 2").stdout).unwrap()
    });
    let layout =
        mineshaft_formats::read(links[0].as_bytes(), None).unwrap().1.layout().unwrap().to_string();
    assert_eq!(json!(Vec::from_iter(layout.lines())), boards[1]["rows"]);
    assert!(links[0].contains("grid=hex") && links.iter().all(|link| *link == links[0]));
    let analyses = json_lines(&run(&folder, "analyze boards"));
    let input = fs::File::open(folder.path().join("boards")).unwrap();
    let answers = json_lines(&mineshaft(&["bot"]).stdin(input).output().unwrap());
    assert!(
        answers.len() == 3
            && answers[2]["open"] == analyses[2]["safe"]
            && answers[2]["open"] != json!([])
    );
    write(&folder, "cut", "3x2x1, classic, start (0,0), 3BV 2 (seed 1, board 1)\n..*\n");
    assert_fails(&run(&folder, "convert cut - --to mbf"), 1, "its rows make 3x1x1");
    write(&folder, "position", r#"{"mines": 2, "rows": ["...", "121"]}"#);
    assert_eq!(run(&folder, "convert position - --to mine").stdout, b"3x2x2\nHHH\n121\n");
}

#[test]
fn the_pages_export_is_replayed_and_converted() {
    let folder = TempDir::new().unwrap();
    write(&folder, "variants.jsonl", in_utf16(VARIANTS.as_bytes()));
    write(&folder, "run.jsonl", RUN);
    let games = json_lines(&run(&folder, "replay --json ."));
    let (floors, others): (Vec<&Value>, Vec<_>) =
        games.iter().partition(|game| game["file"] == "./run.jsonl");
    assert!(floors.len() > 1 && floors.iter().all(|game| game["floor"] == game["game"]));
    assert!(others.len() == 3 && others.iter().any(|game| game["grid"] != "square"));
    assert!(run(&folder, "convert run.jsonl first.evf --game 1").status.success());
    let first = json_lines(&run(&folder, "replay --json first.evf")).remove(0);
    for key in ["bbbv", "solved_bbbv", "time_ms", "left", "played_at"] {
        assert_eq!(first[key], floors[0][key], "{key}");
    }
    let lines = Vec::from_iter(VARIANTS.lines());
    write(&folder, "damaged", [lines[0], "{\"version\":2", lines[2]].join("\n"));
    let output = run(&folder, "replay --json damaged");
    assert_fails(&output, 1, "line 2");
    assert_fails(&output, 1, "games missing: 1");
    assert_eq!(json_lines(&output)[1]["bbbv"], others[1]["bbbv"]);
}

#[test]
fn saved_games_are_the_games_that_were_counted() {
    for board in ["9x9x15", "9x9x20 --grid knight", "9x9x20 --guesses mercy", "300x2x30"] {
        let folder = TempDir::new().unwrap();
        let simulate = format!("simulate {board} --games 20 --seed 2 --json");
        let wins = json_lines(&run(&folder, &simulate))[0]["wins"].take();
        assert_eq!(json_lines(&run(&folder, &format!("{simulate} --save games")))[0]["wins"], wins);
        let games = json_lines(&run(&folder, "replay --json games"));
        assert_eq!(
            (games.len(), json!(games.iter().filter(|game| game["won"] == true).count())),
            (20, wins)
        );
        assert_fails(
            &run(&folder, &format!("{simulate} --save games")),
            1,
            "already holds saved games",
        );
    }
}
