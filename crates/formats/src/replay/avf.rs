//! AVF, from Minesweeper Arbiter and FreeSweeper.

use memchr::memmem::find;
use mineshaft_rules::{Action, Cell, Input, Layout, MouseEvent, Recording, Spec};
use mineshaft_text::Lang;

use crate::bytes::Reader;
use crate::error::Result;
use crate::messages::Messages;
use crate::{Date, Error, Replay, name};

const FREESWEEPER: u8 = 0;
const MARKS_ON: u8 = 17;
const CHECKSUM: usize = 17;

pub fn has_header(bytes: &[u8]) -> bool {
    matches!(bytes, [0 | 30..=60, _, _, _, _, 3..=6, ..])
}

pub fn read(bytes: &[u8]) -> Result<Replay> {
    let mut reader = Reader::new(bytes);
    let [version, ..] = reader.array::<5>()?;
    let mut replay = Replay::new(Recording::new(read_board(&mut reader)?));

    let is_info = |window: &[u8]| matches!(window, [b'[', b'0'..=b'3', b'|']);
    reader.at += reader.rest().windows(3).position(is_info).ok_or_else(|| reader.cut())?;
    replay.recording.question_marks = bytes[reader.at - 2] == MARKS_ON;
    let length = find(reader.rest(), b"]").ok_or_else(|| reader.cut())?;
    let info = name::decode(reader.take(length)?);
    replay.date = info.split('|').find(|field| field.contains(':')).and_then(Date::parse);
    reader.take(1)?;

    let is_first_event = |window: &[u8]| matches!(window, [_, 0 | 1, 1]);
    reader.at += reader.rest().windows(3).position(is_first_event).ok_or_else(|| reader.cut())?;
    read_events(&mut reader, &mut replay.recording)?;

    if version == FREESWEEPER {
        replay.program = "FreeSweeper".into();
        return Ok(replay);
    }
    reader.at += find(reader.rest(), b"cs=").ok_or_else(|| reader.cut())?;
    reader.take(b"cs=".len() + CHECKSUM)?;
    let mut lines = reader.rest().trim_ascii_end().rsplit(|&byte| byte == b'\r').map(name::decode);
    let banner = lines.next().unwrap_or_default();
    replay.program = banner.split(". Copyright").next().unwrap_or_default().into();
    let is_name = |line: &String| !line.starts_with("Skin:") && !line.starts_with("RealTime:");
    match lines.next().filter(is_name) {
        Some(player) => replay.player = player,
        None => replay.program = "Minesweeper Arbiter".into(),
    }
    Ok(replay)
}

fn read_board(reader: &mut Reader) -> Result<Layout> {
    let standard = |spec: Spec| (spec.grid(), spec.mines());
    let (grid, mines) = match reader.u8()? {
        3 => standard(Spec::TOURNAMENT),
        4 => standard(Spec::NORMAL),
        5 => standard(Spec::HARD),
        6 => {
            let [width, height] = reader.array()?.map(|side| u32::from(side) + 1);
            (reader.grid(width, height, 2)?, reader.u16()?)
        }
        level => return Err(reader.fault(1, |lang| lang.file_level(level))),
    };
    reader
        .mines(grid, mines, |[row, column]| Cell::new(column.wrapping_sub(1), row.wrapping_sub(1)))
}

fn read_events(reader: &mut Reader, recording: &mut Recording) -> Result<()> {
    let records = reader.rest().as_chunks::<8>().0;
    let count =
        records.iter().position(|record| record[2] | record[6] == 0).ok_or_else(|| reader.cut())?;
    if count == 0 {
        return Err(reader.fault(0, Lang::file_no_events));
    }
    let records = &records[..count];
    if let Some(index) = records.iter().position(|record| event(record[0]).is_none()) {
        return Err(
            Error::new(|lang| lang.file_event(records[index][0])).at_byte(reader.at + 8 * index)
        );
    }
    let mut time = 0;
    let inputs =
        records.iter().map(|&[kind, x_high, s_low, x_low, hundredths, y_high, s_high, y_low]| {
            let seconds = u32::from(u16::from_be_bytes([s_high, s_low])) - 1;
            time = (seconds * 1000 + u32::from(hundredths) * 10).max(time);
            Input {
                time,
                action: Action::Mouse(event(kind).unwrap_or(MouseEvent::Move)),
                x: i16::from_be_bytes([x_high, x_low]).into(),
                y: i16::from_be_bytes([y_high, y_low]).into(),
            }
        });
    recording.inputs = inputs.collect();
    reader.take(8 * (count + 1)).map(drop)
}

#[inline]
fn event(kind: u8) -> Option<MouseEvent> {
    // Nearly all are movements, and a branch for them beats a jump table.
    if kind == 1 {
        return Some(MouseEvent::Move);
    }
    Some(match kind {
        3 => MouseEvent::LeftPress,
        5 | 21 => MouseEvent::LeftRelease,
        9 => MouseEvent::RightPress,
        17 | 145 => MouseEvent::RightRelease,
        33 => MouseEvent::MiddlePress,
        65 | 193 => MouseEvent::MiddleRelease,
        11 => MouseEvent::ShiftLeftPress,
        _ => return None,
    })
}
