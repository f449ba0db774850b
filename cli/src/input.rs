//! Files named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, bail};
use mineshaft_formats::{Content, Format, MAX_BYTES};
use mineshaft_records::export;

/// The file is one that the page wrote with Export all.
#[derive(Debug, thiserror::Error)]
#[error("this is an export from the page; import it there, under Records")]
pub struct PageExport;

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn named_format(path: &Path) -> Option<Format> {
    Format::of_file_name(&path.file_name()?.to_string_lossy())
}

/// Reads a file, or standard input for `-`, and stops at once past `limit`.
pub fn bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let (source, size): (Box<dyn Read>, u64) = if is_standard(path) {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        (Box::new(file), size)
    };
    let mut bytes = Vec::new();
    if size <= limit as u64 {
        bytes.reserve(size as usize + 1);
        if source.take(limit as u64 + 1).read_to_end(&mut bytes)? <= limit {
            return Ok(bytes);
        }
    }
    bail!("the file is larger than the limit of {} MB", limit >> 20)
}

pub fn content(path: &Path) -> Result<(Format, Content)> {
    let bytes = bytes(path, MAX_BYTES)?;
    let read = mineshaft_formats::read(&bytes, named_format(path));
    read.map_err(|error| if export::is_export(&bytes) { PageExport.into() } else { error.into() })
}
