//! Project chores.

mod bench;
mod corpus;
mod dist;
mod e2e;
mod fuzz;
mod js;
mod shell;
mod translations;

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
    /// Check the binary against the positions, replays, pictures and puzzles in DIR
    Corpus { dir: PathBuf },
    /// Measure the solver and its peers, replays, and the page in Chromium
    Bench(bench::Args),
    /// Fit the solver's win-chance estimate afresh, and rewrite its weights
    Fit,
    /// Train the screenshot reader's network afresh, and rewrite its weights
    Train {
        /// The folder that holds the fonts in crates/pictures/examples/train/fonts.txt
        #[arg(long, value_name = "DIR", default_value = "/usr/share/fonts")]
        fonts: PathBuf,
    },
    /// Choose the campaign's puzzles afresh, and rewrite them
    Campaign,
    /// Fuzz each reader, and the journey from a save to an export. Needs cargo-fuzz
    Fuzz {
        /// How long each target runs
        #[arg(long, default_value_t = 60)]
        seconds: u32,
        /// Also start from the files in this folder
        #[arg(long, value_name = "DIR")]
        seeds: Option<PathBuf>,
    },
    /// Pack a release into target/dist, with its checksums
    Dist {
        /// What to pack [default: all]
        parts: Vec<dist::Part>,
    },
    /// Build the JavaScript package into bindings/js/dist. Needs Node
    Js,
    /// List the messages that each language lacks, and so shows in English
    Translations,
}

fn main() -> Result<()> {
    let task = Task::parse();
    let caller = std::env::current_dir()?;
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    match task {
        Task::E2e { filter } => e2e::run(filter.as_deref()),
        Task::Corpus { dir } => corpus::run(&caller.join(dir)),
        Task::Bench(args) => bench::run(&args, &caller),
        Task::Fit => {
            let run = "run --release --package mineshaft-solver --features fitting --example fit";
            shell::run(
                shell::cargo().args(run.split(' ')).arg("crates/solver/src/guess/weights.txt"),
            )
        }
        Task::Train { fonts } => {
            let run = "run --release --package mineshaft-pictures --example train";
            let files = [caller.join(fonts), "crates/pictures/src/weights.bin".into()];
            // Otherwise glibc gives its heap back after every step, which doubles the time.
            shell::run(
                shell::cargo().env("MALLOC_TOP_PAD_", "268435456").args(run.split(' ')).args(files),
            )
        }
        Task::Campaign => {
            let run = "run --release --package mineshaft-puzzles --example campaign";
            shell::run(shell::cargo().args(run.split(' ')).arg("crates/puzzles/src/campaign.jsonl"))
        }
        Task::Fuzz { seconds, seeds } => {
            fuzz::run(seconds, seeds.map(|dir| caller.join(dir)).as_deref())
        }
        Task::Dist { parts } => dist::run(&parts),
        Task::Js => js::run(),
        Task::Translations => translations::run(),
    }
}
