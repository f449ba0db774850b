use std::collections::BTreeSet;

use mineshaft_coach::drill;
use mineshaft_coach::idea::{Idea, Reason};
use mineshaft_coach::training::{Exercise, Training};
use mineshaft_rules::{Cell, Rng, Tile};
use mineshaft_solver::{Budget, analyze};

use crate::game;

#[test]
fn every_pattern_and_form_has_drills_that_need_just_it() {
    for idea in Idea::drilled() {
        for reduced in [false, true].into_iter().filter(|&reduced| !reduced || idea.reduces()) {
            for seed in 0..4 {
                let position =
                    drill::generate(Reason { idea, reduced }, &mut Rng::new(seed)).unwrap();
                let analysis = analyze(&position, Budget::default()).unwrap();
                assert_eq!(Reason::of(&analysis.hint(None).unwrap()), Reason { idea, reduced });
                assert!(
                    analysis
                        .safe()
                        .iter()
                        .all(|&cell| Idea::of(analysis.prove(cell).unwrap().pattern()) == idea)
                );
                assert!(
                    position.grid().cells().all(|cell| position.tile(cell) != Tile::Flag
                        || analysis.mines().contains(&cell))
                );
            }
        }
    }
}

#[test]
fn a_pattern_faces_every_way() {
    let facing = (0..40).filter_map(|seed| {
        let position =
            drill::generate(Reason { idea: Idea::OneTwoOne, reduced: false }, &mut Rng::new(seed))?;
        let hint = analyze(&position, Budget::default()).ok()?.hint(None)?;
        let two = hint.clues().iter().find(|&&clue| position.tile(clue) == Tile::Open(2))?;
        let mines = hint.mines();
        Some((
            (mines[0].x + mines[1].x).cmp(&(2 * two.x)),
            (mines[0].y + mines[1].y).cmp(&(2 * two.y)),
        ))
    });
    assert_eq!(
        facing.filter(|way| way.0.is_eq() != way.1.is_eq()).collect::<BTreeSet<_>>().len(),
        4
    );
}

#[test]
fn a_lost_position_is_a_drill_only_if_a_cell_was_safe() {
    let (position, lost_at) = drill::from_loss(&game("##*#*## *.....*", "f4,0 f3,0 o2,0")).unwrap();
    assert_eq!(
        [2, 3, 4].map(|x| position.tile(Cell::new(x, 0))),
        [Tile::Covered, Tile::Covered, Tile::Flag]
    );
    assert_eq!((lost_at, drill::from_loss(&game("*### ####", "o0,0"))), (Cell::new(2, 0), None));
}

#[test]
fn weak_patterns_and_lost_positions_come_more_often_until_mastered() {
    let mut training = Training::default();
    let puzzle = ["a1".to_string()];
    let share = |training: &Training, key: &str| {
        let mut rng = Rng::new(1);
        (0..2_000)
            .filter(|_| training.next(&[Idea::Chain], &puzzle, None, &mut rng).key() == key)
            .count()
            / 20
    };
    assert!(
        share(&training, "chain") > 2 * share(&training, "1-1")
            && share(&training, "a1") > 25
            && share(&training, "overlap") == 0
    );
    let chain = Exercise::Pattern(Reason { idea: Idea::Chain, reduced: false });
    for _ in 0..4 {
        training.answer(&chain, true);
        training.answer(&Exercise::Puzzle("a1".into()), true);
    }
    assert!(share(&training, "chain") < share(&training, "1-1") && share(&training, "a1") == 0);
    training.answer(&chain, false);
    assert!(share(&training, "chain") > 40);
    assert!(
        (0..50).all(|seed| training.next(&[], &[], Some(&chain), &mut Rng::new(seed)) != chain)
    );
}
