mod agent;
mod analyze;
mod archives;
mod bot;
mod export;
mod generate;
mod grids;
mod json_positions;
mod pipelines;
mod puzzles;
mod replay;
mod serve;
mod simulate;

use std::process::{Command, Output};

fn mineshaft(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mineshaft"));
    command.args(args).current_dir(std::env::temp_dir());
    command
}

#[track_caller]
fn assert_fails(output: &Output, status: i32, message: &str) {
    let error = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{error}");
    assert!(error.contains(message), "{error}");
}

#[test]
fn bad_usage_exits_with_2() {
    assert_fails(&mineshaft(&["serve", "--port", "70000"]).output().unwrap(), 2, "70000");
    assert_fails(&mineshaft(&["export"]).output().unwrap(), 2, "<DIR>");
}

fn json_lines(output: &Output) -> Vec<serde_json::Value> {
    String::from_utf8_lossy(&output.stdout)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
