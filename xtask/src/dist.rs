//! `cargo xtask dist`: packs a release into `target/dist`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fmt::Write;
use std::fs::{self, File};
use std::io;
use std::path::{self, Path};
use std::process::{Command, Stdio};

use anyhow::Result;
use clap::ValueEnum;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::shell;

const DIST: &str = "target/dist";
const SITE: &str = "target/dist/site";
const RELEASE: &str = concat!("mineshaft-", env!("CARGO_PKG_VERSION"));

#[derive(Clone, Copy, ValueEnum)]
pub enum Part {
    /// The binary with the site and the docs, and a zip of the site alone
    Game,
    /// The Python package. Needs Python with pip
    Wheel,
    /// The JavaScript package. Needs Node
    Npm,
}

pub fn run(parts: &[Part]) -> Result<()> {
    // The checksums must not vouch for the files of an earlier version.
    if Path::new(DIST).exists() {
        fs::remove_dir_all(DIST)?;
    }
    fs::create_dir_all(DIST)?;
    for part in if parts.is_empty() { Part::value_variants() } else { parts } {
        match part {
            Part::Game => pack_game()?,
            Part::Wheel => pack_wheel()?,
            Part::Npm => pack_npm()?,
        }
    }
    write_checksums()
}

fn pack_game() -> Result<()> {
    let binary = shell::build_release()?;
    shell::run(Command::new(&binary).args(["export", SITE]).stdout(Stdio::null()))?;
    archive_binary(&binary)?;
    zip_site()
}

fn archive_binary(binary: &Path) -> Result<()> {
    let name = format!("{RELEASE}-{ARCH}-{OS}");
    let top = Path::new(&name);
    let file = File::create(format!("{DIST}/{name}.tar.gz"))?;
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_path_with_name(binary, top.join(format!("mineshaft{EXE_SUFFIX}")))?;
    archive.append_dir_all(top.join("site"), SITE)?;
    archive.append_dir_all(top.join("docs"), "docs")?;
    for file in ["README.md", "CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT"] {
        archive.append_path_with_name(file, top.join(file))?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}

/// Hosts that take a zip look for `index.html` at its root.
fn zip_site() -> Result<()> {
    let mut zip = ZipWriter::new(File::create(format!("{DIST}/{RELEASE}-site.zip"))?);
    for entry in WalkDir::new(SITE).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            zip.start_file_from_path(path.strip_prefix(SITE)?, SimpleFileOptions::default())?;
            io::copy(&mut File::open(path)?, &mut zip)?;
        }
    }
    zip.finish()?;
    Ok(())
}

fn pack_wheel() -> Result<()> {
    let mut python = Command::new(if cfg!(windows) { "python" } else { "python3" });
    python.env("CARGO_TARGET_DIR", path::absolute("target/python")?);
    // Without this the wheel has a tag that package indexes refuse.
    python.env("MATURIN_PEP517_ARGS", "--compatibility pypi");
    python.args(["-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", DIST]);
    shell::run(python.arg("./bindings/python"))
}

fn pack_npm() -> Result<()> {
    let options = ["pack", "--silent", "--pack-destination", DIST, "./bindings/js"];
    shell::run(shell::npm().args(options).stdout(Stdio::null()))
}

/// In the form that `sha256sum --check` reads.
fn write_checksums() -> Result<()> {
    let mut lines = String::new();
    for entry in WalkDir::new(DIST).max_depth(1).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            for byte in Sha256::digest(fs::read(entry.path())?) {
                write!(lines, "{byte:02x}")?;
            }
            writeln!(lines, "  {}", entry.file_name().display())?;
            println!("{}", entry.path().display());
        }
    }
    Ok(fs::write(format!("{DIST}/SHA256SUMS"), lines)?)
}
