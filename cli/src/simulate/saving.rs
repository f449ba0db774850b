//! Games as replays. One that EVF cannot hold is written as an export of that one game.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mineshaft_engine::variant::GuessRule;
use mineshaft_formats::{Content, Format, Mode, Replay};
use mineshaft_records::{community, export};
use mineshaft_rules::{Action, GridKind, Input, Recording};

use super::game::{Played, Rules};
use crate::output::printable;

const PREFIX: &str = "game-";
/// A program's real pace would be too fast to watch.
const MS_FOR_A_DIG: u32 = 200;

/// Two runs must not mix in one folder.
pub fn prepare(folder: &Path) -> Result<()> {
    let prepare = || {
        fs::create_dir_all(folder)?;
        let mut names = fs::read_dir(folder)?.flatten().map(|entry| entry.file_name());
        let is_free = !names.any(|name| name.as_encoded_bytes().starts_with(PREFIX.as_bytes()));
        ensure!(is_free, "it already holds saved games; choose another folder");
        Ok(())
    };
    prepare().with_context(|| format!("cannot save to {}", printable(folder)))
}

pub fn save(
    folder: &Path,
    [number, last]: [u64; 2],
    played: &Played,
    player: &str,
    rules: Rules,
) -> Result<()> {
    let mut replay = Replay::new(recording(played));
    replay.player = player.into();
    replay.program = "Mineshaft".into();
    replay.assisted = true;
    replay.mode = match rules.guesses {
        GuessRule::Chance if rules.no_guess => Mode::NoGuess,
        GuessRule::Chance => Mode::Classic,
        GuessRule::Mercy => Mode::Mercy,
        GuessRule::Strict => Mode::Strict,
    };
    let name = format!("{PREFIX}{number:0digits$}", digits = last.ilog10() as usize + 1);
    let (name, bytes) =
        match mineshaft_formats::write(&Content::Replay(replay.clone()), Format::Evf) {
            Ok(bytes) => (name + ".evf", bytes),
            Err(_) => (name.clone() + ".jsonl", as_export(replay, &name).into()),
        };
    let path = folder.join(name);
    File::create_new(&path)
        .and_then(|mut file| file.write_all(&bytes))
        .with_context(|| format!("cannot write {}", printable(&path)))
}

fn recording(Played { game, digs }: &Played) -> Recording {
    let mut recording = Recording::new(game.layout().clone());
    let size = Recording::CELL_SIZE;
    for (index, cell) in (0..).zip(digs) {
        let shift = if game.grid().kind() == GridKind::Hex { cell.y % 2 * size / 2 } else { 0 };
        let [x, y] = [cell.x * size + shift, cell.y * size].map(|edge| (edge + size / 2) as i32);
        recording.inputs.push(Input { time: index * MS_FOR_A_DIG, action: Action::Open, x, y });
    }
    recording
}

fn as_export(replay: Replay, name: &str) -> String {
    let identity = format!("{:?}", replay.recording);
    let now = std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64);
    let file =
        community::File { name, bytes: identity.as_bytes(), modified: now, to_utc: &|date| date };
    export::of_one(&community::log(replay, &file))
}
