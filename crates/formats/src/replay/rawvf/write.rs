use std::fmt::Write;

use mineshaft_rules::{Action, MouseEvent, Recording, Spec, Status};

use super::NAMES;
use crate::error::Result;
use crate::messages::Messages;
use crate::replay::plain::{self, Dialect};
use crate::replay::{PROGRAM, VERSION};
use crate::{Error, MAX_BYTES, Mode, Replay, name, text};

const CELL: i32 = Recording::CELL_SIZE as i32;

pub fn write(replay: &Replay) -> Result<Vec<u8>> {
    let dialect = Dialect { cell_size: Recording::CELL_SIZE, question_marks: true };
    let recording = plain::rewrite(&replay.recording, dialect)?;
    let mut playback = recording.play();
    playback.finish();
    let figures = playback.figures();
    let start = playback.started().unwrap_or(0);
    let layout = &recording.layout;
    let spec = figures.spec;

    let mut file = String::new();
    let mut field = |key: &str, value: &dyn std::fmt::Display| file += &format!("{key}: {value}\n");
    let switch = |on: bool| if on { "On" } else { "Off" };
    field("RawVF_Version", &"Rev6");
    field("Program", &PROGRAM);
    field("Version", &VERSION);
    field("Player", &name::clean(&replay.player));
    replay.date.inspect(|date| field("Timestamp", date));
    field("Level", &level(spec));
    field("Width", &spec.grid().width());
    field("Height", &spec.grid().height());
    field("Mines", &spec.mines());
    field("Marks", &switch(recording.question_marks));
    let (mode, guesses) = match replay.mode {
        Mode::Classic | Mode::NoGuess => ("Classic", None),
        Mode::KnownBoard => ("UPK", None),
        Mode::Mercy => ("Lucky", Some("Mercy")),
        Mode::Strict => ("Lucky", Some("Strict")),
    };
    field("Mode", &mode);
    guesses.into_iter().for_each(|rule| field("Guesses", &rule));
    field("NoGuess", &switch(replay.mode == Mode::NoGuess));
    field("Assisted", &switch(replay.assisted));
    field("Time", &seconds(figures.time.into()));
    field("BBBV", &figures.bbbv);
    if figures.status.is_over() {
        field("Status", &if figures.status == Status::Won { "won" } else { "lost" });
    }
    file += "Board:\n";
    file += &text::draw(spec.grid(), |cell| if layout.is_mine(cell) { '*' } else { '0' });
    file += "Events:\n";

    let right_click = [MouseEvent::RightPress, MouseEvent::RightRelease].map(Action::Mouse);
    for input in &recording.inputs {
        let time = seconds(i64::from(input.time) - i64::from(start));
        let x = input.x;
        let y = input.y;
        let actions =
            if input.action == Action::EarlyFlag { &right_click[..] } else { &[input.action] };
        for (name, _) in
            actions.iter().filter_map(|action| NAMES.iter().find(|named| named.1 == *action))
        {
            let _ = writeln!(file, "{time} {name} {} {} ({x} {y})", x / CELL + 1, y / CELL + 1);
        }
        if file.len() > MAX_BYTES {
            return Err(Error::new(|lang| lang.file_would_be_too_large(MAX_BYTES >> 20)));
        }
    }
    Ok(file.into())
}

fn level(spec: Spec) -> &'static str {
    match spec {
        Spec::TOURNAMENT => "Beginner",
        Spec::NORMAL => "Intermediate",
        Spec::HARD => "Expert",
        _ => "Custom",
    }
}

fn seconds(time: i64) -> String {
    format!("{}{}.{:03}", if time < 0 { "-" } else { "" }, time.abs() / 1000, time.abs() % 1000)
}
