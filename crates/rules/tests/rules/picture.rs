//! Boards as small pictures: `*` mine and `.` safe in a layout; `#` covered, `F` flag,
//! `?` question mark, `X` exploded and digits in a view.

use mineshaft_rules::{Cell, Game, Grid, Layout, Tile};

pub fn game(picture: &str) -> Game {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let grid = Grid::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    let mines = grid.cells().filter(|cell| rows[cell.y as usize][cell.x as usize] == b'*');
    Game::new(Layout::new(grid, mines).unwrap())
}

#[track_caller]
pub fn assert_view(game: &Game, expected: &str) {
    let symbol = |x, y| match game.tile(Cell::new(x, y)) {
        Tile::Covered => '#',
        Tile::Flag => 'F',
        Tile::Question => '?',
        Tile::Exploded => 'X',
        Tile::Open(number) => char::from(b'0' + number),
    };
    let rows: Vec<String> = (0..game.grid().height())
        .map(|y| (0..game.grid().width()).map(|x| symbol(x, y)).collect())
        .collect();
    assert_eq!(rows, expected.split_whitespace().collect::<Vec<_>>());
}
