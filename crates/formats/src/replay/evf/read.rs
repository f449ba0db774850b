use mineshaft_rules::{Action, Layout, MouseEvent, Recording, Status};
use mineshaft_text::Lang;

use super::{CONVERTED, EARLY_FLAG, END, FAIR, PAUSE, QUESTION_MARKS};
use crate::bytes::Reader;
use crate::error::Result;
use crate::messages::Messages;
use crate::replay::{MOUSE_CODES, check_cell_size, push, set_mode};
use crate::{Date, Error, Replay, name};

pub fn has_header(bytes: &[u8]) -> bool {
    let size = match *bytes {
        [0..=2, summary, ref size @ ..] | [3 | 4, summary, _, ref size @ ..]
            if summary & 7 == 0 =>
        {
            size
        }
        _ => return false,
    };
    matches!(*size, [height @ 1..=255, width @ 1..=255, high, low, 1..=255, ..]
        if u16::from_be_bytes([high, low]) < u16::from(width) * u16::from(height))
}

pub fn read(bytes: &[u8]) -> Result<Replay> {
    match Reader::new(bytes).u8()? {
        // One writer of version 2 labels it 0. Read as 0, it fails or leaves bytes over.
        0 => match read_version(bytes, 0) {
            Ok((replay, 0)) => Ok(replay),
            as_labelled => read_version(bytes, 2).or(as_labelled).map(|(replay, _)| replay),
        },
        version @ 1..=4 => read_version(bytes, version).map(|(replay, _)| replay),
        version => Err(Error::new(|lang| lang.file_version(version)).at_byte(0)),
    }
}

/// Also gives the number of bytes left over.
fn read_version(bytes: &[u8], version: u8) -> Result<(Replay, usize)> {
    let mut reader = Reader::new(bytes);
    let [_, summary] = reader.array()?;
    let settings = if version >= 3 { reader.u8()? } else { 0 };
    let [height, width] = reader.array()?;
    let grid = reader.grid(width.into(), height.into(), 2)?;
    let mines = reader.u16()?;
    let cell_size =
        check_cell_size(reader.u8()?.into()).map_err(|error| error.at_byte(reader.at - 1))?;
    let mode_at = reader.at;
    let mode = reader.u16()?;
    reader.take(if version == 4 { 6 } else { 5 })?;
    let (program, player, start) = read_text(&mut reader, version, summary)?;

    let start_of_mines = reader.at;
    let bits = reader.take(grid.area().div_ceil(8) as usize)?;
    let is_mine = |&index: &usize| bits[index / 8] & (0x80 >> (index % 8)) != 0;
    let found = (0..grid.area() as usize).filter(is_mine).map(|index| grid.cell(index));
    let layout =
        Layout::new(grid, found).map_err(|error| Error::of_board(error).at_byte(start_of_mines))?;
    if layout.spec().mines() != mines {
        let cause = |lang: Lang| lang.file_mine_count(layout.spec().mines(), mines);
        return Err(Error::new(cause).at_byte(start_of_mines));
    }

    let mut events = Events { recording: Recording::new(layout), held: [false; 3] };
    events.recording.cell_size = cell_size;
    events.recording.question_marks = settings & QUESTION_MARKS != 0;
    if version == 4 {
        events.read_steps(&mut reader)?
    } else {
        events.read_points(&mut reader)?
    }
    let mut replay = Replay {
        program: name::decode(program),
        player,
        date: start,
        // The bit means fairly completed, so converters clear it on every loss.
        assisted: summary & FAIR == 0 && events.recording.figures().status == Status::Won,
        ..Replay::new(events.recording)
    };
    set_mode(&mut replay, mode).map_err(|error| error.at_byte(mode_at))?;
    Ok((replay, reader.rest().len()))
}

/// The program, the player and the start.
fn read_text<'a>(
    reader: &mut Reader<'a>,
    version: u8,
    summary: u8,
) -> Result<(&'a [u8], String, Option<Date>)> {
    let skip =
        |reader: &mut Reader, texts: usize| (0..texts).try_for_each(|_| reader.cstr().map(drop));
    if version < 4 {
        let program = reader.cstr()?;
        let player = reader.cstr()?;
        skip(reader, 2)?;
        let start = name::decode(reader.cstr()?);
        let _ = reader.cstr()?;
        let country = reader.cstr()?;
        skip(reader, usize::from(version >= 2))?;
        return Ok((program, name::decode_from(player, country), Date::parse(&start)));
    }
    let country = reader.take(2)?;
    let start = i64::from_be_bytes(reader.array()?);
    reader.take(8)?;
    let program = reader.cstr()?;
    skip(reader, if summary & CONVERTED == 0 { 0 } else { 2 })?;
    let player = reader.cstr()?;
    skip(reader, 2)?;
    let device = reader.u16()?;
    reader.section(device)?;
    Ok((program, name::decode_from(player, country), Date::from_unix_ms(start / 1000)))
}

struct Events {
    recording: Recording,
    /// Left, right and middle.
    held: [bool; 3],
}

impl Events {
    /// Versions 0 to 3.
    fn read_points(&mut self, reader: &mut Reader) -> Result<()> {
        loop {
            match reader.u8()? {
                END => return reader.take(32).map(drop),
                PAUSE => return Ok(()),
                code @ 1..=12 => {
                    let time = reader.u24()?;
                    let x = reader.u16()?;
                    let y = reader.u16()?;
                    self.add(code, time, [x as i32, y as i32])?;
                }
                code => return Err(reader.fault(1, |lang| lang.file_event(code))),
            }
        }
    }

    /// Version 4, where times and places are running sums.
    fn read_steps(&mut self, reader: &mut Reader) -> Result<()> {
        for _ in 0..reader.u16()? {
            reader.cstr()?;
        }
        let mut time = 0_u32;
        let mut at = [0_i32; 2];
        loop {
            let code = reader.u8()?;
            let wait = match code {
                END => return reader.u16().and_then(|checksum| reader.section(checksum)).map(drop),
                PAUSE => reader.u16()?,
                1..=12 | 81..=83 | 99 | 200 | 201 => reader.u8()?.into(),
                100..=121 => return Err(reader.fault(1, |lang| lang.file_event_unsupported(code))),
                _ => return Err(reader.fault(1, |lang| lang.file_event(code))),
            };
            time = time.saturating_add(wait);
            match code {
                1..=12 => {
                    at = [at[0].saturating_add(reader.i16()?), at[1].saturating_add(reader.i16()?)];
                    self.add(code, time, at)?;
                }
                200 => drop(reader.take(10)?),
                201 => drop((reader.take(2)?, reader.cstr()?)),
                _ => {}
            }
        }
    }

    #[inline]
    fn add(&mut self, code: u8, time: u32, at: [i32; 2]) -> Result<()> {
        let set = |this: &mut Self, button: usize, down: bool| {
            this.held[button] = down;
            let event = MOUSE_CODES[2 * button + 2 - usize::from(down)];
            push(&mut this.recording, time, Action::Mouse(event), at)
        };
        match usize::from(code) {
            1 => push(&mut self.recording, time, Action::Mouse(MouseEvent::Move), at),
            code @ 2..=7 => set(self, code / 2 - 1, code % 2 == 0),
            _ if code == EARLY_FLAG => push(&mut self.recording, time, Action::EarlyFlag, at),
            // Presses whichever of left and right is up. Left goes first, so that right flags nothing.
            9 => (0..2).try_for_each(|button| {
                if self.held[button] { Ok(()) } else { set(self, button, true) }
            }),
            code => set(self, code - 10, !self.held[code - 10]),
        }
    }
}
