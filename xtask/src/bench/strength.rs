//! Win rates and speed of `mineshaft simulate`.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::shell;

/// No fit and no tuning may use this seed.
const SEED: &str = "20261229";

/// A board, the first click, the strength, and the games of a full run.
const RUNS: [(&str, &str, &str, u64); 5] = [
    ("expert", "safe", "best", 2_000_000),
    ("expert", "opening", "best", 300_000),
    ("beginner", "safe", "best", 10_000_000),
    ("intermediate", "safe", "best", 400_000),
    ("expert", "safe", "fast", 400_000),
];
/// A quick run plays this share of the games.
const QUICK: u64 = 50;
/// How often two threads are compared with one.
const ROUNDS: usize = 15;

#[derive(Deserialize)]
struct Report {
    games: u64,
    wins: u64,
    interval: [f64; 2],
    seconds: f64,
    threads: u64,
}

pub fn run(full: bool) -> Result<()> {
    let binary = shell::build_release()?;
    println!(
        "{:<28}{:>10}{:>9}{:>18}{:>16}",
        "simulate", "games", "won", "95% interval", "games/thread-s"
    );
    for (board, first_click, strength, games) in RUNS {
        let games = if full { games } else { games / QUICK };
        let report = simulate(
            &binary,
            games,
            &[board, "--first-click", first_click, "--strength", strength],
        )?;
        let what = format!("{board}, {first_click}, {strength}");
        let [low, high] = report.interval.map(|rate| rate * 100.0);
        let won = report.wins as f64 / games as f64 * 100.0;
        let speed = speed(&report) / report.threads as f64;
        println!("{what:<28}{games:>10}{won:>8.3}%{low:>10.3}-{high:.3}%{speed:>16.0}");
    }
    compare_threads(&binary)
}

/// Two processes share nothing, so they show how much the machine's second core can give.
fn compare_threads(binary: &Path) -> Result<()> {
    let play = |threads| simulate(binary, 2_000, &["expert", "--threads", threads]);
    let mut threads = Vec::new();
    let mut processes = Vec::new();
    // Turn and turn about, as the machine's speed drifts.
    for _ in 0..ROUNDS {
        let one = play("1")?;
        let two = play("2")?;
        ensure!(one.wins == two.wins, "one thread and two won different games");
        let (first, second) = std::thread::scope(|scope| {
            let other = scope.spawn(|| play("1"));
            (play("1"), other.join().expect("running a command does not panic"))
        });
        threads.push(speed(&two) / speed(&one));
        processes.push((speed(&first?) + speed(&second?)) / speed(&one));
    }
    for (what, mut gains) in [("threads", threads), ("processes", processes)] {
        gains.sort_by(f64::total_cmp);
        let [least, median, most] = [0, ROUNDS / 2, ROUNDS - 1].map(|rank| gains[rank]);
        println!(
            "two {what} against one: {median:.2} times in the median, from {least:.2} to {most:.2}"
        );
    }
    Ok(())
}

fn speed(report: &Report) -> f64 {
    report.games as f64 / report.seconds
}

fn simulate(binary: &Path, games: u64, args: &[&str]) -> Result<Report> {
    let mut command = Command::new(binary);
    command.args(["simulate", "--json", "--seed", SEED, "--games", &games.to_string()]).args(args);
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "simulate failed");
    Ok(serde_json::from_slice(&output.stdout)?)
}
