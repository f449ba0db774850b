//! Files that the player has chosen or dropped.

use mineshaft_rules::Excerpt;
use std::cell::{Cell, RefCell};
use std::io::{self, BufReader, Read};
use std::rc::Rc;

use js_sys::{Array, Date, Uint8Array};
use mineshaft_engine::board::PackedSpec;
use mineshaft_formats::{Content, Format, MAX_BYTES};
use mineshaft_protocol::files::{Contents, ExportPart, Failure, FileKind};
use mineshaft_protocol::{Answer, PackedPosition};
use mineshaft_records::community::{self, Opened};
use mineshaft_records::export::{self, Lines};
use mineshaft_records::json_position;
use mineshaft_records::messages::Messages;
use mineshaft_text::Lang;
use mineshaft_toolkit::archive::{self, Archive, Entry};
use mineshaft_toolkit::{board_line, files};
use wasm_bindgen::JsValue;
use web_sys::{File, FilePropertyBag, FileReaderSync};

/// An export is read this much at a time.
const PART: usize = 1 << 20;

/// An export that is being read, and how far.
type OpenExport = (Lines<BufReader<FileReader>>, Rc<Cell<u64>>);

thread_local! {
    static EXPORT: RefCell<Option<OpenExport>> = const { RefCell::new(None) };
}

pub fn kind(file: &File) -> FileKind {
    match slice(file, 0, export::SAMPLE).map(|start| start.to_vec()) {
        Ok(start) if archive::is_zip(&start) => FileKind::Zip,
        Ok(start) if export::is_export(&start) => FileKind::Export,
        _ => FileKind::Other,
    }
}

/// Adds the zip's files of games to `unpacked`.
pub fn unpack(zip: &File, unpacked: &Array, lang: Lang) -> Answer<Vec<Failure>> {
    let bytes = read_all(zip, archive::MAX_BYTES as usize, lang)?;
    let options = FilePropertyBag::new();
    options.set_last_modified(zip.last_modified());
    let mut failures = Vec::new();
    for Entry { name, bytes } in Archive::open(io::Cursor::new(bytes), lang)? {
        let is_wanted = files::is_named_as_games(&name)
            || bytes.as_ref().is_ok_and(|bytes| {
                !matches!(files::File::open_if_games(&bytes[..], &name, 0), Ok(None))
            });
        let file = format!("{}/{name}", zip.name());
        match bytes {
            _ if !is_wanted => {}
            Ok(bytes) => {
                let parts = Array::of1(&Uint8Array::from(&bytes[..]));
                let made = File::new_with_u8_array_sequence_and_options(&parts, &file, &options);
                unpacked.push(&made.map_err(|_| lang.file_unreadable())?.into());
            }
            Err(cause) => failures.push(Failure { file, cause }),
        }
    }
    if unpacked.length() == 0 && failures.is_empty() {
        return Err(lang.archive_no_replays().into());
    }
    Ok(failures)
}

pub fn open(file: &File, lang: Lang) -> Answer<Contents> {
    let start = slice(file, 0, export::SAMPLE).map_err(|_| lang.file_unreadable())?.to_vec();
    if let Some(cause) = archive::other_kind(&start, lang) {
        return Err(cause);
    }
    let bytes = read_all(file, MAX_BYTES, lang)?;
    let to_utc = |local: u64| {
        (local as f64 + 60_000.0 * Date::new(&(local as f64).into()).get_timezone_offset()) as u64
    };
    let file = community::File {
        name: &file.name(),
        bytes: &bytes,
        modified: file.last_modified() as u64,
        to_utc: &to_utc,
    };
    let explain = |error: mineshaft_formats::Error| error.message(lang.tag());
    let opened = match own_content(&file, &start, lang)? {
        Some(Own::Board(content)) => community::opened(content, &file),
        Some(Own::Position(excerpt)) => {
            return Ok(Contents::Position(PackedPosition::of_excerpt(&excerpt)));
        }
        None => community::open(&file).map_err(explain)?,
    };
    Ok(match opened {
        Opened::Game(log) => Contents::Game(log),
        Opened::Series(games) => {
            Contents::Series(games.into_iter().map(|game| game.map_err(explain)).collect())
        }
        Opened::Board(board) => {
            Contents::Board(PackedSpec::of(board.layout().spec()), board.to_text())
        }
        Opened::Position(position) => Contents::Position(PackedPosition::of(&position)),
    })
}

enum Own {
    Board(Content),
    Position(Excerpt),
}

/// The first position or board, if the file is in a form that the commands write.
fn own_content(file: &community::File, start: &[u8], lang: Lang) -> Answer<Option<Own>> {
    let text = |bytes| files::text(bytes).unwrap_or_default();
    if board_line::is_text(&text(start)) {
        let first =
            board_line::read_text(&text(file.bytes)).into_iter().next().and_then(Result::ok);
        return Ok(Some(Own::Board(first.ok_or(lang.boards_damaged())?.content())));
    }
    if Format::of_file_name(file.name).is_some() || !json_position::begins(start) {
        return Ok(None);
    }
    let content = json_position::read_file(file.bytes, lang)?;
    Ok(Some(match content.layout {
        Some(_) => Own::Board(content.for_formats(lang)?),
        None => Own::Position(content.excerpt),
    }))
}

pub fn read_export(file: Option<&File>, lang: Lang) -> Option<Answer<ExportPart>> {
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

fn read_all(file: &File, limit: usize, lang: Lang) -> Answer<Vec<u8>> {
    if file.size() > limit as f64 {
        return Err(lang.file_too_large(limit >> 20));
    }
    Ok(slice(file, 0, limit).map_err(|_| lang.file_unreadable())?.to_vec())
}

fn slice(file: &File, start: u64, length: usize) -> Result<Uint8Array, JsValue> {
    let part = file.slice_with_f64_and_f64(start as f64, start as f64 + length as f64)?;
    Ok(Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(&part)?.into()))
}
