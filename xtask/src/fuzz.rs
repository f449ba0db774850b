//! `cargo xtask fuzz`.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::shell;

#[path = "../../crates/formats/tests/formats/samples.rs"]
mod samples;

const TEXTS: [(&str, &str); 5] = [
    ("rawvf", samples::RAWVF),
    ("board", "rows: 1\ncolumns: 2\nmines: 1\n[real]\n1*\n[view]\n1F\n"),
    ("mine", "2x1x1\n1H\n"),
    ("link", "?b=32&m=40"),
    ("mbf", "\x03\x02\x00\x01\x02\x00"),
];

pub fn run(seconds: u32, more_seeds: Option<&Path>) -> Result<()> {
    // One run for each reader, from its own samples, so that none is starved by the others.
    let mut seeds = samples::all(b"name");
    seeds.extend(TEXTS.map(|(kind, text)| (kind, text.into())));
    let game = samples::evf(3, b"name");
    let entry = [b"a\0", &(game.len() as u32).to_be_bytes()[..], &game].concat();
    seeds.push(("series", [&[0; 3][..], &entry, &entry].concat()));
    let stored = Path::new("web/session/tests/stored");
    for (name, file) in [
        ("save 1", "saves-v1.json"),
        ("save played", "played-v1/local-storage.json"),
        ("save 2", "saves-v2.json"),
    ] {
        let items: serde_json::Map<_, _> = serde_json::from_slice(&fs::read(stored.join(file))?)?;
        let items = items
            .iter()
            .map(|(key, value)| format!("{key}\t{}\0", value.as_str().unwrap_or_default()));
        seeds.push((name, items.collect::<String>().into()));
    }
    seeds.push(("export 1", fs::read(stored.join("played-v1/export.jsonl"))?));
    seeds.push(("export 2", fs::read(stored.join("export-v2.jsonl"))?));
    seeds.push(("journey", (0..=255).collect()));

    let mut kinds: Vec<&str> =
        seeds.iter().filter_map(|(name, _)| name.split(' ').next()).collect();
    kinds.dedup();
    for kind in kinds {
        let corpus = Path::new("fuzz/corpus").join(kind);
        fs::create_dir_all(&corpus)?;
        for (name, bytes) in seeds.iter().filter(|(name, _)| name.starts_with(kind)) {
            fs::write(corpus.join(name), bytes)?;
        }
        let mut extra = Vec::new();
        for entry in more_seeds.map(fs::read_dir).transpose()?.into_iter().flatten() {
            let path = entry?.path();
            extra.extend(
                path.extension()
                    .is_some_and(|found| found == kind)
                    .then(|| path.display().to_string()),
            );
        }
        println!("Fuzzing {kind}");
        let target = if matches!(kind, "save" | "export" | "journey") { kind } else { "file" };
        // The crates forbid unsafe code, so no sanitizer is needed, and stable Rust will do.
        let mut fuzz = shell::cargo();
        fuzz.args(["fuzz", "run", "--sanitizer", "none", target]).arg(corpus).arg("--");
        fuzz.args([
            "-max_len=16000",
            "-timeout=10",
            "-malloc_limit_mb=256",
            "-verbosity=0",
            "-print_final_stats=1",
        ]);
        fuzz.arg(format!("-max_total_time={seconds}"));
        fuzz.args((!extra.is_empty()).then(|| format!("-seed_inputs={}", extra.join(","))));
        shell::run(&mut fuzz)?;
    }
    Ok(())
}
