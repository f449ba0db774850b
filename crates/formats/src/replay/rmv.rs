//! RMV, from Viennasweeper.

use mineshaft_rules::{Action, MouseEvent, Recording};
use mineshaft_text::Lang;

use super::{MOUSE_CODES, check_cell_size, push, set_mode};
use crate::bytes::Reader;
use crate::error::Result;
use crate::messages::Messages;
use crate::{Date, Replay, name};

pub const SIGNATURE: &[u8] = b"*rmv";

/// Version 1 measures from the corner of the window.
const BOARD_IN_WINDOW: [i32; 2] = [12, 56];

pub fn read(bytes: &[u8]) -> Result<Replay> {
    let mut reader = Reader::new(bytes);
    if reader.take(SIGNATURE.len())? != SIGNATURE {
        return Err(reader.fault(SIGNATURE.len(), Lang::file_signature));
    }
    let is_second = match reader.u16()? {
        version @ (1 | 2) => version == 2,
        version => return Err(reader.fault(2, |lang| lang.file_version(version))),
    };
    reader.take(if is_second { 6 } else { 4 })?;
    let mut length = |present: bool| if present { reader.u16() } else { Ok(0) };
    let lengths = [!is_second, true, true, true, true, true, is_second].map(&mut length);
    let events = reader.u32()?;
    let checksum = reader.u16()?;
    let [result, program, player, board, flags, properties, extensions] =
        lengths.map(|length| reader.section(length?));
    let _ = result?;
    let program = program?;
    let mut player = player?;
    let mut board = board?;
    let mut flags = flags?;
    let properties = properties?;
    let mut extensions = extensions?;
    let events = reader.section(events)?;
    reader.section(checksum)?;

    let date = Date::from_unix_ms(i64::from(board.u32()?) * 1000);
    let mut replay = Replay { date, ..Replay::new(Recording::new(board.board(0)?)) };
    let banner = name::decode(program.rest());
    replay.program = banner.split(" Copyright").next().unwrap_or_default().into();
    let fields = if player.rest().is_empty() { 0 } else { player.u16()? };
    if fields > 0 {
        // A nickname lies between the name and the country.
        let name = player.pstr()?;
        let third = player.pstr().and_then(|_| player.pstr()).ok();
        let country = if fields > 2 { third } else { None };
        replay.player = name::decode_from(name, country.unwrap_or_default());
    }
    read_properties(properties, is_second, &mut replay)?;
    for _ in 0..if extensions.rest().is_empty() { 0 } else { extensions.u16()? } {
        if let (b"clone_name", value) = (extensions.pstr()?, extensions.pstr()?) {
            replay.program = name::decode(value);
        }
    }
    let size = replay.recording.cell_size as i32;
    for _ in 0..if flags.rest().is_empty() { 0 } else { flags.u16()? } {
        let at = flags.array()?.map(|cell| i32::from(cell) * size + size / 2);
        push(&mut replay.recording, 0, Action::EarlyFlag, at)?;
    }
    read_events(events, is_second, &mut replay.recording)?;
    Ok(replay)
}

fn read_properties(mut reader: Reader, is_second: bool, replay: &mut Replay) -> Result<()> {
    let [question_marks, _, mode, _] = reader.array()?;
    replay.recording.question_marks = question_marks != 0;
    set_mode(replay, mode.into()).map_err(|error| error.at_byte(reader.at - 2))?;
    if is_second {
        let [_, _, size] = reader.array()?;
        replay.recording.cell_size =
            check_cell_size(size.into()).map_err(|error| error.at_byte(reader.at - 1))?;
    }
    Ok(())
}

fn read_events(mut reader: Reader, is_second: bool, recording: &mut Recording) -> Result<()> {
    let mut last: Option<(u32, [i32; 2])> = None;
    loop {
        let (event, time, at) = match (reader.u8()?, last) {
            (code @ 1..=7, _) => {
                let time = reader.u24()?;
                let _ = reader.u8()?;
                let x = reader.i16()?;
                let y = reader.i16()?;
                let [left, top] = if is_second { [0, 0] } else { BOARD_IN_WINDOW };
                (MOUSE_CODES[usize::from(code) - 1], time, [x - left, y - top])
            }
            (28, Some((time, [x, y]))) if is_second => {
                let [wait, step] = reader.array()?;
                let (across, down) = (step as i8 >> 4, (step << 4) as i8 >> 4);
                let at = [x + i32::from(across), y + i32::from(down)];
                (MouseEvent::Move, time.saturating_add(wait.into()), at)
            }
            (0, _) if !is_second => {
                reader.take(4)?;
                continue;
            }
            (9..=14 | 18..=27, _) => {
                reader.take(2)?;
                continue;
            }
            (15..=17, _) => return Ok(()),
            (code, _) => return Err(reader.fault(1, |lang| lang.file_event(code))),
        };
        // Recording begins only with the release that starts the clock.
        if last.replace((time, at)).is_none() {
            push(recording, time, Action::Mouse(MouseEvent::LeftPress), at)?;
        }
        push(recording, time, Action::Mouse(event), at)?;
    }
}
