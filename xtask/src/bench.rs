//! `cargo xtask bench`.

use anyhow::Result;

use crate::{e2e, shell};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Part {
    Dealing,
    Page,
}

pub fn run(only: Option<Part>) -> Result<()> {
    if only != Some(Part::Page) {
        shell::run(shell::cargo().args([
            "bench",
            "--package",
            "mineshaft-solver",
            "--bench",
            "dealing",
        ]))?;
    }
    if only != Some(Part::Dealing) {
        shell::run(e2e::node()?.arg("e2e/bench.js"))?;
    }
    Ok(())
}
