//! `cargo xtask dist`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::shell;

pub fn run() -> Result<()> {
    let binary = shell::build_release()?;
    let name = format!("mineshaft-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let dist = Path::new("target/dist");
    let top = Path::new(&name);
    let site = dist.join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    shell::run(Command::new(&binary).arg("export").arg(&site).stdout(Stdio::null()))?;

    let path = dist.join(format!("{name}.tar.gz"));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_path_with_name(&binary, top.join(format!("mineshaft{EXE_SUFFIX}")))?;
    archive.append_dir_all(top.join("site"), &site)?;
    archive.append_dir_all(top.join("docs"), "docs")?;
    for file in ["README.md", "LICENSE-APACHE", "LICENSE-MIT"] {
        archive.append_path_with_name(file, top.join(file))?;
    }
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}
