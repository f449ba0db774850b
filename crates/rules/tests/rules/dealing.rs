use std::collections::HashMap;

use mineshaft_rules::{BoardError, Cell, Grid, KeepClear, Layout, Rng, Spec};

#[test]
fn a_seed_deals_the_same_board_in_every_release() {
    let layout = Layout::deal(Spec::EASY, KeepClear::Opening(Cell::new(4, 4)), &mut Rng::new(1));
    assert_eq!(
        layout.to_string().replace('\n', " "),
        "......... ......... ..*.....* *........ ......... ......... *.......* .....*.*. ..**..*.."
    );
}

#[test]
fn every_layout_is_equally_likely() {
    // 2 mines in the 8 cells outside a corner opening make 28 layouts.
    let spec = Spec::new(4, 3, 2).unwrap();
    let clear = KeepClear::Opening(Cell::new(0, 0));
    let mut counts = HashMap::<String, f64>::new();
    for seed in 0..28_000 {
        *counts.entry(Layout::deal(spec, clear, &mut Rng::new(seed)).to_string()).or_default() +=
            1.0;
    }
    let chi_square: f64 = counts.values().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
    assert_eq!(counts.len(), 28);
    assert!(chi_square < 55.5, "{chi_square} is past the 99.9th percentile for 27 degrees");
}

#[test]
fn without_room_for_an_opening_the_first_click_is_just_safe() {
    let spec = Spec::new(3, 3, 5).unwrap();
    let number =
        |start| Layout::deal(spec, KeepClear::Opening(start), &mut Rng::new(0)).number(start);
    assert_eq!(number(Cell::new(1, 1)), Some(5));
    assert_eq!(number(Cell::new(0, 0)), Some(0));
}

#[test]
fn errors_give_the_range_that_works() {
    let message = |width, height, mines| Spec::new(width, height, mines).unwrap_err().to_string();
    assert_eq!(message(0, 5, 1), "the width must be from 1 to 1000, not 0");
    assert_eq!(message(5, 1001, 1), "the height must be from 1 to 1000, not 1001");
    assert_eq!(message(3, 3, 9), "a 3x3 board holds from 0 to 8 mines, not 9");
    assert!(Spec::new(1, 1, 0).is_ok() && Spec::new(1000, 1000, 999_999).is_ok());
}

#[test]
fn a_list_of_mines_is_checked() {
    let grid = Grid::new(2, 1).unwrap();
    let [first, second, outside] = [0, 1, 2].map(|x| Cell::new(x, 0));
    assert_eq!(Layout::new(grid, [outside]), Err(BoardError::MineOffBoard(outside)));
    assert_eq!(Layout::new(grid, [first, first]), Err(BoardError::RepeatedMine(first)));
    assert_eq!(
        Layout::new(grid, [first, second]),
        Err(BoardError::TooManyMines { grid, requested: 2 })
    );
}

#[test]
fn bbbv_counts_openings_and_numbers_that_touch_no_zero() {
    let bbbv = |picture| crate::picture::game(picture).layout().bbbv();
    assert_eq!(["...", "..*..", ".*.*.", "..*.*", "*. .."].map(bbbv), [1, 2, 3, 2, 3]);
}
