//! Compiles the page's crates with a nested cargo, and binds them for the browser.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use wasm_bindgen_cli_support::Bindgen;

use crate::site::File;
use crate::toolchain::{self, TARGET};

const PROFILE: &str = "web";

/// What the outer build sets for its own target, or for clippy.
const OUTER_VARIABLES: &[&str] =
    &["CARGO_BUILD_TARGET", "CLIPPY_ARGS", "RUSTC_WORKSPACE_WRAPPER", "RUSTFLAGS", "RUSTC_WRAPPER"];

/// The crates in `web/bundles`. Each gives its name to its files on the site.
const BUNDLES: [&str; 6] = ["first", "full", "worker", "files", "pictures", "puzzles"];

pub fn build(workspace: &Path, target_dir: &Path) -> Result<Vec<File>> {
    let toolchain = toolchain::find(target_dir)?;
    let mut cargo = Command::new(&toolchain.cargo);
    cargo
        .current_dir(workspace)
        .args(["build", "--locked", "--target", TARGET, "--profile", PROFILE])
        .args(BUNDLES.map(|name| format!("--package=mineshaft-bundle-{name}")))
        .arg("--target-dir")
        .arg(target_dir)
        .env("CARGO_BUILD_BUILD_DIR", target_dir)
        .env("RUSTC", &toolchain.rustc)
        .env("CARGO_ENCODED_RUSTFLAGS", flags())
        .stdout(Stdio::null());
    for variable in OUTER_VARIABLES {
        cargo.env_remove(variable);
    }
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the page did not compile");

    let compiled = target_dir.join(TARGET).join(PROFILE);
    let bound: Result<Vec<_>> = BUNDLES.par_iter().map(|name| bind(&compiled, name)).collect();
    Ok(bound?.into_iter().flatten().collect())
}

fn bind(compiled: &Path, name: &str) -> Result<[File; 2]> {
    let mut bindings = Bindgen::new()
        .input_path(compiled.join(format!("mineshaft_bundle_{name}.wasm")))
        .out_name(name)
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    Ok([
        (format!("{name}.js"), bindings.js().into()),
        (format!("{name}_bg.wasm"), bindings.wasm_mut().emit_wasm()),
    ])
}

/// A panic's place names its file, and the page is not to tell where it was built.
fn flags() -> String {
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    if let Ok(home) = env::var("CARGO_HOME") {
        flags.push(format!("--remap-path-prefix={home}="));
    }
    flags.join("\x1f")
}
