//! Any file of games, boards or positions: the community's formats, and all that Mineshaft writes.

use std::io::{self, Read};

use anyhow::{Result, anyhow, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use mineshaft_descent::RunRuleset;
use mineshaft_formats::{Content, Format, MAX_BYTES};
use mineshaft_records::json_position::{self, Stream};
use mineshaft_records::messages::Messages;
use mineshaft_records::record::Record;
use mineshaft_records::{community, export};
use mineshaft_rules::GridKind;
use mineshaft_text::Lang;

use crate::archive::{self, Archive, Entry};
use crate::board_line;

/// Names of files that are expected to hold games, besides the community's replays.
const ARCHIVE_ENDINGS: [&str; 6] = [".zip", ".rar", ".7z", ".tar", ".tar.gz", ".tgz"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Community(Format),
    /// The page's, or the club's of one player.
    Export,
    /// Boards or positions, as the commands write and read them.
    Lines,
    Zip,
}

pub struct File<'a> {
    pub kind: Kind,
    /// One that is damaged hides no others. They are read as they are asked for.
    pub items: Box<dyn Iterator<Item = Result<Item>> + 'a>,
}

pub struct Item {
    /// Never a series.
    pub content: Content,
    /// In a zip, that of the file inside.
    pub kind: Kind,
    /// The name of its file, in a zip.
    pub entry: Option<String>,
    /// From 1, in an Endless run.
    pub floor: Option<usize>,
}

/// A file that begins as an export cannot be read.
#[derive(Debug)]
struct DamagedExport(String);

impl Kind {
    pub fn extension(self) -> &'static str {
        match self {
            Kind::Community(format) => format.extension(),
            Kind::Export | Kind::Lines => "jsonl",
            Kind::Zip => "zip",
        }
    }

    pub fn is_series(self) -> bool {
        matches!(self, Kind::Community(Format::Evfs) | Kind::Export)
    }

    pub fn holds_games(self) -> bool {
        !matches!(
            self,
            Kind::Lines
                | Kind::Community(Format::Mbf | Format::Mine | Format::Board | Format::Link)
        )
    }
}

/// Whether it is a fault if a file of this name gives no game.
pub fn is_named_as_games(name: &str) -> bool {
    Format::of_file_name(name).is_some_and(|format| Kind::Community(format).holds_games())
        || ARCHIVE_ENDINGS.iter().any(|ending| name.to_ascii_lowercase().ends_with(ending))
}

impl<'a> File<'a> {
    /// Its name only chooses the error for a file that resembles nothing. `size` is 0 if it is not known.
    pub fn open(mut source: impl Read + 'a, name: &str, size: u64) -> Result<Self> {
        let mut start = Vec::new();
        source.by_ref().take(export::SAMPLE as u64).read_to_end(&mut start)?;
        if json_position::begins(&start) && export::is_export(&start) {
            return Self::of_export(io::Cursor::new(start).chain(source));
        }
        if archive::is_zip(&start) {
            return Self::of_zip(read_rest(start, source, size, archive::MAX_BYTES)?);
        }
        if let Some(cause) = archive::other_kind(&start, Lang::En) {
            bail!(cause);
        }
        let is_text_boards = board_line::is_text(&text(&start[..start.len().min(256)])?);
        let bytes = read_rest(start, source, size, MAX_BYTES as u64)?;
        if is_text_boards {
            let boards = board_line::read_text(&text(&bytes)?).into_iter();
            return Ok(Self::of(Kind::Lines, boards.map(|board| Ok(board?.content()))));
        }
        match mineshaft_formats::read(&bytes, Format::of_file_name(name)) {
            Ok((format, Content::Series(games))) => {
                let replays = games.into_iter().map(|game| Ok(Content::Replay(game.replay?)));
                Ok(Self::of(Kind::Community(format), replays))
            }
            // JSON may hold a link, and a large board in binary may begin with a bracket.
            Ok((Format::Link, _)) | Err(_) if json_position::begins(&bytes) => {
                Ok(Self::of_json(bytes))
            }
            Ok((format, content)) => {
                Ok(Self::of(Kind::Community(format), [Ok(content)].into_iter()))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// For a file that lies among others. `None` if it neither holds games nor is named as if it did.
    pub fn open_if_games(source: impl Read + 'a, name: &str, size: u64) -> Result<Option<Self>> {
        if is_named_as_games(name) {
            return Self::open(source, name, size).map(Some);
        }
        match Self::open(source, name, size) {
            // Documents are zips too.
            Ok(file) => Ok((file.kind.holds_games() && file.kind != Kind::Zip).then_some(file)),
            Err(error) => {
                let format = error.downcast_ref().and_then(mineshaft_formats::Error::format);
                let began_as_games = format
                    .is_some_and(|format| Kind::Community(format).holds_games())
                    || error.is::<DamagedExport>();
                if began_as_games || error.is::<io::Error>() { Err(error) } else { Ok(None) }
            }
        }
    }

    /// The item of this number, from 1, or else the only one. `how` is the way to give a number.
    pub fn choose(self, number: Option<usize>, how: &str) -> Result<Item> {
        let mut count = 0;
        let mut first = None;
        for item in self.items {
            count += 1;
            if number == Some(count) {
                return item;
            }
            first.get_or_insert(item);
        }
        let things = if self.kind == Kind::Lines { "boards" } else { "games" };
        match (number, first) {
            (_, None) => bail!("the file holds no {things}"),
            (Some(number), _) => bail!("there is no game {number}: the file holds {count}"),
            (None, Some(only)) if count == 1 => only,
            _ => bail!("the file holds {count} {things}; choose one with {how}"),
        }
    }

    fn of(kind: Kind, contents: impl Iterator<Item = Result<Content>> + 'a) -> Self {
        let item = move |content| Item { content, kind, entry: None, floor: None };
        Self { kind, items: Box::new(contents.map(move |content| content.map(item))) }
    }

    fn of_json(bytes: Vec<u8>) -> Self {
        let found = Stream::of_file(io::Cursor::new(bytes), GridKind::Square, Lang::En);
        let contents = found.map(|found| {
            let found = found?;
            let content = found.entry.content.and_then(|content| content.for_formats(Lang::En));
            content.map_err(|cause| anyhow!("line {}: {cause}", found.line))
        });
        Self::of(Kind::Lines, contents)
    }

    fn of_zip(bytes: Vec<u8>) -> Result<Self> {
        let archive =
            Archive::open(io::Cursor::new(bytes), Lang::En).map_err(anyhow::Error::msg)?;
        let mut items = archive.flat_map(games_in_entry).peekable();
        ensure!(items.peek().is_some(), Lang::En.archive_no_replays());
        Ok(Self { kind: Kind::Zip, items: Box::new(items) })
    }

    /// Each floor of a run is a game of its own.
    fn of_export(source: impl Read + 'a) -> Result<Self> {
        let (player, records) = export::records(source, Lang::En).map_err(DamagedExport)?;
        let floors = move |record: Record| {
            let item = |floor| {
                let mut content = community::replay(&record, floor, &player)?;
                if let Content::Replay(replay) = &mut content {
                    let origin = record.log.imported.as_ref();
                    replay.program = origin.map_or("Mineshaft", |origin| &origin.program).into();
                    for name in [&mut replay.player, &mut replay.program] {
                        *name = name.replace(char::is_control, " ");
                    }
                }
                Some(Ok(Item {
                    content,
                    kind: Kind::Export,
                    entry: None,
                    floor: record.log.ruleset.is_endless().then_some(floor + 1),
                }))
            };
            Vec::from_iter((0..).map_while(item))
        };
        let items = records
            .flat_map(move |record| record.map_or_else(|fault| vec![Err(anyhow!(fault))], &floors));
        Ok(Self { kind: Kind::Export, items: Box::new(items) })
    }
}

impl std::fmt::Display for DamagedExport {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "export, {}", self.0)
    }
}

impl std::error::Error for DamagedExport {}

pub fn text(bytes: &[u8]) -> io::Result<String> {
    let mut decoded = Vec::new();
    DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes).read_to_end(&mut decoded)?;
    Ok(String::from_utf8_lossy(&decoded).into())
}

fn read_rest(mut bytes: Vec<u8>, rest: impl Read, size: u64, limit: u64) -> Result<Vec<u8>> {
    if size <= limit {
        bytes.reserve(size as usize);
        rest.take(limit + 1 - bytes.len() as u64).read_to_end(&mut bytes)?;
    }
    ensure!(size.max(bytes.len() as u64) <= limit, Lang::En.file_too_large(limit >> 20));
    Ok(bytes)
}

/// Each fault names the entry.
fn games_in_entry(Entry { name, bytes }: Entry) -> impl Iterator<Item = Result<Item>> {
    let file = match bytes {
        Ok(bytes) => File::open_if_games(io::Cursor::new(bytes), &name, 0),
        Err(cause) if is_named_as_games(&name) => Err(anyhow!(cause)),
        Err(_) => Ok(None),
    };
    let items: Box<dyn Iterator<Item = _>> = match file {
        Ok(file) => Box::new(file.into_iter().flat_map(|file| file.items)),
        Err(error) => Box::new([Err(error)].into_iter()),
    };
    items.map(move |item| match item {
        Ok(item) => Ok(Item { entry: Some(name.clone()), ..item }),
        Err(error) => Err(anyhow!("{name}: {error}")),
    })
}
