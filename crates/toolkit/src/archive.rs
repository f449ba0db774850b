//! Zip archives, in which tournaments pass replays around.

use std::io::{Read, Seek};

use mineshaft_formats::decode_name;
use mineshaft_records::messages::Messages;
use mineshaft_text::Lang;
use zip::{CompressionMethod, ZipArchive};

/// What a zip may unpack to.
pub const MAX_BYTES: u64 = 512 << 20;
pub const MAX_FILES: usize = 100_000;

/// Each kind's signature, and where it lies.
const OTHER_KINDS: [(&str, usize, &[u8]); 7] = [
    ("RAR", 0, b"Rar!\x1a\x07"),
    ("7z", 0, b"7z\xbc\xaf\x27\x1c"),
    ("gzip", 0, b"\x1f\x8b\x08"),
    ("bzip2", 4, b"1AY&SY"),
    ("xz", 0, b"\xfd7zXZ\0"),
    ("Zstandard", 0, b"\x28\xb5\x2f\xfd"),
    ("tar", 257, b"ustar"),
];

/// The files of a zip in the order of their names, without folders and hidden files.
pub struct Archive<R> {
    zip: ZipArchive<R>,
    files: std::vec::IntoIter<Listed>,
    lang: Lang,
}

pub struct Entry {
    /// With its folders.
    pub name: String,
    pub bytes: Result<Vec<u8>, String>,
}

struct Listed {
    name: String,
    index: usize,
    size: u64,
    /// Why it cannot be unpacked.
    obstacle: Option<&'static str>,
}

pub fn is_zip(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04") || start.starts_with(b"PK\x05\x06")
}

/// What to say of an archive that is no zip.
pub fn other_kind(start: &[u8], lang: Lang) -> Option<String> {
    let has =
        |at: usize, signature| start.get(at..).is_some_and(|rest| rest.starts_with(signature));
    let (kind, ..) = OTHER_KINDS.into_iter().find(|&(_, at, signature)| has(at, signature))?;
    Some(lang.archive_other(kind))
}

impl<R: Read + Seek> Archive<R> {
    /// It refuses one that is beyond the limits before anything is unpacked.
    pub fn open(source: R, lang: Lang) -> Result<Self, String> {
        let mut zip = ZipArchive::new(source).map_err(|_| lang.archive_damaged())?;
        if zip.len() > MAX_FILES {
            return Err(lang.archive_too_many(MAX_FILES));
        }
        let mut files = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(|_| lang.archive_damaged())?;
            let name = decode_name(file.name_raw());
            let obstacle = match file.compression() {
                _ if file.encrypted() => Some(lang.archive_locked()),
                CompressionMethod::Stored | CompressionMethod::Deflated => None,
                _ => Some(lang.archive_method()),
            };
            if file.is_file() && !is_hidden(&name) {
                files.push(Listed { name, index, size: file.size(), obstacle });
            }
        }
        if files.iter().map(|file| file.size).fold(0, u64::saturating_add) > MAX_BYTES {
            return Err(lang.archive_too_large(MAX_BYTES >> 20));
        }
        files.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(Self { zip, files: files.into_iter(), lang })
    }

    /// No more is unpacked than the archive said there is.
    fn unpack(&mut self, file: &Listed) -> Result<Vec<u8>, &'static str> {
        if let Some(obstacle) = file.obstacle {
            return Err(obstacle);
        }
        let damaged = self.lang.archive_damaged();
        let mut bytes = Vec::new();
        let packed = self.zip.by_index(file.index).map_err(|_| damaged)?;
        packed.take(file.size + 1).read_to_end(&mut bytes).map_err(|_| damaged)?;
        if bytes.len() as u64 != file.size {
            return Err(damaged);
        }
        if is_zip(&bytes) || other_kind(&bytes, self.lang).is_some() {
            return Err(self.lang.archive_nested());
        }
        Ok(bytes)
    }
}

impl<R: Read + Seek> Iterator for Archive<R> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let file = self.files.next()?;
        let bytes = self.unpack(&file).map_err(String::from);
        Some(Entry { name: file.name, bytes })
    }
}

/// A Mac adds a hidden twin of each file.
fn is_hidden(name: &str) -> bool {
    name.split(['/', '\\'])
        .any(|part| part == "__MACOSX" || part.starts_with('.') && !matches!(part, "." | ".."))
}
