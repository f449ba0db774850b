//! `cargo xtask corpus`.

mod positions;
mod replays;

use std::path::Path;

use anyhow::Result;

use crate::shell;

pub fn run(dir: &Path) -> Result<()> {
    let binary = shell::build_release()?;
    positions::run(&binary, dir).and(replays::run(&binary, &dir.join("replays")))
}
