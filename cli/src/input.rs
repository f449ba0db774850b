//! Files named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, bail};
use mineshaft_formats::Format;
use mineshaft_records::{export, json_position};
use mineshaft_toolkit::files;

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn named_format(path: &Path) -> Option<Format> {
    Format::of_file_name(&name(path))
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// A file, or standard input for `-`.
pub struct Source {
    /// What has been read so far.
    start: Vec<u8>,
    rest: Box<dyn Read>,
    /// 0 if it is not known.
    size: u64,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        if is_standard(path) {
            return Ok(Self { start: Vec::new(), rest: Box::new(io::stdin()), size: 0 });
        }
        let file = File::open(path)?;
        Ok(Self { start: Vec::new(), size: file.metadata()?.len(), rest: Box::new(file) })
    }

    /// It waits for no more than the first symbols, since the sender may be waiting for an answer.
    pub fn holds_json_positions(&mut self) -> Result<bool> {
        let mut part = [0; export::SAMPLE];
        while self.start.len() < export::SAMPLE && json_position::is_undecided(&self.start) {
            match self.rest.read(&mut part)? {
                0 => break,
                length => self.start.extend(&part[..length]),
            }
        }
        Ok(json_position::begins(&self.start) && !export::is_export(&self.start))
    }

    /// It goes by what has been read so far.
    pub fn holds_picture(&self, path: &Path) -> bool {
        mineshaft_pictures::is_meant_as_picture(&name(path), &self.start)
    }

    pub fn reader(self) -> impl Read {
        io::Cursor::new(self.start).chain(self.rest)
    }

    /// Stops at once past `limit`.
    pub fn bytes(self, limit: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if self.size <= limit as u64 {
            bytes.reserve(self.size as usize + 1);
            if self.reader().take(limit as u64 + 1).read_to_end(&mut bytes)? <= limit {
                return Ok(bytes);
            }
        }
        bail!("the file is larger than the limit of {} MB", limit >> 20)
    }
}

pub fn file(path: &Path) -> Result<files::File<'static>> {
    let source = Source::open(path)?;
    let size = source.size;
    files::File::open(source.reader(), &name(path), size)
}
