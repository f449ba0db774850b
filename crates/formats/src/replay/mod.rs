//! The replay formats, and what their readers share.

pub mod avf;
pub mod evf;
pub mod evfs;
pub mod mvf;
mod plain;
pub mod rawvf;
pub mod rmv;

use mineshaft_rules::{Action, Input, MouseEvent, Recording};
use mineshaft_text::Lang;

use crate::error::Result;
use crate::messages::Messages;
use crate::{Error, MAX_INPUTS, Mode, Replay};

const PROGRAM: &str = "Mineshaft";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// By their codes in EVF and RMV, from 1.
const MOUSE_CODES: [MouseEvent; 7] = [
    MouseEvent::Move,
    MouseEvent::LeftPress,
    MouseEvent::LeftRelease,
    MouseEvent::RightPress,
    MouseEvent::RightRelease,
    MouseEvent::MiddlePress,
    MouseEvent::MiddleRelease,
];

/// Adds an input. Times in real files sometimes step back, and are held level.
#[inline(always)]
fn push(recording: &mut Recording, time: u32, action: Action, [x, y]: [i32; 2]) -> Result<()> {
    if recording.inputs.len() == MAX_INPUTS {
        return Err(Error::new(|lang| lang.file_too_many_inputs(MAX_INPUTS / 1_000_000)));
    }
    let time = recording.inputs.last().map_or(time, |last| last.time.max(time));
    recording.inputs.push(Input { time, action, x, y });
    Ok(())
}

fn check_cell_size(size: u32) -> Result<u32> {
    if (1..=1_000).contains(&size) {
        Ok(size)
    } else {
        Err(Error::new(|lang| lang.file_cell_size(size)))
    }
}

/// Applies the mode number that EVF and RMV share.
fn set_mode(replay: &mut Replay, mode: u32) -> Result<()> {
    replay.mode = match mode {
        1 | 2 => Mode::KnownBoard,
        5 | 6 | 9 => Mode::NoGuess,
        7 => Mode::Strict,
        8 => Mode::Mercy,
        11..=16 => return Err(Error::new(Lang::file_recursive_rules)),
        _ => Mode::Classic,
    };
    // In modes 7 to 10, the program spares some guesses.
    replay.assisted |= matches!(mode, 2 | 7..=10);
    Ok(())
}
