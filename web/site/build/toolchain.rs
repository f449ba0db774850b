//! Finds, or installs, a compiler that can target WebAssembly.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, bail};

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";

pub struct Toolchain {
    pub cargo: PathBuf,
    pub rustc: PathBuf,
}

/// `fallback_cache` is used where the user has no cache folder.
pub fn find(fallback_cache: &Path) -> Result<Toolchain> {
    let tool = |variable, name: &str| env::var_os(variable).unwrap_or_else(|| name.into()).into();
    let own = Toolchain { cargo: tool("CARGO", "cargo"), rustc: tool("RUSTC", "rustc") };
    let prefix =
        cache_folder().unwrap_or_else(|| fallback_cache.into()).join(format!("rust-{CONDA_RUST}"));
    let programs = prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" });
    let conda = Toolchain { cargo: programs.join("cargo"), rustc: programs.join("rustc") };
    if own.has_target() {
        return Ok(own);
    }

    let online = !env::var("CARGO_NET_OFFLINE").is_ok_and(|offline| offline == "true");
    if online
        && succeeds(Command::new("rustup").args(["target", "add", TARGET]))
        && own.has_target()
    {
        println!("cargo::warning=ran `rustup target add {TARGET}`, which the game needs");
        return Ok(own);
    }
    if conda.has_target() {
        return Ok(conda);
    }
    if online && install_with_micromamba(&prefix) && conda.has_target() {
        println!(
            "cargo::warning=installed Rust {CONDA_RUST} for {TARGET} into {}",
            prefix.display()
        );
        return Ok(conda);
    }
    let cause = if online {
        "it could not be installed"
    } else {
        "CARGO_NET_OFFLINE forbids installing it"
    };
    bail!(
        "Rust's {TARGET} target is missing, and {cause}. Run:\n\n    rustup target add {TARGET}\n"
    )
}

impl Toolchain {
    fn has_target(&self) -> bool {
        let query = Command::new(&self.rustc)
            .args(["--print", "target-libdir", "--target", TARGET])
            .output();
        query.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
    }
}

fn install_with_micromamba(prefix: &Path) -> bool {
    succeeds(
        Command::new("micromamba")
            .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"])
            .arg("--prefix")
            .arg(prefix)
            .args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")]),
    )
}

fn cache_folder() -> Option<PathBuf> {
    let named = |variable| env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from);
    let cache = named("XDG_CACHE_HOME").or_else(|| named("LOCALAPPDATA"));
    Some(cache.or_else(|| Some(named("HOME")?.join(".cache")))?.join("mineshaft"))
}

/// A build script's standard output belongs to cargo, so the command gets none.
fn succeeds(command: &mut Command) -> bool {
    command.stdin(Stdio::null()).stdout(Stdio::null()).status().is_ok_and(|status| status.success())
}
