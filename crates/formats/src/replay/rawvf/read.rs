use mineshaft_rules::{Action, Cell, Grid, Layout, Recording};
use mineshaft_text::Lang;

use super::NAMES;
use super::movement::Movements;
use crate::error::Result;
use crate::messages::Messages;
use crate::replay::{check_cell_size, push};
use crate::text::{self, ByteLines};
use crate::{Date, Error, Mode, Replay, name};

/// Some programs state a time that is a second high.
const TIME_SLACK: i64 = 2_000;

#[derive(Default)]
struct Header {
    time: Option<i64>,
    width: Option<u32>,
    height: Option<u32>,
    cell_size: Option<u32>,
    question_marks: bool,
    click_chords: bool,
    /// As the file has them, since the country helps to read the name.
    player: Vec<u8>,
    country: Vec<u8>,
    program: String,
    version: String,
    date: Option<Date>,
    mode: Option<Mode>,
    assisted: bool,
}

pub fn read(bytes: &[u8]) -> Result<Replay> {
    let bytes = text::without_utf16(bytes);
    let mut lines = ByteLines::new(&bytes);
    let ends_mid_line = !bytes.ends_with(b"\n");
    read_lines(&mut lines, ends_mid_line).map_err(|error| error.at_line(lines.number))
}

fn read_lines(lines: &mut ByteLines, ends_mid_line: bool) -> Result<Replay> {
    let header = read_header(lines)?;
    let side = |side: Option<u32>, key: &str| {
        side.ok_or_else(|| Error::new(|lang| lang.file_missing(key)))
    };
    let grid = Grid::new(side(header.width, "Width")?, side(header.height, "Height")?)
        .map_err(Error::of_board)?;
    let mut recording = Recording::new(read_board(lines, grid)?);
    recording.cell_size = header.cell_size.unwrap_or(Recording::CELL_SIZE);
    recording.question_marks = header.question_marks;
    recording.click_chords = header.click_chords;

    let mut first = None;
    let mut movements = Movements::default();
    while let Some(line) = lines.next() {
        if let Some((time, action, at)) = read_event(line)? {
            let since_first = time - *first.get_or_insert(time.min(0));
            push(&mut recording, since_first.clamp(0, u32::MAX.into()) as u32, action, at)?;
            while let Some((time, at)) = lines.next_if(|text| movements.read(text)) {
                let since_first = time - first.unwrap_or(0);
                push(&mut recording, since_first.min(u32::MAX.into()) as u32, NAMES[0].1, at)?;
            }
        } else if recording.inputs.is_empty() && line.contains(&b'*') && is_row(line) {
            return Err(Error::new(|lang| lang.file_extra_rows(grid.height())));
        }
    }
    if recording.inputs.is_empty() {
        return Err(Error::new(Lang::file_no_events));
    }
    // An unfinished game is a fair file, so a cut shows only by falling short of the stated time.
    if ends_mid_line && let Some(stated) = header.time {
        let figures = recording.figures();
        if !figures.status.is_over() && i64::from(figures.time) + TIME_SLACK < stated {
            return Err(Error::new(Lang::file_cut));
        }
    }
    let player = name::decode_from(&header.player, &header.country);
    let Header { program, version, date, mode, assisted, .. } = header;
    let program = name::clean(&format!("{program} {version}"));
    Ok(Replay { recording, player, program, date, mode: mode.unwrap_or(Mode::Classic), assisted })
}

fn read_header(lines: &mut ByteLines) -> Result<Header> {
    let mut header = Header::default();
    for line in lines {
        let Some(colon) = line.iter().position(|&byte| byte == b':') else { continue };
        let raw = line[colon + 1..].trim_ascii();
        let key = name::decode(&line[..colon]);
        let value = name::decode(raw);
        let is = |word: &str| value.eq_ignore_ascii_case(word);
        let is_on = ["on", "true", "yes", "1"].into_iter().any(is);
        let has = |wanted: &str| {
            let mut words = value.split(|symbol: char| !symbol.is_ascii_alphabetic());
            words.any(|word| word.eq_ignore_ascii_case(wanted))
        };
        let number =
            || value.parse::<u32>().map_err(|_| Error::new(|lang| lang.file_not_a_number(&key)));
        match key.to_ascii_lowercase().as_str() {
            "board" => return Ok(header),
            "width" => {
                header.width = Some(Grid::new(number()?, 1).map_err(Error::of_board)?.width())
            }
            "height" => {
                header.height = Some(Grid::new(1, number()?).map_err(Error::of_board)?.height())
            }
            "squaresize" => header.cell_size = Some(check_cell_size(number()?)?),
            "marks" | "questionmarks" => header.question_marks = is_on,
            "superclick" => header.click_chords = is_on,
            "level" | "mode" if has("marathon") || has("cheat") && !has("hinted") => {
                return Err(Error::new(|lang| lang.file_other_rules(format!("{key}: {value}"))));
            }
            "mode" => {
                header.assisted |= has("hinted") || has("lucky");
                if has("upk") {
                    header.mode = Some(Mode::KnownBoard);
                } else if has("ng") || letters(&value).contains("noguess") {
                    header.mode = header.mode.or(Some(Mode::NoGuess));
                }
            }
            // A board that was known stays so, whatever else it is.
            "noguess" | "guesses" if header.mode == Some(Mode::KnownBoard) => {}
            "noguess" if is_on => header.mode = Some(Mode::NoGuess),
            "guesses" if is("mercy") => header.mode = Some(Mode::Mercy),
            "guesses" if is("strict") => header.mode = Some(Mode::Strict),
            "assisted" => header.assisted |= is_on,
            "time" => header.time = thousandths(value.as_bytes()).map(|(time, _)| time),
            "timestamp" => header.date = Date::parse(&value),
            "player" => header.player = raw.into(),
            "country" => header.country = raw.into(),
            "program" => header.program = value,
            "version" => header.version = value,
            _ => {}
        }
    }
    Err(Error::new(|lang| lang.file_missing("Board:")))
}

/// `No Guess`, `no-guess` and `NoGuess` are one word.
fn letters(text: &str) -> String {
    text.to_ascii_lowercase().replace(|symbol: char| !symbol.is_ascii_alphabetic(), "")
}

fn is_row(line: &[u8]) -> bool {
    line.iter().all(|byte| b"*0 \t".contains(byte))
}

fn read_board(lines: &mut ByteLines, grid: Grid) -> Result<Layout> {
    let mut mines = Vec::new();
    for y in 0..grid.height() {
        let line = lines.next().filter(|line| !line.eq_ignore_ascii_case(b"events:"));
        let line =
            line.ok_or_else(|| Error::new(|lang| lang.file_missing_rows(y, grid.height())))?;
        let row = line.iter().filter(|byte| !byte.is_ascii_whitespace());
        if let Some(stray) = row.clone().find(|byte| !b"*0".contains(byte)) {
            return Err(Error::new(|lang| lang.file_symbol(stray.escape_ascii(), "0*")));
        }
        let found = row.clone().count();
        if found != grid.width() as usize {
            return Err(Error::new(|lang| lang.file_ragged(found, grid.width())));
        }
        mines.extend(
            (0..).zip(row).filter(|&(_, &byte)| byte == b'*').map(|(x, _)| Cell::new(x, y)),
        );
    }
    Layout::new(grid, mines).map_err(Error::of_board)
}

/// `None` for a line of another kind, such as a cell's display or `won`.
#[inline]
fn read_event(line: &[u8]) -> Result<Option<(i64, Action, [i32; 2])>> {
    if !matches!(line, [b'0'..=b'9' | b'-' | b'+' | b'.', ..]) {
        return Ok(None);
    }
    let bad = || Error::new(Lang::file_bad_event_line);
    let Some((time, rest)) = thousandths(line) else { return Err(bad()) };
    let (action, rest) = match rest.trim_ascii_start() {
        [b'm', b'v', b' ', rest @ ..] => (NAMES[0].1, rest),
        [_, _, third, ..] if third.is_ascii_alphabetic() => return Ok(None),
        [first, second, rest @ ..] if first.is_ascii_alphabetic() => {
            let word = [first, second].map(u8::to_ascii_lowercase);
            match NAMES.iter().find(|(name, _)| name.as_bytes() == word) {
                Some(&(_, action)) => (action, rest),
                None => return Ok(None),
            }
        }
        _ if is_row(line) => return Ok(None),
        _ => return Err(bad()),
    };
    let at = pixels(rest).or((!action.has_position()).then_some([0, 0])).ok_or_else(bad)?;
    Ok(Some((time, action, at)))
}

#[inline]
fn pixels(line: &[u8]) -> Option<[i32; 2]> {
    let inside = &line[line.iter().position(|&byte| byte == b'(')? + 1..];
    let (x, rest) = whole(inside.trim_ascii_start())?;
    let (y, rest) = whole(rest.trim_ascii_start())?;
    matches!(rest.trim_ascii_start(), [b')', ..]).then_some([x, y])
}

/// The number that `text` starts with, and what follows it.
#[inline]
fn whole(text: &[u8]) -> Option<(i32, &[u8])> {
    let (sign, mut rest) = match text {
        [b'-', rest @ ..] => (-1, rest),
        [b'+', rest @ ..] | rest => (1, rest),
    };
    let length = rest.len();
    let mut value = 0_i32;
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        value = value.checked_mul(10)?.checked_add((digit - b'0').into())?;
        rest = after;
    }
    (rest.len() < length).then_some((sign * value, rest))
}

/// Like [`whole`], for a decimal. Its mark may be a comma.
#[inline]
fn thousandths(text: &[u8]) -> Option<(i64, &[u8])> {
    let (units, mut rest) = whole(text).or(text.starts_with(b".").then_some((0, text)))?;
    let mut value = i64::from(units).abs() * 1000;
    let mut worth = 100;
    if let [b'.' | b',', after @ ..] = rest {
        rest = after;
        while let [digit @ b'0'..=b'9', after @ ..] = rest {
            value += i64::from(digit - b'0') * worth;
            worth /= 10;
            rest = after;
        }
    }
    Some((if text.starts_with(b"-") { -value } else { value }, rest))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn movements_read_as_any_events_do(
            forms in prop::collection::vec(prop::array::uniform4(1..6_usize), 1..8),
            numbers in prop::collection::vec(prop::array::uniform4(0..100_000), 3),
            ending in "\r?\n",
        ) {
            let mut movements = Movements::default();
            for (widths, numbers) in forms.iter().flat_map(|form| numbers.iter().map(move |numbers| (form, numbers))) {
                let [seconds, fraction, x, y] = [0, 1, 2, 3].map(|index| format!("{:05}", numbers[index])[..widths[index]].to_owned());
                let line = format!("{seconds}.{fraction} mv 1 2 ({x} {y})");
                let is_plain = fraction.len() <= 3 && widths.iter().all(|&width| width <= 4);
                let (time, _, at) = read_event(line.as_bytes()).unwrap().unwrap();
                let rest = "won\n".repeat(10);
                let text = format!("{line}{ending}{rest}");
                prop_assert_eq!(movements.read(text.as_bytes()), is_plain.then_some(((time, at), rest.as_bytes())));
                for other in [text.replace("mv", "lc"), text.replace('(', "(-"), text.replacen(&seconds, ":", 1)] {
                    prop_assert_eq!(movements.read(other.as_bytes()), None);
                }
            }
        }
    }
}
