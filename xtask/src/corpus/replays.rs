//! Checks `replay` against real files with known figures, and again after `convert`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};

type Figures = Map<String, Value>;

pub fn run(binary: &Path, dir: &Path) -> Result<()> {
    let path = dir.join("expected.jsonl");
    let cases =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let scratch = tempfile::tempdir()?;
    let mut passed = 0;
    let mut failed = 0;
    for case in serde_json::Deserializer::from_str(&cases).into_iter::<Figures>() {
        let mut expected = case?;
        let name = expected.remove("file").context("a line has no file")?;
        let name = name.as_str().context("a file has no name")?;
        expected.remove("source");
        match check(binary, &dir.join(name), expected, scratch.path()) {
            Ok(()) => passed += 1,
            Err(fault) => {
                failed += 1;
                println!("{name}: {fault:#}");
            }
        }
    }
    println!("replays: {passed} passed, {failed} failed");
    ensure!(failed == 0 && passed > 0, "the corpus check failed");
    Ok(())
}

fn check(binary: &Path, file: &Path, mut expected: Figures, scratch: &Path) -> Result<()> {
    let original = replay(binary, file)?;
    // A null is a figure that other readers disagree on. Copies must still agree with the original.
    expected.insert("player".into(), Value::Null);
    for (key, value) in expected.iter_mut().filter(|(_, value)| value.is_null()) {
        *value = original.get(key).cloned().with_context(|| format!("no {key}"))?;
    }
    compare(&original, &expected)?;
    for copy in ["copy.evf", "copy.rawvf"] {
        let status = Command::new(binary)
            .args(["convert", "--force"])
            .arg(file)
            .arg(scratch.join(copy))
            .status()?;
        ensure!(status.success(), "cannot be written as {copy}");
        compare(&replay(binary, &scratch.join(copy))?, &expected).context(copy)?;
    }
    Ok(())
}

fn replay(binary: &Path, file: &Path) -> Result<Figures> {
    let output = Command::new(binary).args(["replay", "--json"]).arg(file).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(serde_json::from_slice(&output.stdout)?)
}

fn compare(found: &Figures, expected: &Figures) -> Result<()> {
    for (key, value) in expected {
        ensure!(found.get(key) == Some(value), "{key} is {:?}, not {value}", found.get(key));
    }
    Ok(())
}
