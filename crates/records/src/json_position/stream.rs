//! The objects of a file or a pipe, each read as soon as it is whole, so that another program can wait
//! for its answer. One that is damaged hides no others.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use mineshaft_rules::GridKind;
use mineshaft_text::Lang;
use serde_json::value::RawValue;

use super::{Entry, fields};
use crate::messages::Messages;

/// Of one line, or of an object or a list that is spread over lines.
pub const MAX_BYTES: usize = 32 << 20;

pub struct Found {
    /// Where it, or the list that holds it, begins.
    pub line: usize,
    /// Its place among several that begin on that line, from 1.
    pub place: Option<usize>,
    pub entry: Entry,
}

pub struct Stream<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    usual: GridKind,
    lang: Lang,
    is_one_a_line: bool,
    lines_read: usize,
    /// It was read, but begins the next object.
    held_line: Option<String>,
    /// The rest of a line that was too long is still to be skipped.
    is_mid_line: bool,
    waiting: VecDeque<Waiting>,
}

/// An object that is yet to be given, after its line and its place in a list.
type Waiting = (usize, Option<usize>, Result<Box<RawValue>, String>);

impl<R: Read> Stream<R> {
    /// Objects and lists of them, which may be indented. `usual` is the grid of one that names none.
    pub fn of_file(source: R, usual: GridKind, lang: Lang) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self {
            reader: BufReader::new(decoded),
            usual,
            lang,
            is_one_a_line: false,
            lines_read: 0,
            held_line: None,
            is_mid_line: false,
            waiting: VecDeque::new(),
        }
    }

    /// Each line that is not blank gives just one entry, whatever it holds.
    pub fn of_lines(source: R, usual: GridKind, lang: Lang) -> Self {
        Self { is_one_a_line: true, ..Self::of_file(source, usual, lang) }
    }

    /// It is cut one byte past the limit.
    fn next_line(&mut self) -> io::Result<Option<String>> {
        if let Some(line) = self.held_line.take() {
            return Ok(Some(line));
        }
        if self.is_mid_line {
            self.reader.skip_until(b'\n')?;
        }
        let mut line = Vec::new();
        let length =
            self.reader.by_ref().take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
        self.is_mid_line = length > MAX_BYTES && !line.ends_with(b"\n");
        self.lines_read += 1;
        // Files that were joined each keep their byte order mark.
        Ok((length > 0)
            .then(|| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').into()))
    }

    /// Adds lines until the text is whole, or cannot become so.
    fn complete(&mut self, text: &mut String) -> io::Result<()> {
        let is_list = text.trim_start().starts_with('[');
        let closer = if is_list { ']' } else { '}' };
        let mut is_cut = values(text).is_err_and(|error| error.is_eof());
        while is_cut && text.len() <= MAX_BYTES {
            let Some(line) = self.next_line()? else { break };
            if !is_list && line.starts_with('{') {
                self.held_line = Some(line);
                break;
            }
            *text += &line;
            // An inner list ends many lines, but only the outer one is at the margin or after an object.
            let end = line.trim_end();
            if end.ends_with(closer) && (!is_list || end.starts_with(']') || end.ends_with("}]")) {
                is_cut = values(text).is_err_and(|error| error.is_eof());
            }
        }
        Ok(())
    }

    /// Gives whether the source had anything left.
    fn read_on(&mut self) -> io::Result<bool> {
        let Some(mut text) = self.next_line()? else { return Ok(false) };
        let line = self.lines_read;
        if text.trim().is_empty() {
            return Ok(true);
        }
        if !self.is_one_a_line {
            self.complete(&mut text)?;
        }
        let objects = match text.trim() {
            text if text.len() > MAX_BYTES => Err(self.lang.line_too_long(MAX_BYTES >> 20)),
            text if self.is_one_a_line => serde_json::from_str(text)
                .map(|one| vec![one])
                .map_err(|error| fields::explain(&error, self.lang)),
            text => objects(text, self.lang),
        };
        match objects {
            Ok(objects) => {
                let has_places = objects.len() > 1;
                let placed = (1..)
                    .zip(objects)
                    .map(|(place, object)| (line, has_places.then_some(place), Ok(object)));
                self.waiting.extend(placed);
            }
            Err(fault) => self.waiting.push_back((line, None, Err(fault))),
        }
        Ok(true)
    }
}

impl<R: Read> Iterator for Stream<R> {
    type Item = io::Result<Found>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some((line, place, object)) = self.waiting.pop_front() {
                let entry = object.map_or_else(Entry::fault, |object| {
                    Entry::read(object.get(), self.usual, self.lang)
                });
                return Some(Ok(Found { line, place, entry }));
            }
            match self.read_on() {
                Ok(true) => {}
                Ok(false) => return None,
                Err(error) => return Some(Err(error)),
            }
        }
    }
}

fn values(text: &str) -> serde_json::Result<Vec<Box<RawValue>>> {
    serde_json::Deserializer::from_str(text).into_iter().collect()
}

fn objects(text: &str, lang: Lang) -> Result<Vec<Box<RawValue>>, String> {
    let objects = if text.starts_with('[') { serde_json::from_str(text) } else { values(text) };
    let objects = objects.map_err(|error| fields::explain(&error, lang))?;
    if objects.is_empty() { Err(lang.line_empty_list().into()) } else { Ok(objects) }
}
