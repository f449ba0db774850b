//! `cargo xtask js`: builds the JavaScript package into `bindings/js/dist`.

#[path = "../../web/site/build/toolchain.rs"]
mod toolchain;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use wasm_bindgen_cli_support::Bindgen;

use self::toolchain::TARGET;
use crate::shell;

const PROFILE: &str = "web";
/// Each format of esbuild's, and its file.
const FORMS: [(&str, &str); 3] =
    [("esm", "mineshaft.js"), ("cjs", "mineshaft.cjs"), ("iife", "mineshaft.global.js")];

pub fn run() -> Result<()> {
    let target = Path::new("target/js");
    let package = Path::new("bindings/js");
    let tools = toolchain::find(target)?;
    let build = package.join("build");
    let dist = package.join("dist");
    // Unlike the page, the package is built for the solver's speed.
    let speed = format!("--config=profile.{PROFILE}.package.mineshaft-solver.opt-level=3");
    shell::run(
        Command::new(tools.cargo)
            .args([
                "build",
                "--locked",
                "--package=mineshaft-js",
                "--target",
                TARGET,
                "--profile",
                PROFILE,
                &speed,
            ])
            .arg("--target-dir")
            .arg(target)
            .env("RUSTC", tools.rustc)
            .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128"),
    )?;
    Bindgen::new()
        .input_path(target.join(TARGET).join(PROFILE).join("mineshaft_js.wasm"))
        .out_name("native")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(&build)?;
    let encoded = STANDARD.encode(fs::read(build.join("native_bg.wasm"))?);
    fs::write(build.join("native.wasm.js"), format!("export default \"{encoded}\";\n"))?;
    fs::write(
        build.join("native.wasm.d.ts"),
        "declare const wasm: string;\nexport default wasm;\n",
    )?;
    for (format, name) in FORMS {
        let mut esbuild = shell::node_tool("esbuild")?;
        esbuild.arg(package.join("src/index.js")).args([
            "--bundle",
            "--log-level=warning",
            "--target=es2020",
        ]);
        esbuild
            .arg(format!("--format={format}"))
            .arg(format!("--outfile={}", dist.join(name).display()));
        shell::run(esbuild.args((format == "iife").then_some("--global-name=mineshaft")))?;
    }
    shell::run(shell::node_tool("tsc")?.arg("--project").arg(package))?;
    fs::copy(dist.join("index.d.ts"), dist.join("index.d.cts"))?;
    Ok(())
}
