//! `.board` files: a header, then a `[real]` grid of the mines, a `[view]` grid, or both.

use std::fmt::Write;

use mineshaft_rules::{Cell, Game, Grid, Layout, Position, Spec, Tile};
use mineshaft_text::Lang;

use crate::error::Result;
use crate::messages::Messages;
use crate::{Content, Error, text};

const KEYS: [&str; 3] = ["columns", "rows", "mines"];

pub fn read(bytes: &[u8]) -> Result<Content> {
    let text = text::decode(bytes);
    let mut lines = text::lines(&text);
    let mut header = [None; 3];
    let mut layout = None;
    let mut view = None;
    let mut last = 1;
    while let Some((line, content)) = lines.next() {
        last = line;
        let is_real = content.eq_ignore_ascii_case("[real]");
        if is_real || content.eq_ignore_ascii_case("[view]") {
            let spec = spec(header).map_err(|error| error.at_line(line))?;
            let known = if is_real { "012345678*" } else { "012345678UF?X@#" };
            let symbols = read_grid(&mut lines, line, spec.grid(), known)?;
            if is_real {
                layout = Some(to_layout(spec, &symbols).map_err(|error| error.at_line(line))?);
            } else {
                view = Some((to_position(spec, &symbols), line));
            }
        } else if let Some((key, value)) = content.split_once(':')
            && let Some(index) = KEYS.iter().position(|name| key.trim().eq_ignore_ascii_case(name))
        {
            let bad = |_| Error::new(|lang| lang.file_not_a_number(KEYS[index])).at_line(line);
            header[index] = Some(value.trim().parse().map_err(bad)?);
        }
    }
    match (layout, view) {
        (Some(layout), Some((view, line)))
            if Game::from_position(layout.clone(), &view).is_none() =>
        {
            Err(Error::new(Lang::file_view_misfits).at_line(line))
        }
        (Some(layout), view) => Ok(Content::Board(layout, view.map(|(view, _)| view))),
        (None, Some((view, _))) => Ok(Content::Position(view)),
        (None, None) => Err(Error::new(|lang| lang.file_missing("[real], [view]")).at_line(last)),
    }
}

fn spec(header: [Option<u32>; 3]) -> Result<Spec> {
    let value = |index: usize| {
        header[index].ok_or_else(|| Error::new(|lang| lang.file_missing(KEYS[index])))
    };
    Spec::new(value(0)?, value(1)?, value(2)?).map_err(Error::of_board)
}

fn read_grid<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
    mut line: usize,
    grid: Grid,
    known: &str,
) -> Result<Vec<u8>> {
    let mut symbols = Vec::new();
    let width = grid.width() as usize;
    while symbols.len() < grid.area() as usize {
        let missing =
            || Error::new(|lang| lang.file_missing_rows(symbols.len() / width, grid.height()));
        let content;
        (line, content) = lines.next().ok_or_else(|| missing().at_line(line))?;
        let row = content.chars().filter(|symbol| !symbol.is_whitespace()).map(text::fold);
        let stray = row.clone().find(|&symbol| !known.contains(symbol));
        let found = row.clone().count();
        match stray {
            // `#` is also a wrong flag, so only a line that is no row is a comment.
            None if found == width => symbols.extend(row.map(|symbol| symbol as u8)),
            _ if content.starts_with('#') => {}
            Some('[') => return Err(missing().at_line(line)),
            Some(symbol) => {
                return Err(
                    Error::new(|lang| lang.file_symbol(symbol.escape_debug(), known)).at_line(line)
                );
            }
            None => return Err(Error::new(|lang| lang.file_ragged(found, width)).at_line(line)),
        }
    }
    Ok(symbols)
}

fn to_layout(spec: Spec, symbols: &[u8]) -> Result<Layout> {
    let mines = spec
        .grid()
        .cells()
        .zip(symbols)
        .filter_map(|(cell, &symbol)| (symbol == b'*').then_some(cell));
    let layout = Layout::new(spec.grid(), mines).map_err(Error::of_board)?;
    if layout.spec() != spec {
        return Err(Error::new(|lang| lang.file_mine_count(layout.spec().mines(), spec.mines())));
    }
    Ok(layout)
}

fn to_position(spec: Spec, symbols: &[u8]) -> Position {
    let mut position = Position::covered(spec.grid(), spec.mines());
    for (cell, &symbol) in spec.grid().cells().zip(symbols) {
        let tile = match symbol {
            b'0'..=b'8' => Tile::Open(symbol - b'0'),
            b'F' | b'#' => Tile::Flag,
            b'?' => Tile::Question,
            b'X' => Tile::Exploded,
            _ => Tile::Covered,
        };
        position.set(cell, tile);
    }
    position
}

pub fn write(content: &Content) -> String {
    let position = content.position();
    let grid = position.grid();
    let mines = position.mines();
    let mut text = String::from("# MINESWEEPER-BOARD v0.1\n# Render: ascii\n");
    let (rows, columns) = (grid.height(), grid.width());
    let _ = writeln!(text, "rows: {rows}\ncolumns: {columns}\nmines: {mines}\ngame_mode: classic");
    if let Some(layout) = content.layout() {
        text += "\n[real]\n";
        text += &text::draw(grid, |cell| layout.number(cell).map_or('*', text::digit));
    }
    if !matches!(content, Content::Board(_, None)) {
        text += "\n[view]\n";
        text += &text::draw(grid, |cell: Cell| match position.tile(cell) {
            Tile::Open(number) => text::digit(number),
            Tile::Covered => 'U',
            Tile::Flag => 'F',
            Tile::Question => '?',
            Tile::Exploded => 'X',
        });
    }
    text
}
