//! Checks `analyze` against screenshots whose cells are known.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    file: String,
    /// A `?` may be read as anything.
    rows: Vec<String>,
    cropped: bool,
}

#[derive(Deserialize)]
struct Answer {
    #[serde(default)]
    rows: Vec<String>,
    #[serde(default)]
    cut: Vec<String>,
    #[serde(default)]
    doubtful: Vec<[u32; 2]>,
}

pub fn run(binary: &Path, folder: &Path) -> Result<()> {
    let path = folder.join("truth.jsonl");
    let cases =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut misread = 0;
    let mut whole = Vec::new();
    for case in serde_json::Deserializer::from_str(&cases).into_iter::<Case>() {
        let case = case?;
        let output = Command::new(binary)
            .args(["analyze", "--json"])
            .arg(folder.join(&case.file))
            .output()?;
        let answer: Answer = serde_json::from_slice(&output.stdout)?;
        ensure!(!case.cropped || !answer.cut.is_empty(), "{}: its cut side was missed", case.file);
        if fits(&answer.rows, &case.rows) {
            whole.push((case, answer));
        } else {
            misread += 1;
            println!("{}: read as {:?}", case.file, answer.rows);
        }
    }
    let cells: usize = whole.iter().map(|(case, _)| case.rows.concat().len()).sum();
    let doubtful: usize = whole.iter().map(|(_, answer)| answer.doubtful.len()).sum();
    let uncropped = Vec::from_iter(whole.iter().filter(|(case, _)| !case.cropped));
    let uncut = uncropped.iter().filter(|(_, answer)| answer.cut.is_empty()).count();
    println!("{doubtful} of {cells} cells were doubtful.");
    println!("{uncut} of {} whole boards had no cut side.", uncropped.len());
    println!("pictures: {} read whole, {misread} misread", whole.len());
    ensure!(misread <= 1 && !whole.is_empty(), "the corpus check failed");
    Ok(())
}

fn fits(read: &[String], truth: &[String]) -> bool {
    let row_fits = |(read, truth): (&String, &String)| {
        read.len() == truth.len()
            && read.chars().zip(truth.chars()).all(|(read, truth)| [read, '?'].contains(&truth))
    };
    read.len() == truth.len() && read.iter().zip(truth).all(row_fits)
}
