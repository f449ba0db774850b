//! Times `mineshaft replay` on one thread, from its start to its last line.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use mineshaft_formats::{Content, Format, Replay};
use mineshaft_rules::{Action, Input, KeepClear, Layout, MouseEvent, Recording, Rng, Spec};

use crate::shell;

const FILES: usize = 4_000;
const ROUNDS: usize = 5;
/// With this many for each safe cell, a game has about the 10,000 events of a real one.
const MOVEMENTS: i32 = 24;

pub fn run(real: Option<&Path>) -> Result<()> {
    let binary = shell::build_release()?;
    let folder = tempfile::tempdir()?;
    let mut sets: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    for (seed, format) in (0..20).flat_map(|seed| [(seed, Format::Evf), (seed, Format::Rawvf)]) {
        let path = folder.path().join(format!("{seed}.{}", format.extension()));
        fs::write(&path, mineshaft_formats::write(&made_up_game(seed), format)?)?;
        sets.entry(format!("{format}, generated")).or_default().push(path);
    }
    for entry in real.map(fs::read_dir).transpose()?.into_iter().flatten() {
        let path = entry?.path();
        if let Ok((format, Content::Replay(replay))) =
            mineshaft_formats::read(&fs::read(&path)?, None)
            && replay.recording.layout.spec() == Spec::HARD
        {
            sets.entry(format!("{format}, real")).or_default().push(path.clone());
            sets.entry("All real".into()).or_default().push(path);
        }
    }
    for (name, paths) in sets {
        let mut rates = (0..ROUNDS).map(|_| rate(&binary, &paths)).collect::<Result<Vec<_>>>()?;
        rates.sort_by(f64::total_cmp);
        println!(
            "{name:18} {:3} files {:6.0} Expert replays a second",
            paths.len(),
            rates[ROUNDS / 2]
        );
    }
    Ok(())
}

fn rate(binary: &Path, paths: &[PathBuf]) -> Result<f64> {
    let mut command = Command::new(binary);
    command.args(["replay", "--json", "--threads", "1"]).args(paths.iter().cycle().take(FILES));
    let started = Instant::now();
    ensure!(
        command.stdout(Stdio::null()).stderr(Stdio::null()).status()?.success(),
        "a replay failed"
    );
    Ok(FILES as f64 / started.elapsed().as_secs_f64())
}

fn made_up_game(seed: u64) -> Content {
    let mut rng = Rng::new(seed);
    let layout = Layout::deal(Spec::HARD, KeepClear::Nothing, &mut rng);
    let mut recording = Recording::new(layout.clone());
    for cell in layout.grid().cells().filter(|&cell| !layout.is_mine(cell)) {
        let movements = (0..MOVEMENTS).map(|_| MouseEvent::Move);
        for event in movements.chain([MouseEvent::LeftPress, MouseEvent::LeftRelease]) {
            let [x, y] = [cell.x, cell.y].map(|along| (16 * along + rng.below(16)) as i32);
            recording.inputs.push(Input {
                time: 5 * recording.inputs.len() as u32,
                action: Action::Mouse(event),
                x,
                y,
            });
        }
    }
    Content::Replay(Replay::new(recording))
}
