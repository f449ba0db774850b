//! Compiles the page's crates with a nested cargo, and binds them for the browser.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::references::References;
use crate::shrink::{self, without_layout};
use crate::site::File;
use crate::toolchain::{self, TARGET};
use crate::{order, unused};

const PROFILE: &str = "web";

/// What the outer build sets for its own target, or for clippy.
const OUTER_VARIABLES: &[&str] =
    &["CARGO_BUILD_TARGET", "CLIPPY_ARGS", "RUSTC_WORKSPACE_WRAPPER", "RUSTFLAGS", "RUSTC_WRAPPER"];

/// The crates in `web/bundles`. Each gives its name to its files on the site.
const BUNDLES: [&str; 4] = ["first", "full", "worker", "files"];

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
        .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128\x1f-Clink-arg=--emit-relocs")
        .stdout(Stdio::null());
    for variable in OUTER_VARIABLES {
        cargo.env_remove(variable);
    }
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the page did not compile");

    let mut files = Vec::new();
    for name in BUNDLES {
        let compiled =
            target_dir.join(TARGET).join(PROFILE).join(format!("mineshaft_bundle_{name}.wasm"));
        let references = References::read(&std::fs::read(&compiled)?)?;
        let mut bindings = Bindgen::new()
            .input_path(compiled)
            .out_name(name)
            .web(true)?
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        let mut script = without_layout(bindings.js());
        // Each import's name ends in a hash, which does not compress and is sent twice.
        for (number, import) in bindings.wasm_mut().imports.iter_mut().enumerate() {
            let key = format!("\n{}: ", import.name);
            if script.contains(&key) {
                import.name = format!("i{number}");
                script = script.replace(&key, &format!("\n{}: ", import.name));
            }
        }
        let module = bindings.wasm_mut();
        if name == "first" {
            // It never shows serde's errors, whose wording needs the tables for fractions and Unicode.
            shrink::silence_formatting(module, "Unexpected");
        }
        shrink::drop_panic_calls(module);
        unused::drop_unused(module, &references);
        for section in ["linking", "reloc.CODE", "reloc.DATA"] {
            module.customs.remove_raw(section);
        }
        let wasm = module.emit_wasm();
        // Ordering takes seconds, and only this module keeps a player waiting.
        let wasm = if name == "first" { order::by_likeness(&wasm)? } else { wasm };
        files.push((format!("{name}.js"), script.into()));
        files.push((format!("{name}_bg.wasm"), wasm));
    }
    Ok(files)
}
