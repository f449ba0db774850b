//! Builds the page and embeds it, so that the binary is the whole game.

mod icon;
mod languages;
mod site;
mod toolchain;
mod wasm;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};

/// Everything that goes into the page, from the workspace's root.
const INPUTS: &[&str] = &["Cargo.lock", "Cargo.toml", "crates", "web"];

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    let path_in = |name| env::var_os(name).map(PathBuf::from).context("cargo runs this script");
    let package = path_in("CARGO_MANIFEST_DIR")?;
    let out = path_in("OUT_DIR")?;
    let workspace = package.ancestors().nth(2).context("the package lies in web/")?;
    for input in INPUTS {
        println!("cargo::rerun-if-changed={}", workspace.join(input).display());
    }
    let modules = wasm::build(workspace, &shared_target_dir(&out))?;
    site::embed(workspace, modules, &out)
}

/// `target/wasm`, for every profile. It must not be the outer build's, which cargo has locked.
fn shared_target_dir(out: &Path) -> PathBuf {
    let scripts = out.ancestors().find(|folder| folder.ends_with("build"));
    scripts.and_then(|scripts| scripts.ancestors().nth(2)).unwrap_or(out).join("wasm")
}
