use mineshaft_rules::{BoardError, Cell, Game, Grid, GridKind, Layout, Move, Outcome, Status};

use crate::picture::{assert_view, game};

#[track_caller]
fn assert_neighbours(kind: GridKind, picture: &str) {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let grid = Grid::new(rows[0].len() as u32, rows.len() as u32).unwrap().with_kind(kind).unwrap();
    let marked = |mark| {
        let is_marked = |cell: &Cell| rows[cell.y as usize][cell.x as usize] == mark;
        grid.cells().filter(is_marked).collect::<Vec<_>>()
    };
    let mut found: Vec<Cell> = grid.neighbours(marked(b'o')[0]).collect();
    found.sort_by_key(|&cell| grid.index(cell));
    assert_eq!(found, marked(b'x'));
}

#[test]
fn each_grid_has_its_own_neighbours() {
    assert_neighbours(GridKind::Square, "ox. xx. ...");
    assert_neighbours(GridKind::Hex, ".xx xox .xx");
    assert_neighbours(GridKind::Hex, "... xx. xox xx.");
    assert_neighbours(GridKind::Torus, "ox.x xx.x .... xx.x");
    assert_neighbours(GridKind::Torus, "oxx xxx xxx");
    assert_neighbours(GridKind::Knight, ".x.x. x...x ..o.. x...x .x.x.");
    assert_neighbours(GridKind::Knight, "... .o. ...");
    assert_neighbours(GridKind::Cross, "..x.. ..x.. xxoxx ..x.. ..x..");
}

#[test]
fn a_torus_needs_three_cells_each_way() {
    let narrow = Grid::new(9, 2).unwrap().with_kind(GridKind::Torus);
    assert!(matches!(narrow, Err(BoardError::SmallTorus(_))));
}

#[test]
fn a_silent_cell_starts_no_flood_and_takes_no_chord_but_counts_toward_the_win() {
    let mut layout: Layout = game("....*").layout().clone();
    layout.silence(Cell::new(1, 0));
    let mut game = Game::new(layout);
    assert_eq!(game.position().silent_cells().count(), 0);
    game.apply(Move::Open(Cell::new(0, 0)));
    assert_view(&game, "00###");
    assert_eq!(game.position().clue(Cell::new(1, 0)), None);
    assert_eq!(game.apply(Move::Chord(Cell::new(1, 0))), Outcome::Nothing);
    game.apply(Move::Open(Cell::new(2, 0)));
    assert_eq!((game.status(), game.layout().bbbv()), (Status::Won, 2));
}

#[test]
fn a_silent_cell_gives_its_number_away_nowhere() {
    let mut layout: Layout = game("*..").layout().clone();
    layout.silence(Cell::new(1, 0));
    let mut game = Game::new(layout);
    game.apply(Move::Open(Cell::new(1, 0)));
    assert_view(&game, "#0#");
}

#[test]
fn mines_are_laid_afresh_only_to_fit_what_was_seen() {
    let mut playing = game(".*.*.");
    playing.apply(Move::Open(Cell::new(0, 0)));
    let fits = ["..**.", ".*...", ".*..*"].map(|other| playing.relay(game(other).layout().clone()));
    assert_eq!(fits, [false, false, true]);
}
