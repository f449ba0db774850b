//! Runs other programs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed: {status}");
    Ok(())
}

pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    // `cargo run` describes this package in the environment, which would make builds look stale.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            cargo.env_remove(name);
        }
    }
    cargo
}

pub fn npm() -> Command {
    Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
}

pub fn install_node_tools() -> Result<()> {
    if Path::new("node_modules/esbuild").exists() {
        return Ok(());
    }
    // When npm runs this, its own prefix is that of the package being built.
    run(npm().args(["ci", "--include=dev", "--prefix", "."]))
}

pub fn node_tool(name: &str) -> Result<Command> {
    install_node_tools()?;
    let extension = if cfg!(windows) { "cmd" } else { "" };
    Ok(Command::new(Path::new("node_modules/.bin").join(name).with_extension(extension)))
}

/// Builds the release binary and returns its path, wherever the target folder is.
pub fn build_release() -> Result<PathBuf> {
    let output = cargo()
        .args(["build", "--release", "--locked", "--message-format=json-render-diagnostics"])
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "the release build failed");
    let messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let mut programs =
        messages.flatten().filter_map(|message| message["executable"].as_str().map(PathBuf::from));
    programs.next().context("cargo built no program")
}
