use mineshaft_rules::{Action, Input, Layout, Recording, Status};

use super::{EARLY_FLAG, END, FAIR, NO_FLAGS, OFFICIAL, PAUSE, WON};
use crate::bytes::small_board;
use crate::error::Result;
use crate::replay::plain::{self, Dialect};
use crate::replay::{MOUSE_CODES, PROGRAM, VERSION};
use crate::{Mode, Replay, name};

/// Version 3 is the more widely read, but its times have 24 bits.
const LONGEST_IN_3: u32 = 0xff_ffff;
/// A step across a board of larger cells would not fit version 4.
const MAX_CELL_SIZE: u32 = 128;

pub fn write(replay: &Replay) -> Result<Vec<u8>> {
    let (width, height, mines) = small_board(&replay.recording.layout)?;
    let cell_size = replay.recording.cell_size.clamp(Recording::CELL_SIZE, MAX_CELL_SIZE);
    let recording =
        plain::rewrite(&replay.recording, Dialect { cell_size, question_marks: false })?;
    let figures = recording.figures();
    let length = recording.inputs.last().map_or(0, |last| last.time);
    let version = if length <= LONGEST_IN_3 { 3 } else { 4 };

    let won = figures.status == Status::Won;
    let fair = !replay.assisted;
    let official = won && fair && replay.mode == Mode::Classic;
    let bits = [(won, WON), (official, OFFICIAL), (fair, FAIR), (!figures.flagged, NO_FLAGS)];
    let summary = bits.into_iter().filter(|(set, _)| *set).map(|(_, bit)| bit).sum();
    let mode: u16 = match replay.mode {
        Mode::Classic => 0,
        Mode::KnownBoard => 1,
        Mode::NoGuess => 5,
        Mode::Strict => 7,
        Mode::Mercy => 8,
    };
    let mut file = vec![version, summary, 0, height, width];
    file.extend(mines.to_be_bytes());
    file.push(cell_size as u8);
    file.extend(mode.to_be_bytes());
    file.extend((figures.bbbv as u16).to_be_bytes());
    file.extend(&figures.time.to_be_bytes()[usize::from(version == 3)..]);

    let program = format!("{PROGRAM} {VERSION}");
    let player = name::clean(&replay.player);
    let start = replay.date.map_or(0, |date| date.unix_ms() * 1000);
    let end = if start == 0 { 0 } else { start + i64::from(figures.time) * 1000 };
    if version == 3 {
        file.extend(format!("{program}\0{player}\0\0\0{start}\0{end}\0XX\0\0").bytes());
        file.extend(bitmap(&recording.layout));
        write_points(&mut file, &recording.inputs);
    } else {
        file.extend(b"XX".iter().chain(&start.to_be_bytes()).chain(&end.to_be_bytes()));
        file.extend(format!("{program}\0{player}\0\0\0\0\0").bytes());
        file.extend(bitmap(&recording.layout));
        write_steps(&mut file, &recording.inputs);
    }
    Ok(file)
}

fn bitmap(layout: &Layout) -> Vec<u8> {
    let mut bits = vec![0; layout.grid().area().div_ceil(8) as usize];
    for index in layout.mines().map(|mine| layout.grid().index(mine)) {
        bits[index / 8] |= 0x80 >> (index % 8);
    }
    bits
}

fn write_points(file: &mut Vec<u8>, inputs: &[Input]) {
    for input in inputs {
        file.push(code(input.action));
        file.extend(&input.time.to_be_bytes()[1..]);
        file.extend(
            [input.x, input.y].into_iter().flat_map(|length| (length as u16).to_be_bytes()),
        );
    }
    file.push(PAUSE);
}

fn write_steps(file: &mut Vec<u8>, inputs: &[Input]) {
    let no_metrics = [0, 0];
    file.extend(no_metrics);
    let mut time = 0;
    let mut x = 0;
    let mut y = 0;
    for input in inputs {
        while input.time - time > u8::MAX.into() {
            let pause = u16::try_from(input.time - time).unwrap_or(u16::MAX);
            file.extend([PAUSE].into_iter().chain(pause.to_be_bytes()));
            time += u32::from(pause);
        }
        file.extend([code(input.action), (input.time - time) as u8]);
        file.extend(
            [input.x - x, input.y - y].into_iter().flat_map(|step| (step as i16).to_be_bytes()),
        );
        time = input.time;
        x = input.x;
        y = input.y;
    }
    file.extend([END, 0, 0]);
}

fn code(action: Action) -> u8 {
    let index = MOUSE_CODES.iter().position(|&event| action == Action::Mouse(event));
    index.map_or(EARLY_FLAG, |index| index as u8 + 1)
}
