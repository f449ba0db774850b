use mineshaft_rules::{Cell, Game, Grid, Layout, Move, Outcome, Status, Tile};

use crate::picture::{assert_view, game};

fn open(x: u32, y: u32) -> Move {
    Move::Open(Cell::new(x, y))
}

fn mark(x: u32, y: u32) -> Move {
    Move::Mark(Cell::new(x, y))
}

fn chord(x: u32, y: u32) -> Move {
    Move::Chord(Cell::new(x, y))
}

#[track_caller]
fn check(layout: &str, moves: &[Move], view: &str, status: Status) -> Game {
    let mut game = game(layout);
    for &action in moves {
        game.apply(action);
    }
    assert_view(&game, view);
    assert_eq!(game.status(), status);
    game
}

#[test]
fn a_zero_opens_its_region_and_rim() {
    check("...*. ...*. .....", &[open(0, 0)], "002## 002## 001##", Status::Playing);
}

#[test]
fn a_region_spreads_diagonally() {
    check("...* .... .... *...", &[open(0, 0)], "001# 0011 1100 #100", Status::Won);
}

#[test]
fn flags_stop_a_flood_and_question_marks_do_not() {
    check("....*", &[mark(1, 0), open(0, 0)], "0F###", Status::Playing);

    let mut game = game("....*");
    game.set_question_marks(true);
    for action in [mark(1, 0), mark(1, 0), open(0, 0)] {
        game.apply(action);
    }
    assert_view(&game, "0001#");
}

#[test]
fn marks_cycle_through_question_marks_only_when_those_are_on() {
    let mut game = check(".*", &[mark(0, 0), mark(0, 0)], "##", Status::Ready);
    game.set_question_marks(true);
    for (view, mines_left) in [("F#", 0), ("?#", 1), ("##", 1)] {
        game.apply(mark(0, 0));
        assert_view(&game, view);
        assert_eq!(game.mines_left(), mines_left);
    }
}

#[test]
fn the_counter_goes_negative() {
    let game = check("..*", &[mark(0, 0), mark(1, 0), mark(2, 0)], "FFF", Status::Ready);
    assert_eq!(game.mines_left(), -2);
}

#[test]
fn a_flag_protects_its_cell() {
    check(".*", &[mark(1, 0), open(1, 0)], "#F", Status::Ready);
}

#[test]
fn a_chord_with_the_right_flags_opens_the_rest() {
    check("*.. ... ...", &[open(1, 1), mark(0, 0), chord(1, 1)], "F10 110 000", Status::Won);
}

#[test]
fn a_chord_over_a_wrong_flag_loses_and_still_opens_every_neighbour() {
    check("*.. ... ...", &[open(1, 1), mark(1, 0), chord(1, 1)], "XF0 110 000", Status::Lost);
}

#[test]
fn a_chord_with_too_few_or_too_many_flags_names_the_covered_neighbours() {
    let mut game = check("*. ..", &[open(1, 1)], "## #1", Status::Playing);
    let covered = vec![Cell::new(0, 0), Cell::new(1, 0), Cell::new(0, 1)];
    assert_eq!(game.apply(chord(1, 1)), Outcome::ChordRefused(covered));
    game.apply(mark(0, 0));
    game.apply(mark(1, 0));
    assert_eq!(game.apply(chord(1, 1)), Outcome::ChordRefused(vec![Cell::new(0, 1)]));
    assert_view(&game, "FF #1");
}

#[test]
fn a_zero_chords_whatever_flags_stand_beside_it() {
    let moves = [mark(0, 0), mark(2, 0), open(1, 0), mark(2, 0), chord(1, 0)];
    check("....*", &moves, "F001#", Status::Playing);
}

#[test]
fn moves_after_the_end_or_off_the_board_do_nothing() {
    check(".*.", &[open(1, 0), open(0, 0), mark(2, 0)], "#X#", Status::Lost);
    check(".*", &[open(0, 0), open(1, 0)], "1#", Status::Won);
    check(".*", &[open(2, 0), mark(0, 1), chord(u32::MAX, 0)], "##", Status::Ready);
}

#[test]
fn a_revived_game_treats_its_exploded_mine_as_a_flag() {
    let mut game = check("*. ..", &[open(1, 1), open(0, 0)], "X# #1", Status::Lost);
    assert_eq!(game.mines_left(), 1);
    game.revive();
    assert_eq!(game.mines_left(), 0);
    game.apply(chord(1, 1));
    assert_view(&game, "X1 11");
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn redealing_keeps_early_flags() {
    let mut early = check("*..", &[mark(2, 0)], "##F", Status::Ready);
    early.redeal(game("..*").layout().clone());
    early.apply(open(0, 0));
    assert_view(&early, "01F");
}

#[test]
fn one_click_opens_a_million_cells() {
    let mine = Cell::new(500, 500);
    let mut game = Game::new(Layout::new(Grid::new(1000, 1000).unwrap(), [mine]).unwrap());
    game.apply(open(0, 0));
    assert_eq!(
        (game.status(), game.opened(), game.tile(mine)),
        (Status::Won, 999_999, Tile::Covered)
    );
}
