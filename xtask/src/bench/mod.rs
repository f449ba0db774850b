//! `cargo xtask bench`.

mod replays;
mod strength;

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::{e2e, shell};

#[derive(clap::Args)]
pub struct Args {
    only: Option<Part>,
    /// Play all the games behind the documented win rates, rather than a fiftieth
    #[arg(long)]
    full: bool,
    /// Also time the Expert replays in this folder
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// Also time the positions in this file whose names have "expert" or "scattered"
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// Win rates, games a second, and two threads against one
    Strength,
    /// Exact odds and dealing beside ms_toollib, which this compiles
    Peers,
    /// Dealing beside sgt-mines, if that is installed
    Dealing,
    /// Dealing and exact odds on each grid
    Grids,
    /// The search for each grid's Easy, Normal and Hard
    Levels,
    Replays,
    /// Games verified a second
    Verify,
    /// How soon the rating settles, and how soon a position is found
    Drills,
    /// The bots' times beside the medal times, and any real replays beside both
    Rivals,
    /// How soon the next position of a Rush shows
    Rush,
    /// How soon a new device has 10,000 games, and 100,000
    Devices,
    /// Simulated runs through the strata
    Descent,
    /// How soon each floor of a run is ready in the page
    Floors,
    Page,
    Records,
    /// Reading a screenshot, natively and in the page
    Pictures,
    /// Solving and making puzzles, natively and in the page
    Puzzles,
    /// The club under load, and its leaderboards
    Club,
}

/// Paths are relative to `caller`.
pub fn run(args: &Args, caller: &Path) -> Result<()> {
    let wanted = |part| args.only.is_none_or(|only| only == part);
    let [replays, positions] =
        [&args.replays, &args.positions].map(|path| Some(caller.join(path.as_ref()?)));
    if wanted(Part::Strength) {
        strength::run(args.full)?;
    }
    if wanted(Part::Peers) {
        let run = "run --release --locked --manifest-path peers/Cargo.toml --target-dir target --";
        shell::run(shell::cargo().args(run.split(' ')).args(positions))?;
    }
    for (part, bench) in
        [(Part::Dealing, "dealing"), (Part::Grids, "grids"), (Part::Levels, "levels")]
    {
        if wanted(part) {
            shell::run(shell::cargo().args([
                "bench",
                "--package=mineshaft-solver",
                "--bench",
                bench,
            ]))?;
        }
    }
    if wanted(Part::Replays) {
        replays::run(replays.as_deref())?;
    }
    for (part, package, bench) in [
        (Part::Verify, "mineshaft-session", "verify"),
        (Part::Descent, "mineshaft-descent", "descent"),
        (Part::Drills, "mineshaft-coach", "drills"),
        (Part::Rivals, "mineshaft-rivals", "rivals"),
        (Part::Club, "mineshaft", "club"),
        (Part::Puzzles, "mineshaft-puzzles", "puzzles"),
    ] {
        if wanted(part) {
            let folder = if part == Part::Rivals { replays.as_ref() } else { None };
            let command = ["bench", "--package", package, "--bench", bench, "--"];
            shell::run(shell::cargo().args(command).args(folder))?;
        }
    }
    for (part, script) in [
        (Part::Floors, "e2e/bench-descent.js"),
        (Part::Rush, "e2e/bench-rush.js"),
        (Part::Page, "e2e/bench.js"),
        (Part::Records, "e2e/bench-records.js"),
        (Part::Devices, "e2e/bench-devices.js"),
        (Part::Pictures, "e2e/bench-pictures.js"),
        (Part::Puzzles, "e2e/bench-puzzles.js"),
    ] {
        if wanted(part) {
            shell::run(e2e::node()?.arg(script).args(&replays))?;
        }
    }
    Ok(())
}
