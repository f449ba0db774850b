//! The export file: a heading with all that local storage holds, then a line for each record.

use mineshaft_coach::training::Training;
use mineshaft_play::Millis;
use mineshaft_play::depths::Depths;
use mineshaft_play::save::{self, Logbook, Slot};
use mineshaft_play::settings::Settings;
use mineshaft_play::store::Storage;
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

use crate::errand::Bookmark;
use crate::index::Entry;
use crate::record::Unreadable;

const FORMAT: &str = "mineshaft-export";
const VERSION: u32 = 1;
/// No record that we write is longer.
pub const MAX_LINE: usize = 256 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    format: String,
    version: u32,
    /// The lines that follow, so that a cut file is noticed.
    pub games: u32,
    pub settings: Settings,
    pub depths: Depths,
    pub training: Training,
    pub saves: Vec<Save>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub time: Millis,
    pub book: Logbook,
}

impl Heading {
    pub fn new(
        settings: Settings,
        depths: Depths,
        training: Training,
        storage: &dyn Storage,
    ) -> Self {
        let loaded = Slot::ALL.into_iter().filter_map(|slot| save::load(storage, slot).ok()?);
        let saves = loaded
            .map(|loaded| Save { time: loaded.time, book: loaded.journal.logbook().clone() })
            .collect();
        Self {
            format: FORMAT.into(),
            version: VERSION,
            games: 0,
            settings,
            depths,
            training,
            saves,
        }
    }

    pub fn to_line(&self) -> String {
        serde_json::to_string(self).expect("its keys are text")
    }

    pub fn from_line(line: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Version {
            version: u32,
        }
        match serde_json::from_str(line) {
            Ok(Version { version: VERSION }) => {
                serde_json::from_str(line).map_err(|_| Unreadable::Damaged)
            }
            Ok(Version { version }) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }
}

/// An editor or a shell may have saved the file again as UTF-16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

impl Encoding {
    /// How much of a file's start [`Encoding::of_export`] needs.
    pub const SAMPLE: usize = 256;

    /// `None` if the file is no export.
    pub fn of_export(start: &[u8]) -> Option<Self> {
        let all = [
            Encoding::Utf8,
            Encoding::Utf16 { big_endian: false },
            Encoding::Utf16 { big_endian: true },
        ];
        all.into_iter().find(|encoding| {
            let text = encoding.decode(&start[..start.len().min(Self::SAMPLE)]);
            trim(&text).starts_with('{') && text.contains(FORMAT)
        })
    }

    /// The whole lines in a part of the file, trimmed, and the bytes that they take.
    fn lines(self, part: &[u8], is_last: bool) -> (Vec<String>, usize) {
        let feed: &[u8] = match self {
            Encoding::Utf8 => b"\n",
            Encoding::Utf16 { big_endian: true } => b"\0\n",
            Encoding::Utf16 { big_endian: false } => b"\n\0",
        };
        let whole = || {
            part.chunks_exact(feed.len())
                .rposition(|unit| unit == feed)
                .map_or(0, |units| (units + 1) * feed.len())
        };
        let length = if is_last { part.len() } else { whole() };
        (self.decode(&part[..length]).lines().map(|line| trim(line).into()).collect(), length)
    }

    fn decode(self, bytes: &[u8]) -> String {
        let Encoding::Utf16 { big_endian } = self else {
            return String::from_utf8_lossy(bytes).into();
        };
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        String::from_utf16_lossy(
            &bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>(),
        )
    }
}

fn trim(line: &str) -> &str {
    line.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}')
}

/// What one part of an export holds.
#[derive(Debug, Default)]
pub struct Part {
    pub heading: Option<String>,
    pub games: Vec<(Entry, String)>,
    pub faults: Vec<String>,
}

/// Reads the whole lines in the bytes from `mark` on, and moves it past them. A damaged record hides
/// no others, but a heading that cannot be read refuses the file.
pub fn read_part(
    bytes: &[u8],
    is_last: bool,
    encoding: Encoding,
    mark: &mut Bookmark,
    lang: Lang,
) -> Result<Part, String> {
    let ((lines, length), mut part) = (encoding.lines(bytes, is_last), Part::default());
    mark.byte += length as u64;
    for line in lines {
        mark.line += 1;
        let fault = |cause: Unreadable| lang.export_fault_at_line(mark.line, cause.explain(lang));
        match mark.awaited {
            _ if line.is_empty() => {}
            None => {
                mark.awaited = Some(Heading::from_line(&line).map_err(fault)?.games);
                part.heading = Some(line);
            }
            Some(awaited) => {
                match Entry::of_line(&line) {
                    Ok(entry) => part.games.push((entry, line)),
                    Err(cause) => part.faults.push(fault(cause)),
                }
                mark.awaited = Some(awaited.saturating_sub(1));
            }
        }
    }
    let missing = mark.awaited.filter(|&awaited| is_last && awaited > 0);
    part.faults.extend(missing.map(|missing| lang.export_cut(missing)));
    Ok(part)
}
