use mineshaft_puzzles::draft::{Brush, Draft};
use mineshaft_puzzles::play::{Game, Ruling, Work};
use mineshaft_puzzles::{Assessment, Finding, unneeded_clues};

use crate::puzzle;

fn safe(place: usize) -> Finding {
    Finding { place, is_mine: false }
}

#[test]
fn a_right_move_that_is_not_yet_certain_is_one_slip_and_shows_why() {
    let mut game = Game::new(puzzle("*.. 11o"), Work::default());
    for _ in 0..2 {
        let Some(Ruling::Slip(layout)) = game.make(safe(1)) else { panic!("it was allowed") };
        assert_eq!(layout[..3], [false, true, false]);
    }
    assert_eq!(game.work().slips, 1);
    assert!(game.is_unknown(1));
}

#[test]
fn a_guess_is_allowed_once_nothing_is_certain() {
    let mut game = Game::new(puzzle("*.. 11o"), Work::default());
    assert_eq!(game.make(safe(2)), Some(Ruling::Made));
    assert_eq!(game.make(safe(0)), Some(Ruling::Guessed { was_right: false }));
    assert!(game.chord(0));
    assert!(game.position().is_solved());
    assert_eq!(game.work().slips, 0);
}

#[test]
fn suppositions_show_the_clue_that_they_break_and_are_all_taken_back() {
    let mut game = Game::new(puzzle("*.. 11o"), Work::default());
    [0, 1].into_iter().for_each(|place| game.toggle_supposition(safe(place)));
    assert_eq!(game.clash().clues, [0]);
    game.take_back_suppositions();
    assert_eq!(*game.work(), Work::default());
}

#[test]
fn a_draft_stays_fair_when_its_unneeded_clues_are_taken_away() {
    let mut draft = Draft::default();
    [3, 11, 24].into_iter().for_each(|place| draft.paint(place, Brush::Mine, true));
    assert!(!Assessment::of(&draft.puzzle()).is_fair());
    [0, 20, 14].into_iter().for_each(|place| draft.paint(place, Brush::Given, true));
    let before = draft.puzzle();
    assert!(Assessment::of(&before).is_fair());
    draft.remove_clues(&unneeded_clues(&before));
    assert!(Assessment::of(&draft.puzzle()).is_fair());
    assert!(draft.puzzle().clues.len() < before.clues.len());
    assert!(unneeded_clues(&draft.puzzle()).is_empty());
}
