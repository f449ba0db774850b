//! `cargo xtask corpus`.

mod pictures;
mod positions;
mod puzzles;
mod replays;

use std::path::Path;

use anyhow::Result;

use crate::shell;

pub fn run(dir: &Path) -> Result<()> {
    let binary = shell::build_release()?;
    let positions = |file| positions::run(&binary, &dir.join(file));
    positions("positions.jsonl")
        .and(positions("grids.jsonl"))
        .and(pictures::run(&binary, &dir.join("pictures")))
        .and(puzzles::run(&binary, dir))
        .and(replays::run(&binary, &dir.join("replays")))
}
