//! Checks `analyze` against positions with known probabilities.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

const TOLERANCE: f64 = 1e-9;
const TIME_LIMIT: Duration = Duration::from_secs(1);

type Odds = Vec<Vec<Option<f64>>>;

#[derive(Deserialize)]
struct Case {
    name: String,
    mines: u32,
    rows: Vec<String>,
    grid: Option<String>,
    /// `None` where no layout fits.
    probabilities: Option<Odds>,
}

#[derive(Deserialize)]
struct Answer {
    #[serde(default)]
    exact: bool,
    probabilities: Option<Odds>,
    error: Option<String>,
}

pub fn run(binary: &Path, path: &Path) -> Result<()> {
    let cases =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut passed = 0;
    let mut failed = 0;
    let mut slowest = (Duration::ZERO, String::new());
    for case in serde_json::Deserializer::from_str(&cases).into_iter::<Case>() {
        let case = case?;
        let started = Instant::now();
        let answer = analyze(binary, &case)?;
        let time = started.elapsed();
        match check(&case, answer, time) {
            Ok(()) => passed += 1,
            Err(fault) => {
                failed += 1;
                println!("{}: {fault}", case.name);
            }
        }
        slowest = slowest.max((time, case.name));
    }
    println!("The slowest position was {}, at {:.0?} for the whole command.", slowest.1, slowest.0);
    println!(
        "{}: {passed} passed, {failed} failed",
        path.file_stem().unwrap_or_default().display()
    );
    ensure!(failed == 0 && passed > 0, "the corpus check failed");
    Ok(())
}

fn analyze(binary: &Path, case: &Case) -> Result<Answer> {
    let mut command = Command::new(binary);
    command
        .args(["analyze", "--json", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut process = command.spawn()?;
    let width = case.rows[0].len();
    let height = case.rows.len();
    let rows = case.rows.join("\n").replace('.', "H");
    let position = match &case.grid {
        Some(grid) => {
            serde_json::json!({"grid": grid, "mines": case.mines, "rows": case.rows}).to_string()
        }
        None => format!("{width}x{height}x{}\n{rows}", case.mines),
    };
    writeln!(process.stdin.take().context("no input")?, "{position}")?;
    serde_json::from_slice(&process.wait_with_output()?.stdout)
        .with_context(|| format!("{}: no answer", case.name))
}

fn check(case: &Case, answer: Answer, time: Duration) -> Result<()> {
    ensure!(time <= TIME_LIMIT, "took {time:.1?}");
    let Some(expected) = &case.probabilities else {
        ensure!(
            answer.error.is_some_and(|error| error.contains("impossible")),
            "not found to be impossible"
        );
        return Ok(());
    };
    let found = answer.probabilities.with_context(|| format!("{:?}", answer.error))?.concat();
    let expected = expected.concat();
    ensure!(answer.exact && found.len() == expected.len(), "not exact");
    for (index, pair) in found.into_iter().zip(expected).enumerate() {
        let agree =
            pair.0.zip(pair.1).map_or(pair.0 == pair.1, |(a, b)| (a - b).abs() <= TOLERANCE);
        ensure!(agree, "cell {index} is {:?}, not {:?}", pair.0, pair.1);
    }
    Ok(())
}
