//! MVF, from Minesweeper Clone. It stores samples of the buttons' states, rather than events.

use mineshaft_rules::{Action, MouseEvent, Recording, Status};
use mineshaft_text::Lang;

use super::push;
use crate::bytes::Reader;
use crate::error::Result;
use crate::messages::Messages;
use crate::{Date, Error, Mode, Replay, name};

const PROGRAM: &str = "Minesweeper Clone";
/// In an unfinished game, the last sample comes no longer than this before the stated end.
const LONGEST_SILENCE: u32 = 2_000;

const BUTTONS: [[MouseEvent; 2]; 3] = [
    [MouseEvent::LeftRelease, MouseEvent::LeftPress],
    [MouseEvent::RightRelease, MouseEvent::RightPress],
    [MouseEvent::MiddleRelease, MouseEvent::MiddlePress],
];

#[derive(Clone, Copy)]
struct Sample {
    time: u32,
    at: [i32; 2],
    /// Left, right and middle.
    held: [bool; 3],
}

pub fn has_signature(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x11M")
}

pub fn read(bytes: &[u8]) -> Result<Replay> {
    let mut reader = Reader::new(bytes);
    let (header, is_097) = match reader.clone().array()? {
        _ if has_signature(bytes) => match reader.clone().array::<28>()?[27] {
            b'5' | b'8' => (74, true),
            b'6' | b'7' => (71, false),
            other => return Err(Error::new(|lang| lang.file_version(other)).at_byte(27)),
        },
        [0, 0] => (7, true),
        _ => return read_old(bytes),
    };
    reader.take(header)?;

    let [month, day] = reader.array()?;
    let year = reader.u16()?;
    let [hour, minute, second] = reader.array()?;
    let date = Date::local(year, [month, day.max(1), hour, minute, second].map(u32::from));
    let [_, mode] = reader.array()?;
    reader.take(3)?;
    let statistics = if is_097 { Some(reader.array::<10>()?) } else { None };
    let question_marks = reader.u8()? != 0;
    let mut recording = Recording::new(reader.board(1)?);
    recording.question_marks = question_marks;
    let player = name::decode(reader.pstr()?);
    let samples = read_samples(&mut reader, is_097)?;
    // The first two figures are the 3BV and the solved 3BV.
    let may_be_won = statistics.is_none_or(|figures| figures[..2] == figures[2..4]);
    Ok(Replay {
        player,
        program: format!("{PROGRAM} {}", if is_097 { "0.97" } else { "2006/2007" }),
        date,
        mode: if matches!(mode, 3 | 4) { Mode::KnownBoard } else { Mode::Classic },
        assisted: mode == 4,
        recording: to_recording(recording, &samples, may_be_won)?,
    })
}

fn read_samples(reader: &mut Reader, is_097: bool) -> Result<Vec<Sample>> {
    let width = if is_097 { 5 } else { 6 };
    let order = bit_order(reader.u16()?, width);
    let count = reader.u24()? as usize;
    let stored = reader.take(count * width)?;
    // For each half of a stored byte, the logical bits that each of its values sets.
    let mut meanings = [[0_u64; 16]; 12];
    for (logical, place) in order.into_iter().enumerate() {
        for (nibble, bits) in meanings[place / 4].iter_mut().enumerate() {
            *bits |= (nibble as u64 >> (place % 4) & 1) << logical;
        }
    }
    let samples = stored.chunks_exact(width).map(|bytes| {
        let nibbles = bytes.iter().flat_map(|byte| [byte & 15, byte >> 4]);
        let bits = nibbles
            .zip(&meanings)
            .fold(0, |bits, (nibble, meaning)| bits | meaning[usize::from(nibble)]);
        let field = |low: u32, length: u32| (bits >> low & ((1 << length) - 1)) as u32;
        let (time, at) = if is_097 {
            (field(28, 10) * 1000 + field(21, 7) * 10, [field(12, 9) as i32, field(3, 9) as i32])
        } else {
            (field(25, 22), [field(14, 11) as i32 - 32, field(3, 11) as i32 - 32])
        };
        Sample { time, at, held: [2, 0, 1].map(|bit| field(bit, 1) == 1) }
    });
    Ok(samples.collect())
}

/// For each logical bit of a sample, its place among the stored ones.
fn bit_order(key: u32, bytes: usize) -> Vec<usize> {
    let a = f64::from(key).sqrt();
    let b = f64::from(key + 1000).sqrt();
    let c = (a + 1000.0).sqrt();
    let d = (b + 1000.0).sqrt();
    let waves =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digit = |place: usize| {
        (waves[place / 8].abs() * 1e8).round() as u32 / 10_u32.pow(7 - place as u32 % 8) % 10
    };
    (0..10).flat_map(|wanted| (0..8 * bytes).filter(move |&place| digit(place) == wanted)).collect()
}

/// Version 0.96 and older, whose end is found by counting back from the end of the file.
fn read_old(bytes: &[u8]) -> Result<Replay> {
    let mut reader = Reader::new(bytes);
    let mut recording = Recording::new(reader.board(0)?);
    recording.question_marks = reader.u8()? != 0;

    let rest = reader.rest();
    let is_digit =
        |back: usize| rest.len().checked_sub(back).is_some_and(|at| rest[at].is_ascii_digit());
    let is_named = || rest.len().checked_sub(13).is_some_and(|at| rest[at..].starts_with(b"   "));
    let trailer = match () {
        () if !is_digit(1) && !is_digit(22) => 125,
        () if is_named() => 113,
        () => 13,
    };
    let (stored, trailer) =
        rest.split_at(rest.len().checked_sub(trailer).ok_or_else(|| reader.cut())?);
    let time_of = |bytes: &[u8]| {
        u32::from(u16::from_be_bytes([bytes[0], bytes[1]])) * 1000 + u32::from(bytes[2]) * 10
    };
    let end = time_of(trailer);
    let player = trailer.get(3..103).unwrap_or_default();

    let mut samples: Vec<Sample> = Vec::new();
    for bytes @ &[.., buttons, x_high, x_low, y_high, y_low] in stored.as_chunks::<8>().0 {
        let time = time_of(bytes);
        if time > end || samples.last().is_some_and(|last| time < last.time) {
            break;
        }
        let at = [[x_high, x_low], [y_high, y_low]].map(|bytes| i16::from_be_bytes(bytes).into());
        samples.push(Sample { time, at, held: [1, 4, 2].map(|bit| buttons & bit != 0) });
    }
    let last = *samples.last().ok_or_else(|| reader.cut())?;
    samples.push(Sample { held: [false; 3], ..last });
    let recording = to_recording(recording, &samples, true)?;

    // Nothing marks the trailer, so a cut file shows only in the nonsense that stands in for it.
    let is_text = player.iter().all(|&byte| byte >= b' ');
    let is_whole = is_text && trailer[2] < 100 && end - last.time <= LONGEST_SILENCE;
    if !is_whole && !recording.figures().status.is_over() {
        return Err(reader.cut());
    }
    let player = if is_text { name::decode(player) } else { String::new() };
    Ok(Replay { player, program: PROGRAM.into(), ..Replay::new(recording) })
}

/// One sample can hide the order of a press and a release. The rarer order is taken only if it wins.
fn to_recording(empty: Recording, samples: &[Sample], may_be_won: bool) -> Result<Recording> {
    let usual = with_events(empty.clone(), samples, [true, false])?;
    let is_won = |recording: &Recording| recording.figures().status == Status::Won;
    let is_ambiguous = samples.windows(2).any(|pair| {
        let went = |down: bool| {
            (0..3).any(|button| pair[0].held[button] != down && pair[1].held[button] == down)
        };
        went(true) && went(false)
    });
    if !may_be_won || !is_ambiguous || is_won(&usual) {
        return Ok(usual);
    }
    Ok(Some(with_events(empty, samples, [false, true])?).filter(is_won).unwrap_or(usual))
}

fn with_events(
    mut recording: Recording,
    samples: &[Sample],
    order: [bool; 2],
) -> Result<Recording> {
    recording.inputs.reserve(samples.len());
    let mut was_at = None;
    let mut was_held = [false; 3];
    for &Sample { time, at, held } in samples {
        if was_at.replace(at).is_some_and(|before| before != at) {
            push(&mut recording, time, Action::Mouse(MouseEvent::Move), at)?;
        }
        if held != was_held {
            for down in order.into_iter() {
                for button in
                    (0..3).filter(|&button| held[button] == down && was_held[button] != down)
                {
                    push(
                        &mut recording,
                        time,
                        Action::Mouse(BUTTONS[button][usize::from(down)]),
                        at,
                    )?;
                }
            }
        }
        was_held = held;
    }
    if recording.inputs.is_empty() { Err(Error::new(Lang::file_no_events)) } else { Ok(recording) }
}
