//! Positions and dealt boards as JSON. No format of the community's holds every grid and silent cells.

mod fields;
mod rows;
mod stream;

use mineshaft_rules::{Cell, Game, GridKind, Layout, Move, Position, Tile};
use mineshaft_text::Lang;
use serde::Serialize;
use serde_json::Value;

use self::fields::{Fields, whole_number};
pub use self::rows::layout;
pub use self::stream::{Found, MAX_BYTES, Stream};
use crate::messages::Messages;

/// A position as it is written.
#[derive(Serialize)]
pub struct JsonPosition {
    pub grid: &'static str,
    pub mines: u32,
    pub rows: Vec<String>,
}

/// What one JSON object holds. A fault in its position does not hide its id.
pub struct Entry {
    pub id: Option<Value>,
    pub content: Result<Content, String>,
}

pub struct Content {
    /// For a dealt board, it is what the first click shows.
    pub position: Position,
    /// Only a dealt board has one.
    pub layout: Option<Layout>,
    pub first_click: Option<String>,
}

impl JsonPosition {
    /// Question marks are written as covered.
    pub fn of(position: &Position) -> Self {
        let grid = position.grid();
        let symbol = |cell| match position.tile(cell) {
            _ if position.is_silent(cell) => '-',
            Tile::Open(number) => char::from(b'0' + number),
            Tile::Flag => 'F',
            Tile::Exploded => '*',
            Tile::Covered | Tile::Question => '.',
        };
        let row = |y| (0..grid.width()).map(|x| symbol(Cell::new(x, y))).collect();
        let rows = (0..grid.height()).map(row).collect();
        Self { grid: grid.kind().name(), mines: position.mines(), rows }
    }
}

impl From<Content> for mineshaft_formats::Content {
    fn from(Content { position, layout, .. }: Content) -> Self {
        match layout {
            Some(layout) => Self::Board(layout, Some(position)),
            None => Self::Position(position),
        }
    }
}

impl Entry {
    /// `usual` is the grid of an object that names none.
    pub fn read(json: &str, usual: GridKind, lang: Lang) -> Self {
        match Fields::read(json, lang) {
            Ok(fields) => Self {
                id: fields.get("id").ok().flatten().cloned(),
                content: content(&fields, usual, lang),
            },
            Err(fault) => Self::fault(fault),
        }
    }

    fn fault(fault: String) -> Self {
        Self { id: None, content: Err(fault) }
    }
}

/// Whether a file starts as an object or a list of objects does, in UTF-8 or UTF-16.
pub fn begins(bytes: &[u8]) -> bool {
    let mut symbols = bytes.iter().filter(|&&byte| !is_padding(byte));
    match symbols.next() {
        Some(b'{') => true,
        // A shortcut to a link begins with a bracket too.
        Some(b'[') => matches!(symbols.next(), Some(b'{' | b']')),
        _ => false,
    }
}

/// Whether [`begins`] needs more of the file than this.
pub fn is_undecided(bytes: &[u8]) -> bool {
    let symbols = bytes.iter().filter(|&&byte| !is_padding(byte));
    matches!(Vec::from_iter(symbols.take(2))[..], [] | [b'['])
}

/// Space, a part of a byte order mark, or the empty half of a letter in UTF-16.
fn is_padding(byte: u8) -> bool {
    byte.is_ascii_whitespace() || b"\0\xef\xbb\xbf\xfe\xff".contains(&byte)
}

/// The first position in a file.
pub fn read_file(bytes: &[u8], lang: Lang) -> Result<Content, String> {
    let first = Stream::of_file(bytes, GridKind::Square, lang).next();
    first.ok_or(lang.line_not_an_object())?.map_err(|_| lang.file_unreadable())?.entry.content
}

pub fn write(position: &Position) -> String {
    serde_json::to_string(&JsonPosition::of(position)).expect("its keys are text") + "\n"
}

fn content(fields: &Fields, usual: GridKind, lang: Lang) -> Result<Content, String> {
    if fields.get("mineshaft_club")?.is_some() {
        return Err(lang.line_club_backup().into());
    }
    fields.check_spelling()?;
    let named = match fields.get("grid")? {
        Some(name) => Some(
            name.as_str().and_then(|name| GridKind::named(name.trim())).ok_or(lang.line_grid())?,
        ),
        None => None,
    };
    let first_click = match fields.get("first_click")? {
        Some(name) => Some(name.as_str().ok_or(lang.line_first_click())?.to_owned()),
        None => None,
    };
    let rows = rows::read(fields.get("rows")?, lang)?;
    let kind = named.unwrap_or(usual);
    let (position, layout) = match (mine_count(fields, lang)?, fields.get("start")?) {
        (Some(mines), _) => (rows::position(&rows, mines, kind, lang)?, None),
        (None, Some(start)) => {
            let layout = layout(&rows, kind, lang)?;
            (after_first_click(&layout, start).ok_or(lang.line_start())?, Some(layout))
        }
        (None, None) => return Err(lang.line_lacks_mines().into()),
    };
    Ok(Content { position, layout, first_click })
}

/// In what `analyze` writes, `mines` lists cells and `mine_count` is their total.
fn mine_count(fields: &Fields, lang: Lang) -> Result<Option<u32>, String> {
    let count = match (fields.get("mines")?, fields.get("mine_count")?) {
        (None | Some(Value::Array(_)), Some(count)) | (Some(count), _) => count,
        (None, None) => return Ok(None),
    };
    Ok(Some(whole_number(count).ok_or(lang.line_mines())?))
}

fn after_first_click(layout: &Layout, start: &Value) -> Option<Position> {
    let [x, y] = &start.as_array()?[..] else { return None };
    let start = Cell::new(whole_number(x)?, whole_number(y)?);
    layout.grid().contains(start).then(|| {
        let mut game = Game::new(layout.clone());
        game.apply(Move::Open(start));
        game.position()
    })
}
