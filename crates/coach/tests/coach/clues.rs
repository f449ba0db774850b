//! Clues beside the numbers, in hints, odds, proofs and reviews.

use mineshaft_coach::advice::{self, Advice};
use mineshaft_coach::review::{Review, Verdict};
use mineshaft_engine::clues::{Clue, ClueKind, Clues, MineRule, Subject};
use mineshaft_rules::{Cell, Grid, Position, Tile};
use mineshaft_text::Lang;

use crate::game;

/// The 1 leaves three cells equally likely, and the other mine is anywhere.
const CORNER: &str = ".*## ###* ####";

fn one(subject: Subject, kind: ClueKind, value: u32) -> Clues {
    Clues { list: vec![Clue { subject, kind, value, since: 0 }], ..Clues::default() }
}

fn vein(cells: &[u32], mines: u32) -> Clues {
    one(Subject::Patch(cells.to_vec()), ClueKind::Count, mines)
}

fn hint(position: &Position, clues: &Clues) -> Advice {
    Advice::with_clues(position, clues, Cell::new(0, 0), Lang::En).unwrap()
}

#[test]
fn a_hint_uses_a_count_that_the_numbers_do_not_give() {
    let position = game(CORNER, "o0,1").head_start.unwrap();
    assert_eq!(hint(&position, Clues::NONE).safe, [0; 0]);
    let advice = hint(&position, &vein(&[4, 8], 0));
    assert_eq!(advice.safe, [4, 8]);
    assert!(advice.pages[0].text.starts_with("The vein’s 0"), "{}", advice.pages[0].text);
}

#[test]
fn a_clue_that_comes_later_is_not_read() {
    let position = game(CORNER, "o0,1").head_start.unwrap();
    let mut clues = vein(&[4, 8], 0);
    clues.list[0].since = 2;
    assert_eq!(hint(&position, &clues).safe, [0; 0]);
}

#[test]
fn a_count_and_a_number_together_settle_other_cells() {
    let position = game(CORNER, "o0,1").head_start.unwrap();
    let cell = Some(Cell::new(0, 1));
    let (odds, proof) = advice::prove(&position, &vein(&[1, 5], 1), cell, Lang::En).unwrap();
    assert_eq!((odds.percents[4], odds.exact, proof.safe), (0, false, vec![4]));
    assert_eq!(proof.title, "Shared cells");
}

#[test]
fn a_hint_first_proves_the_mines_that_its_safe_cell_needs() {
    // A lying 2 with three neighbours has one mine or three, and the 0 for a column rules three out.
    let mut position = Position::covered(Grid::new(5, 2).unwrap(), 3);
    position.set_silent(Cell::new(0, 0));
    let mut clues = one(Subject::Around(0), ClueKind::Liar, 2);
    clues.list.extend(vein(&[5], 1).list);
    clues.list.extend(vein(&[1, 6, 9], 1).list);
    let advice = hint(&position, &clues);
    assert_eq!((advice.pages.len(), advice.safe), (2, vec![1, 6]));
    assert!(advice.pages[1].text.contains("lying 2"), "{}", advice.pages[1].text);
}

#[test]
fn a_rule_proves_a_flag_wrong() {
    let mut position = Position::covered(Grid::new(5, 3).unwrap(), 4);
    position.set(Cell::new(0, 0), Tile::Exploded);
    position.set(Cell::new(1, 0), Tile::Exploded);
    position.set(Cell::new(1, 1), Tile::Flag);
    let advice = hint(&position, &Clues { rule: Some(MineRule::Pairs), ..Clues::default() });
    assert!(advice.safe.contains(&6) && advice.glance.text.contains("flag"), "{advice:?}");
}

#[test]
fn a_review_does_not_call_a_counted_cell_a_guess() {
    let verdict =
        |moves, clues: &Clues| Review::with_clues(&game(CORNER, moves), clues).moves[0].verdict;
    assert_ne!(verdict("o0,1", Clues::NONE), Verdict::Proved);
    assert_eq!(verdict("o0,1", &vein(&[1, 5], 1)), Verdict::Proved);
    assert_eq!(verdict("o1,0", &vein(&[1], 1)), Verdict::KnownMine);
    assert_eq!(verdict("o3,2", &vein(&[4, 8], 0)), Verdict::NeedlessGuess);
}

#[test]
fn a_review_leaves_out_a_cell_that_was_opened_for_the_player() {
    let clues = Clues { given: vec![4], ..Clues::default() };
    assert_eq!(Review::with_clues(&game(CORNER, "o0,1"), &clues).moves, []);
}
