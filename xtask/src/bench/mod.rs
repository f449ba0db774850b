//! `cargo xtask bench`.

mod replays;

use std::path::Path;

use anyhow::Result;

use crate::{e2e, shell};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Part {
    Dealing,
    Replays,
    Page,
    Records,
}

pub fn run(only: Option<Part>, real_replays: Option<&Path>) -> Result<()> {
    let wanted = |part| only.is_none_or(|only| only == part);
    if wanted(Part::Dealing) {
        shell::run(shell::cargo().args([
            "bench",
            "--package",
            "mineshaft-solver",
            "--bench",
            "dealing",
        ]))?;
    }
    if wanted(Part::Replays) {
        replays::run(real_replays)?;
    }
    for (part, script) in [(Part::Page, "e2e/bench.js"), (Part::Records, "e2e/bench-records.js")] {
        if wanted(part) {
            shell::run(e2e::node()?.arg(script).args(real_replays))?;
        }
    }
    Ok(())
}
