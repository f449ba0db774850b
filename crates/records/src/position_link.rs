//! A position as the end of a link, such as `#position=1-square-3x2-2-lt-ccc121`. Its parts are the
//! version, the grid, the size, the mines, the cut sides and the cells. It has only letters, digits and
//! hyphens, so that no chat program takes a part of it for punctuation.

use mineshaft_rules::{Excerpt, GridKind};
use mineshaft_text::Lang;

use crate::json_position::{self, JsonPosition};

pub const FRAGMENT: &str = "#position=";
const VERSION: &str = "1";
/// For an unknown count, and for no cut side.
const NONE: &str = "n";
/// Each symbol of a JSON position that is no digit, and its letter here.
const LETTERS: [(char, char); 5] = [('.', 'c'), ('F', 'f'), ('*', 'm'), ('?', 'h'), ('-', 's')];

pub fn write(excerpt: &Excerpt) -> String {
    let JsonPosition { grid, mines, rows, cut } = JsonPosition::of_excerpt(excerpt);
    let letter =
        |symbol| LETTERS.iter().find(|pair| pair.0 == symbol).map_or(symbol, |pair| pair.1);
    let cells = String::from_iter(rows.concat().chars().map(letter));
    let mines = mines.map_or(NONE.into(), |mines| mines.to_string());
    let cut = if cut.is_empty() {
        NONE.into()
    } else {
        String::from_iter(cut.iter().map(|side| &side[..1]))
    };
    format!("{FRAGMENT}{VERSION}-{grid}-{}x{}-{mines}-{cut}-{cells}", rows[0].len(), rows.len())
}

/// `None` if the link is damaged. Punctuation that a message has left at its end is ignored.
pub fn read(link: &str) -> Option<Excerpt> {
    let code = link
        .split_once(FRAGMENT)?
        .1
        .split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '-')
        .next()?;
    let [VERSION, grid, size, mines, cut, cells] =
        Vec::from_iter(code.trim_end_matches('-').split('-'))[..]
    else {
        return None;
    };
    let (width, height) = size.split_once('x')?;
    let (width, height) = (width.parse::<usize>().ok()?, height.parse::<usize>().ok()?);
    if width.checked_mul(height)? != cells.len() || cells.is_empty() {
        return None;
    }
    let symbol =
        |letter| LETTERS.iter().find(|pair| pair.1 == letter).map_or(letter, |pair| pair.0);
    let cells = String::from_iter(cells.chars().map(symbol));
    let rows = Vec::from_iter((0..height).map(|y| &cells[y * width..][..width]));
    let mines = if mines == NONE { None } else { Some(mines.parse().ok()?) };
    let excerpt = json_position::excerpt(&rows, mines, GridKind::named(grid)?, Lang::En).ok()?;
    Some(Excerpt { cut: Excerpt::SIDES.map(|side| cut.contains(&side[..1])), ..excerpt })
}
