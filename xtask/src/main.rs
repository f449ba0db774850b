//! Project chores.

mod bench;
mod corpus;
mod dist;
mod e2e;
mod shell;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the browser tests. Needs Node and Chromium
    E2e {
        /// Run only the tests whose names match this pattern
        filter: Option<String>,
    },
    /// Check the binary against the positions in DIR/positions.jsonl
    Corpus { dir: PathBuf },
    /// Measure no-guess dealing, beside sgt-mines if that is installed, and the page in Chromium
    Bench { only: Option<bench::Part> },
    /// Pack the binary and the static site into target/dist
    Dist,
}

fn main() -> Result<()> {
    let task = Task::parse();
    let caller = std::env::current_dir()?;
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    match task {
        Task::E2e { filter } => e2e::run(filter.as_deref()),
        Task::Corpus { dir } => corpus::run(&caller.join(dir)),
        Task::Bench { only } => bench::run(only),
        Task::Dist => dist::run(),
    }
}
