//! Positions and dealt boards as JSON. No format of the community's holds every grid and silent cells.

mod fields;
mod rows;
mod stream;

use mineshaft_rules::{Cell, Excerpt, Game, GridKind, Layout, Move, Position, Tile};
use mineshaft_text::Lang;
use serde::Serialize;
use serde_json::Value;

use self::fields::{Fields, whole_number};
pub use self::rows::{excerpt, layout};
pub use self::stream::{Found, MAX_BYTES, Stream};
use crate::messages::Messages;

/// A position as it is written.
#[derive(Serialize)]
pub struct JsonPosition {
    pub grid: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mines: Option<u32>,
    pub rows: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cut: Vec<&'static str>,
}

/// What one JSON object holds. A fault in its position does not hide its id.
pub struct Entry {
    pub id: Option<Value>,
    pub content: Result<Content, String>,
}

pub struct Content {
    /// For a dealt board, it is what the first click shows.
    pub excerpt: Excerpt,
    /// Only a dealt board has one.
    pub layout: Option<Layout>,
    pub first_click: Option<String>,
}

impl JsonPosition {
    /// Question marks are written as covered.
    pub fn of(position: &Position) -> Self {
        Self::of_excerpt(&position.clone().into())
    }

    pub fn of_excerpt(excerpt: &Excerpt) -> Self {
        let position = &excerpt.position;
        let grid = position.grid();
        let symbol = |cell| match position.tile(cell) {
            _ if excerpt.hidden.contains(&cell) => '?',
            _ if position.is_silent(cell) => '-',
            Tile::Open(number) => char::from(b'0' + number),
            Tile::Flag => 'F',
            Tile::Exploded => '*',
            Tile::Covered | Tile::Question => '.',
        };
        let row = |y| (0..grid.width()).map(|x| symbol(Cell::new(x, y))).collect();
        let rows = (0..grid.height()).map(row).collect();
        Self { grid: grid.kind().name(), mines: excerpt.mines(), rows, cut: excerpt.cut_sides() }
    }
}

impl Content {
    /// For a use that needs all that its player knows.
    pub fn whole(&self, lang: Lang) -> Result<&Position, String> {
        let Excerpt { position, is_counted, cut, hidden } = &self.excerpt;
        if cut.contains(&true) || !hidden.is_empty() {
            Err(lang.line_not_whole().into())
        } else if *is_counted {
            Ok(position)
        } else {
            Err(lang.line_lacks_mines().into())
        }
    }

    pub fn for_formats(self, lang: Lang) -> Result<mineshaft_formats::Content, String> {
        let position = self.whole(lang)?.clone();
        Ok(match self.layout {
            Some(layout) => mineshaft_formats::Content::Board(layout, Some(position)),
            None => mineshaft_formats::Content::Position(position),
        })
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

pub fn write(excerpt: &Excerpt) -> String {
    serde_json::to_string(&JsonPosition::of_excerpt(excerpt)).expect("its keys are text") + "\n"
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
    let (mut excerpt, layout) = match (mine_count(fields, lang)?, fields.get("start")?) {
        (None, Some(start)) => {
            let layout = layout(&rows, kind, lang)?;
            (after_first_click(&layout, start).ok_or(lang.line_start())?.into(), Some(layout))
        }
        (mines, _) => (excerpt(&rows, mines, kind, lang)?, None),
    };
    if let Some(sides) = fields.get("cut")? {
        excerpt.cut = cut(sides).ok_or(lang.line_cut_sides())?;
    }
    Ok(Content { excerpt, layout, first_click })
}

/// A list of sides, their names in one text, or a boolean for all four.
fn cut(sides: &Value) -> Option<[bool; 4]> {
    let names: Vec<&str> = match sides {
        Value::Bool(is_cut) => return Some([*is_cut; 4]),
        Value::Array(names) => names.iter().map(Value::as_str).collect::<Option<_>>()?,
        _ => sides.as_str()?.split([',', ' ']).filter(|name| !name.is_empty()).collect(),
    };
    let mut cut = [false; 4];
    for name in names {
        cut[Excerpt::SIDES.iter().position(|side| side.eq_ignore_ascii_case(name.trim()))?] = true;
    }
    Some(cut)
}

/// In what `analyze` writes, `mines` lists cells and `mine_count` is their total.
fn mine_count(fields: &Fields, lang: Lang) -> Result<Option<u32>, String> {
    let count = match (fields.get("mines")?, fields.get("mine_count")?) {
        (None | Some(Value::Array(_)), None) => return Ok(None),
        (None | Some(Value::Array(_)), Some(count)) | (Some(count), _) => count,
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
