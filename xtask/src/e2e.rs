//! `cargo xtask e2e`.

use std::fs;
use std::process::Command;

use anyhow::Result;

use crate::shell;

pub fn run(filter: Option<&str>) -> Result<()> {
    let mut node = node()?;
    node.args(["--test", "--test-concurrency=1", "--test-reporter=spec"]);
    node.args(filter.map(|filter| format!("--test-name-pattern={filter}")));
    for entry in fs::read_dir("e2e")? {
        let path = entry?.path();
        if path.to_string_lossy().ends_with(".test.js") {
            node.arg(path);
        }
    }
    shell::run(&mut node)
}

/// Node, with its packages installed and `MINESHAFT` naming a fresh release binary.
pub fn node() -> Result<Command> {
    shell::install_node_tools()?;
    let mut node = Command::new("node");
    node.env("MINESHAFT", shell::build_release()?);
    Ok(node)
}
