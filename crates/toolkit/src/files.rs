//! Any file of games, boards or positions: the community's formats, and all that Mineshaft writes.

use std::io::{self, Read};

use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use mineshaft_formats::{Content, Format, MAX_BYTES};
use mineshaft_records::position_line::{self, PositionLine};
use mineshaft_records::record::Record;
use mineshaft_records::{community, export};
use mineshaft_rules::GridKind;
use mineshaft_text::Lang;
use serde_json::Value;

use crate::board_line::{self, Given};
use crate::dealing::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Community(Format),
    /// The page's.
    Export,
    /// Boards or positions, as the commands write and read them.
    Lines,
}

pub struct File<'a> {
    pub kind: Kind,
    /// One that is damaged hides no others. An export is read as they are asked for.
    pub items: Box<dyn Iterator<Item = Result<Item>> + 'a>,
}

pub struct Item {
    /// Never a series.
    pub content: Content,
    /// From 1, in an Endless run.
    pub floor: Option<usize>,
}

/// A file that begins as an export cannot be read.
#[derive(Debug)]
pub struct DamagedExport(String);

impl Kind {
    pub fn extension(self) -> &'static str {
        if let Kind::Community(format) = self { format.extension() } else { "jsonl" }
    }

    pub fn is_series(self) -> bool {
        matches!(self, Kind::Community(Format::Evfs) | Kind::Export)
    }
}

impl<'a> File<'a> {
    /// `named` is the format of its name, and `size` is 0 if it is not known.
    pub fn open(mut source: impl Read + 'a, named: Option<Format>, size: u64) -> Result<Self> {
        let mut bytes = Vec::with_capacity(export::SAMPLE + size.min(MAX_BYTES as u64) as usize);
        source.by_ref().take(export::SAMPLE as u64).read_to_end(&mut bytes)?;
        let begins_as_json = position_line::begins(&bytes);
        if begins_as_json && export::is_export(&bytes) {
            return Self::of_export(io::Cursor::new(bytes).chain(source));
        }
        let sample =
            text(&bytes[..bytes.len().min(if begins_as_json { export::SAMPLE } else { 256 })])?;
        let is_small = size <= MAX_BYTES as u64 && {
            source.take((MAX_BYTES + 1 - bytes.len()) as u64).read_to_end(&mut bytes)?;
            bytes.len() <= MAX_BYTES
        };
        ensure!(is_small, "the file is larger than the limit of {} MB", MAX_BYTES >> 20);
        let (kind, contents) = if begins_as_json && sample.contains("\"rows\"") {
            (Kind::Lines, read_json(&text(&bytes)?))
        } else if board_line::is_text(&sample) {
            let boards = board_line::read_text(&text(&bytes)?).into_iter();
            (Kind::Lines, boards.map(|board| board.map(content)).collect())
        } else {
            let (format, content) = mineshaft_formats::read(&bytes, named)?;
            let contents = match content {
                Content::Series(games) => {
                    games.into_iter().map(|game| Ok(Content::Replay(game.replay?))).collect()
                }
                other => vec![Ok(other)],
            };
            (Kind::Community(format), contents)
        };
        let items = contents.into_iter().map(|content| Ok(Item { content: content?, floor: None }));
        Ok(Self { kind, items: Box::new(items) })
    }

    /// The item of this number, from 1, or else the only one. `how` is the way to give a number.
    pub fn choose(self, number: Option<usize>, how: &str) -> Result<Item> {
        let (mut count, mut first) = (0, None);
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

    /// Each floor of a run is a game of its own.
    fn of_export(source: impl Read + 'a) -> Result<Self> {
        let (local_data, records) = export::records(source, Lang::En).map_err(DamagedExport)?;
        let settings =
            local_data.speed_play.and_then(|json| serde_json::from_str::<Value>(&json).ok());
        let player = settings.and_then(|settings| settings["name"].as_str().map(String::from));
        let floors = move |record: Record| {
            let item = |floor| {
                let mut content =
                    community::replay(&record, floor, player.as_deref().unwrap_or_default())?;
                if let Content::Replay(replay) = &mut content {
                    let origin = record.log.imported.as_ref();
                    replay.program = origin.map_or("Mineshaft", |origin| &origin.program).into();
                    for name in [&mut replay.player, &mut replay.program] {
                        *name = name.replace(char::is_control, " ");
                    }
                }
                Some(Ok(Item {
                    content,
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

fn text(bytes: &[u8]) -> io::Result<String> {
    let mut decoded = Vec::new();
    DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes).read_to_end(&mut decoded)?;
    Ok(String::from_utf8_lossy(&decoded).into())
}

/// A position has `mines`, and a board does not.
fn read_json(text: &str) -> Vec<Result<Content>> {
    let read = |value: serde_json::Result<Value>| {
        let value = value?;
        if value.get("mines").is_none() {
            return Ok(content(
                serde_json::from_value::<Given>(value).context("not a board")?.board()?,
            ));
        }
        let position =
            serde_json::from_value::<PositionLine>(value)?.position(GridKind::Square, Lang::En);
        position.map(Content::Position).map_err(anyhow::Error::msg)
    };
    serde_json::Deserializer::from_str(text).into_iter().map(read).collect()
}

fn content(board: Board) -> Content {
    let position = board.position();
    Content::Board(board.layout, Some(position))
}
