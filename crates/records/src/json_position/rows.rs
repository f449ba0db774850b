//! A board's picture, with a symbol for each cell.

use mineshaft_rules::{Cell, Excerpt, Grid, GridKind, Layout, Position, Tile};
use mineshaft_text::Lang;
use serde_json::Value;

use crate::messages::Messages;

pub fn read(rows: Option<&Value>, lang: Lang) -> Result<Vec<&str>, String> {
    let rows = rows.ok_or(lang.line_lacks_rows())?.as_array().ok_or(lang.line_rows())?;
    let rows = rows.iter().map(|row| row.as_str().map(str::trim));
    Ok(rows.collect::<Option<_>>().ok_or(lang.line_rows())?)
}

pub fn excerpt(
    rows: &[&str],
    mines: Option<u32>,
    kind: GridKind,
    lang: Lang,
) -> Result<Excerpt, String> {
    let grid = grid(rows, kind, lang)?;
    let mut excerpt = Excerpt::from(Position::covered(grid, 0));
    excerpt.set_mines(mines);
    let position = &mut excerpt.position;
    for (cell, symbol) in symbols(grid, rows) {
        match symbol {
            '.' => {}
            '?' => _ = excerpt.hidden.insert(cell),
            '-' => position.set_silent(cell),
            'F' | 'f' => position.set(cell, Tile::Flag),
            '*' => position.set(cell, Tile::Exploded),
            '0'..='8' => position.set(cell, Tile::Open(symbol as u8 - b'0')),
            _ => return Err(lang.line_symbol(cell, quoted(symbol))),
        }
    }
    Ok(excerpt)
}

pub fn layout(rows: &[&str], kind: GridKind, lang: Lang) -> Result<Layout, String> {
    let grid = grid(rows, kind, lang)?;
    if let Some((cell, symbol)) = symbols(grid, rows).find(|(_, symbol)| !"*.-".contains(*symbol)) {
        return Err(lang.line_board_symbol(cell, quoted(symbol)));
    }
    let showing = |wanted| symbols(grid, rows).filter(move |&(_, symbol)| symbol == wanted);
    let mines = showing('*').map(|(cell, _)| cell);
    let mut layout = Layout::new(grid, mines).map_err(|_| lang.line_no_safe_cell())?;
    showing('-').for_each(|(cell, _)| layout.silence(cell));
    Ok(layout)
}

fn grid(rows: &[&str], kind: GridKind, lang: Lang) -> Result<Grid, String> {
    let width = rows.first().ok_or(lang.line_no_rows())?.chars().count();
    let grid = Grid::new(width as u32, rows.len() as u32)
        .map_err(|_| lang.line_size(Grid::MAX_SIDE, width, rows.len()))?;
    let mut widths = rows.iter().map(|row| row.chars().count()).enumerate();
    if let Some((y, found)) = widths.find(|&(_, found)| found != width) {
        return Err(lang.line_ragged(y, found, width));
    }
    Ok(grid.with_kind(kind).map_err(|_| lang.line_small_torus())?)
}

fn symbols(grid: Grid, rows: &[&str]) -> impl Iterator<Item = (Cell, char)> {
    grid.cells().zip(rows.iter().flat_map(|row| row.chars()))
}

fn quoted(symbol: char) -> String {
    format!("'{}'", symbol.escape_debug())
}
