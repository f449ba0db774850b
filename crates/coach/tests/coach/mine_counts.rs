//! A relic's count, in hints, odds, proofs and reviews.

use mineshaft_coach::advice::{self, Advice};
use mineshaft_coach::review::{Review, Verdict};
use mineshaft_engine::face::MineCount;
use mineshaft_rules::Cell;
use mineshaft_text::Lang;

use crate::game;

/// The 1 leaves three cells equally likely, and the other mine is anywhere.
const CORNER: &str = ".*## ###* ####";

fn vein(cells: &[u32], mines: u32) -> [MineCount; 1] {
    [MineCount { is_row: false, cells: cells.to_vec(), mines }]
}

#[test]
fn a_hint_uses_a_count_that_the_numbers_do_not_give() {
    let position = game(CORNER, "o0,1").head_start.unwrap();
    let hint = |mine_counts: &[MineCount]| {
        Advice::with_mine_counts(&position, mine_counts, Cell::new(0, 0), Lang::En).unwrap()
    };
    assert_eq!(hint(&[]).safe, [0; 0]);
    let advice = hint(&vein(&[4, 8], 0));
    assert_eq!((&*advice.title, advice.safe), ("The vein’s count", vec![4, 8]));
    assert!(advice.pages[0].text.ends_with("So all that is left of it is safe."));
}

#[test]
fn a_count_and_a_number_together_settle_other_cells() {
    let position = game(CORNER, "o0,1").head_start.unwrap();
    let cell = Some(Cell::new(0, 1));
    let (odds, proof) = advice::prove(&position, &vein(&[1, 5], 1), cell, Lang::En).unwrap();
    assert_eq!((odds.percents[4], odds.exact, proof.safe), (0, false, vec![4]));
    assert!(proof.pages[0].text.contains("Try each way"), "{}", proof.pages[0].text);
}

#[test]
fn a_review_does_not_call_a_counted_cell_a_guess() {
    let verdict = |moves, mine_counts: &[MineCount]| {
        Review::with_mine_counts(&game(CORNER, moves), mine_counts).moves[0].verdict
    };
    assert_ne!(verdict("o0,1", &[]), Verdict::Proved);
    assert_eq!(verdict("o0,1", &vein(&[1, 5], 1)), Verdict::Proved);
    assert_eq!(verdict("o1,0", &vein(&[1], 1)), Verdict::KnownMine);
}

#[test]
fn an_open_count_sets_the_odds_and_the_risk_of_its_cells() {
    let played = game(CORNER, "o3,1");
    let counted = vein(&[7, 11], 1);
    let odds =
        advice::prove(played.head_start.as_ref().unwrap(), &counted, None, Lang::En).unwrap().0;
    assert_eq!((odds.percents[7], odds.percents[11], odds.exact), (50, 50, false));
    assert!((Review::with_mine_counts(&played, &counted).moves[0].risk - 0.5).abs() < 1e-6);
}
