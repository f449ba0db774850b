//! Writes many replays into one file, a few at a time.

use std::cell::{Cell, RefCell};
use std::io::{self, BufWriter, Write};

use js_sys::{Array, Uint8Array};
use mineshaft_protocol::files::{AddToSeries, Series, SeriesPart};
use mineshaft_records::record::Record;
use mineshaft_records::series::{EVFS_HEADER, Entry};
use mineshaft_toolkit::archive;
use web_sys::Blob;
use zip::ZipWriter;
use zip::write::{SimpleFileOptions, StreamWriter};

const PART: usize = 4 << 20;

/// A blob can lie on disk, so a file of any size fits.
struct Blobs(Array);

enum Writer {
    Evfs(BufWriter<Blobs>),
    Zip(Box<ZipWriter<StreamWriter<BufWriter<Blobs>>>>),
}

thread_local! {
    static OPEN: RefCell<Option<Writer>> = const { RefCell::new(None) };
    /// The bytes and the games that it holds.
    static HELD: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

pub fn add(AddToSeries { begin, lines, player }: AddToSeries) -> Option<SeriesPart> {
    let file = || BufWriter::with_capacity(PART, Blobs(Array::new()));
    let mut writer = match begin {
        Some(Series::Zip) => Writer::Zip(Box::new(ZipWriter::new_stream(file()))),
        Some(Series::Evfs) => {
            let mut file = file();
            file.write_all(&EVFS_HEADER).ok()?;
            Writer::Evfs(file)
        }
        None => OPEN.take()?,
    };
    let (mut bytes, games_before) = if begin.is_some() { (0, 0) } else { HELD.get() };
    let mut written = 0;
    for entry in lines.iter().filter_map(|line| Entry::of(&Record::from_line(line).ok()?, &player))
    {
        match &mut writer {
            Writer::Evfs(file) => file.write_all(&entry.in_evfs()).ok()?,
            Writer::Zip(zip) => {
                zip.start_file(format!("{}.evf", entry.name), SimpleFileOptions::default()).ok()?;
                zip.write_all(&entry.evf).ok()?;
            }
        }
        bytes += entry.evf.len();
        written += 1;
    }
    let games = games_before + written as usize;
    // The other half is room for the next records, whatever they are.
    let is_full = match writer {
        Writer::Evfs(_) => bytes > mineshaft_formats::MAX_BYTES / 2,
        Writer::Zip(_) => bytes as u64 > archive::MAX_BYTES / 2 || games > archive::MAX_FILES / 2,
    };
    HELD.set((bytes, games));
    OPEN.set(Some(writer));
    Some(SeriesPart { written, is_full })
}

pub fn finish() -> Option<Blob> {
    let file = match OPEN.take()? {
        Writer::Evfs(file) => file,
        Writer::Zip(zip) => zip.finish().ok()?.into_inner(),
    };
    Blob::new_with_blob_sequence(&file.into_inner().ok()?.0).ok()
}

impl Write for Blobs {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
        self.0.push(&blob.map_err(|_| io::ErrorKind::OutOfMemory)?.into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
