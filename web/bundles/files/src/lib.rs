//! The worker's entry point for files. It is a module of its own because the tables of old code pages
//! are large, and most players never open a file.

#![cfg(target_arch = "wasm32")]

mod series;

use std::cell::{Cell, RefCell};
use std::io::{self, BufReader, Read};
use std::rc::Rc;

use js_sys::{Array, Date, Uint8Array};
use mineshaft_engine::board::PackedSpec;
use mineshaft_formats::{Format, MAX_BYTES};
use mineshaft_protocol::files::{
    Contents, ExportPart, FinishSeries, OpenFiles, ReadExport, WriteFile,
};
use mineshaft_protocol::{Answer, Incoming, Kind, PackedPosition};
use mineshaft_records::community::{self, Opened};
use mineshaft_records::export::{self, Lines};
use mineshaft_records::messages::Messages;
use mineshaft_records::position_line;
use mineshaft_records::record::Record;
use mineshaft_text::Lang;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, FileReaderSync};

/// An export is read this much at a time.
const PART: usize = 1 << 20;

/// An export that is being read, and how far.
type OpenExport = (Lines<BufReader<FileReader>>, Rc<Cell<u64>>);

thread_local! {
    static EXPORT: RefCell<Option<OpenExport>> = const { RefCell::new(None) };
}

/// Gives `[bytes, attachment]`. No bytes mean a failure.
#[wasm_bindgen]
pub fn work(request: &[u8], files: Vec<File>) -> Array {
    mineshaft_engine::linking::include_all();
    let mut attachment = JsValue::NULL;
    let reply = Incoming::decode(request).and_then(|request| match request.kind {
        Kind::OpenFiles => request.answer(|OpenFiles, lang| {
            Some(Ok(files.iter().map(|file| open(file, lang)).collect()))
        }),
        Kind::ReadExport => request.answer(|ReadExport, lang| read_export(files.first(), lang)),
        Kind::WriteFile => request
            .answer(|wanted, lang| Some(write(wanted, lang)?.map(|file| attachment = file.into()))),
        Kind::AddToSeries => request.answer(|games, _| series::add(games).map(Ok)),
        Kind::FinishSeries => request.answer(|FinishSeries, _| {
            attachment = series::finish()?.into();
            Some(Ok(()))
        }),
        _ => None,
    });
    Array::of2(&Uint8Array::from(&reply.unwrap_or_default()[..]), &attachment)
}

fn open(file: &File, lang: Lang) -> Answer<Contents> {
    let is_too_large = file.size() > MAX_BYTES as f64;
    let bytes = slice(file, 0, if is_too_large { export::SAMPLE } else { MAX_BYTES });
    let bytes = bytes.map_err(|_| lang.file_unreadable())?.to_vec();
    if export::is_export(&bytes) {
        return Ok(Contents::Export);
    } else if is_too_large {
        return Err(lang.file_too_large(MAX_BYTES >> 20));
    }
    if Format::of_file_name(&file.name()).is_none() && position_line::begins(&bytes) {
        return position_line::read_file(&bytes, lang)
            .map(|position| Contents::Position(PackedPosition::of(&position)));
    }
    let to_utc = |local: u64| {
        (local as f64 + 60_000.0 * Date::new(&(local as f64).into()).get_timezone_offset()) as u64
    };
    let file = community::File {
        name: &file.name(),
        bytes: &bytes,
        modified: file.last_modified() as u64,
        to_utc: &to_utc,
    };
    Ok(match community::open(&file).map_err(|error| error.message(lang.tag()))? {
        Opened::Game(log) => Contents::Game(log),
        Opened::Series(games) => {
            let explain = |error: mineshaft_formats::Error| error.message(lang.tag());
            Contents::Series(games.into_iter().map(|game| game.map_err(explain)).collect())
        }
        Opened::Board(board) => {
            Contents::Board(PackedSpec::of(board.layout().spec()), board.to_text())
        }
        Opened::Position(position) => Contents::Position(PackedPosition::of(&position)),
    })
}

fn read_export(file: Option<&File>, lang: Lang) -> Option<Answer<ExportPart>> {
    let (mut lines, position) = match file {
        Some(file) => {
            let position = Rc::default();
            let reader = FileReader { file: file.clone(), position: Rc::clone(&position) };
            (Lines::new(BufReader::with_capacity(PART, reader)), position)
        }
        None => EXPORT.take()?,
    };
    let part = lines.take(PART, lang).map(|lines| ExportPart { lines, bytes_read: position.get() });
    EXPORT.set(part.as_ref().is_ok_and(|part| !part.lines.is_empty()).then_some((lines, position)));
    Some(part)
}

fn write(
    WriteFile { log, floor, extension, seen, player }: WriteFile,
    lang: Lang,
) -> Option<Answer<Blob>> {
    let format = Format::of_file_name(&format!(".{extension}"))?;
    let record = Record::of(log).ok()?;
    let content = match format {
        Format::Mine | Format::Board => community::board(&record, floor, seen.unpack()?),
        _ => community::replay(&record, floor, &player),
    }?;
    match mineshaft_formats::write(&content, format) {
        Ok(bytes) => Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&bytes[..])))
            .ok()
            .map(Ok),
        Err(error) => Some(Err(error.message(lang.tag()))),
    }
}

struct FileReader {
    file: File,
    position: Rc<Cell<u64>>,
}

impl Read for FileReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = slice(&self.file, self.position.get(), buffer.len())
            .map_err(|_| io::ErrorKind::Other)?;
        let length = bytes.length() as usize;
        bytes.copy_to(&mut buffer[..length]);
        self.position.set(self.position.get() + length as u64);
        Ok(length)
    }
}

fn slice(file: &File, start: u64, length: usize) -> Result<Uint8Array, JsValue> {
    let part = file.slice_with_f64_and_f64(start as f64, start as f64 + length as f64)?;
    Ok(Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(&part)?.into()))
}
