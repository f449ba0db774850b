//! A position as one line of JSON. No format of the community's holds every grid and silent cells.

use std::io::BufReader;

use encoding_rs_io::DecodeReaderBytesBuilder;
use mineshaft_rules::{Cell, Grid, GridKind, Position, Tile};
use mineshaft_text::Lang;
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::messages::Messages;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with mines and rows")]
pub struct PositionLine {
    grid: Option<String>,
    #[serde(deserialize_with = "read_mines")]
    mines: u32,
    #[serde(deserialize_with = "read_rows")]
    rows: Vec<String>,
    /// Only the bot reads it.
    #[serde(skip_serializing)]
    pub first_click: Option<String>,
}

impl PositionLine {
    /// Question marks and exploded mines are written as covered.
    pub fn of(position: &Position) -> Self {
        let grid = position.grid();
        let symbol = |cell| match position.tile(cell) {
            _ if position.is_silent(cell) => '-',
            Tile::Open(number) => char::from(b'0' + number),
            Tile::Flag => 'F',
            Tile::Covered | Tile::Question | Tile::Exploded => '.',
        };
        let row = |y| (0..grid.width()).map(|x| symbol(Cell::new(x, y))).collect();
        Self {
            grid: Some(grid.kind().name().into()),
            mines: position.mines(),
            rows: (0..grid.height()).map(row).collect(),
            first_click: None,
        }
    }

    pub fn rows(&self) -> &[String] {
        &self.rows
    }

    pub fn parse(line: &str, lang: Lang) -> Result<Self, String> {
        serde_json::from_str(line.trim()).map_err(|error| {
            lang.line_not_a_request(error.to_string().replace(" at line 1 column ", " at column "))
        })
    }

    /// `usual` is the grid of a line that names none.
    pub fn position(&self, usual: GridKind, lang: Lang) -> Result<Position, String> {
        let named = |name: &str| GridKind::named(name.trim()).ok_or(lang.line_grid());
        let kind = self.grid.as_deref().map_or(Ok(usual), named)?;
        let rows = self.rows.iter().map(|row| row.trim());
        let width = rows.clone().next().ok_or(lang.line_no_rows())?.chars().count();
        let grid = Grid::new(width as u32, rows.len() as u32).and_then(|grid| grid.with_kind(kind));
        let grid = grid.map_err(|error| error.to_string())?;
        if let Some((y, found)) = rows
            .clone()
            .map(|row| row.chars().count())
            .enumerate()
            .find(|&(_, found)| found != width)
        {
            return Err(lang.line_ragged(y, found, width));
        }
        let mut position = Position::covered(grid, self.mines);
        for (cell, symbol) in grid.cells().zip(rows.flat_map(str::chars)) {
            match symbol {
                '.' => {}
                '-' => position.set_silent(cell),
                'F' | 'f' => position.set(cell, Tile::Flag),
                '0'..='8' => position.set(cell, Tile::Open(symbol as u8 - b'0')),
                _ => return Err(lang.line_symbol(cell, format!("'{}'", symbol.escape_debug()))),
            }
        }
        Ok(position)
    }
}

/// Whether a file starts as JSON does, in UTF-8 or UTF-16.
pub fn begins(bytes: &[u8]) -> bool {
    bytes.iter().find(|&&byte| !is_padding(byte)) == Some(&b'{')
}

/// Whether it is space, a part of a byte order mark, or the empty half of a letter in UTF-16.
pub fn is_padding(byte: u8) -> bool {
    byte.is_ascii_whitespace() || b"\0\xef\xbb\xbf\xfe\xff".contains(&byte)
}

/// Reads the first position in a file, where it may also be spread over many lines.
pub fn read_file(bytes: &[u8], lang: Lang) -> Result<Position, String> {
    let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
    let line =
        PositionLine::deserialize(&mut serde_json::Deserializer::from_reader(BufReader::new(text)));
    line.map_err(|error| lang.line_not_a_request(error))?.position(GridKind::Square, lang)
}

pub fn write(position: &Position) -> String {
    serde_json::to_string(&PositionLine::of(position)).expect("its keys are text") + "\n"
}

fn read_mines<'a, D: Deserializer<'a>>(json: D) -> Result<u32, D::Error> {
    u32::deserialize(json)
        .map_err(|_| de::Error::custom("mines must be a whole number from 0 to a million"))
}

fn read_rows<'a, D: Deserializer<'a>>(json: D) -> Result<Vec<String>, D::Error> {
    Vec::deserialize(json)
        .map_err(|_| de::Error::custom("rows must be a list of strings, one for each row"))
}
