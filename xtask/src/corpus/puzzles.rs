//! Checks `puzzle solve` against puzzles and Hexcells levels whose answers are known.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::{Deserializer, Value};

pub fn run(binary: &Path, dir: &Path) -> Result<()> {
    let mut verdicts = Vec::new();
    let path = dir.join("puzzles.jsonl");
    let cases = read(&path)?;
    let answers = solve(binary, &path)?;
    ensure!(answers.len() == cases.len(), "{} puzzles got {} answers", cases.len(), answers.len());
    for (case, answer) in cases.iter().zip(&answers) {
        let expected = &case["answer"];
        let has_cells =
            ["safe", "mines"].iter().all(|key| sorted(&answer[key]) == sorted(&expected[key]));
        verdicts.push((
            format!("line {}", answer["line"]),
            has_cells && answer["left"] == expected["left"],
        ));
    }
    for expected in read(&dir.join("levels/answers.jsonl"))? {
        let file = expected["file"].as_str().context("an answer names no file")?;
        let answer = solve(binary, &dir.join("levels").join(file))?.pop().unwrap_or_default();
        let certain = sorted(&answer["safe"]).len() + sorted(&answer["mines"]).len();
        let has_figures =
            ["cells", "mine_count", "left"].iter().all(|key| answer[key] == expected[key]);
        verdicts.push((file.into(), has_figures && expected["certain_at_start"] == certain));
    }
    let failed = Vec::from_iter(verdicts.iter().filter(|(_, is_right)| !is_right));
    failed.iter().for_each(|(name, _)| println!("{name}: the answer differs"));
    println!("puzzles: {} passed, {} failed", verdicts.len() - failed.len(), failed.len());
    ensure!(failed.is_empty() && !verdicts.is_empty(), "the corpus check failed");
    Ok(())
}

fn read(path: &Path) -> Result<Vec<Value>> {
    lines(&fs::read(path).with_context(|| format!("cannot read {}", path.display()))?)
}

fn solve(binary: &Path, path: &Path) -> Result<Vec<Value>> {
    lines(&Command::new(binary).args(["puzzle", "solve", "--json"]).arg(path).output()?.stdout)
}

fn lines(bytes: &[u8]) -> Result<Vec<Value>> {
    Ok(Deserializer::from_slice(bytes).into_iter().collect::<Result<_, _>>()?)
}

fn sorted(cells: &Value) -> Vec<String> {
    let mut cells = Vec::from_iter(cells.as_array().into_iter().flatten().map(Value::to_string));
    cells.sort();
    cells
}
