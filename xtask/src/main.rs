//! Project chores.

mod dist;
mod e2e;
mod shell;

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
    /// Pack the binary and the static site into target/dist
    Dist,
}

fn main() -> Result<()> {
    let task = Task::parse();
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    match task {
        Task::E2e { filter } => e2e::run(filter.as_deref()),
        Task::Dist => dist::run(),
    }
}
