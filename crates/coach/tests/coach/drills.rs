use std::collections::BTreeSet;

use mineshaft_coach::drill::{self, Difficulty, Wanted};
use mineshaft_coach::idea::Idea;
use mineshaft_coach::training::{Exercise, Last, Training};
use mineshaft_rules::{Cell, Position, Rng, Tile};
use mineshaft_solver::{Budget, analyze};

use crate::game;
use crate::simulated::ratings_of_player;

fn of_pattern(idea: Idea, after: Option<Difficulty>, seed: u64) -> (Position, Difficulty) {
    let wanted = Wanted { rating: idea.usual_rating(), idea: Some(idea), after };
    drill::find(&wanted, &mut Rng::new(seed)).unwrap()
}

#[test]
fn every_pattern_has_drills_and_no_two_in_a_row_have_one_proof() {
    for idea in Idea::drilled() {
        let mut last = None;
        for seed in 0..4 {
            let (position, difficulty) = of_pattern(idea, last.clone(), seed);
            assert_eq!(difficulty.reason.idea, idea);
            assert_eq!(Difficulty::of(&position).as_ref(), Some(&difficulty));
            assert!(last.is_none_or(|last| !difficulty.has_proof_of(&last)));
            let analysis = analyze(&position, Budget::default()).unwrap();
            let mut flags = position.grid().cells().filter(|&at| position.tile(at) == Tile::Flag);
            assert!(flags.all(|cell| analysis.mines().contains(&cell)));
            last = Some(difficulty);
        }
    }
}

#[test]
fn harder_positions_lie_on_larger_boards() {
    let found = [400, 900, 1_400, 1_900, 2_200].map(|rating| {
        let wanted = Wanted { rating, idea: None, after: None };
        let (position, difficulty) = drill::find(&wanted, &mut Rng::new(1)).unwrap();
        assert!(difficulty.rating.abs_diff(rating) < 200, "{difficulty:?} for {rating}");
        position.grid().width()
    });
    assert_eq!(found, [7, 8, 10, 11, 12]);
}

#[test]
fn a_pattern_faces_every_way() {
    let facing = (0..40).filter_map(|seed| {
        let (position, _) = of_pattern(Idea::OneTwoOne, None, seed);
        let hint = analyze(&position, Budget::default()).ok()?.hint(None)?;
        let two = hint.clues().iter().find(|&&clue| position.tile(clue) == Tile::Open(2))?;
        let mines = hint.mines();
        Some((
            (mines[0].x + mines[1].x).cmp(&(2 * two.x)),
            (mines[0].y + mines[1].y).cmp(&(2 * two.y)),
        ))
    });
    let straight = facing.filter(|way| way.0.is_eq() != way.1.is_eq());
    assert_eq!(BTreeSet::from_iter(straight).len(), 4);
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

/// Of 1,000 draws, how many are of a pattern that was asked for, and how many of a lost position.
fn draws(training: &Training, weak: &[Idea], idea: Idea, last: Option<&Last>) -> [usize; 2] {
    let mut rng = Rng::new(1);
    let puzzles = ["a1".to_string()];
    let drawn = Vec::from_iter((0..1_000).map(|_| training.next(weak, &puzzles, last, &mut rng)));
    let count = |is_it: &dyn Fn(&Exercise) -> bool| drawn.iter().filter(|it| is_it(it)).count();
    [
        count(&|drill| matches!(drill, Exercise::Position(wanted) if wanted.idea == Some(idea))),
        count(&|drill| matches!(drill, Exercise::Puzzle(_))),
    ]
}

#[test]
fn missed_patterns_and_lost_positions_come_back_until_they_are_made_good() {
    let mut training = Training::default();
    let (_, difficulty) = of_pattern(Idea::OneTwo, None, 0);
    let drill = training.position(None, None, &mut Rng::new(0));
    let lost = Exercise::Puzzle("a1".into());
    assert!(matches!(draws(&training, &[], Idea::OneTwo, None), [0, 280..390]));
    assert!(draws(&training, &[Idea::Cases], Idea::Chain, None)[0] > 120);

    training.answer(&drill, &difficulty, false, 1);
    assert!(draws(&training, &[], Idea::OneTwo, None)[0] > 120);
    let last = Last { exercise: lost.clone(), difficulty: difficulty.clone() };
    assert_eq!(draws(&training, &[], Idea::OneTwo, Some(&last)), [0, 0]);

    for exercise in [&drill, &lost, &drill, &lost] {
        training.answer(exercise, &difficulty, true, 1);
    }
    assert_eq!(draws(&training, &[], Idea::OneTwo, None), [0, 0]);
    assert_eq!(training.rated.graph().len(), 4, "a lost position is rated once");
}

#[test]
fn the_rating_of_a_player_of_known_strength_settles_within_30_tries() {
    for (seed, strength) in [(1, 700), (2, 1_300), (3, 2_100)] {
        let rating = ratings_of_player(strength, 30, seed).pop().unwrap();
        assert!(rating.points.abs_diff(strength) < 200 && !rating.is_provisional, "{rating:?}");
    }
}

#[test]
fn the_weakest_pattern_is_the_one_that_falls_shortest_of_the_rating() {
    let mut training = Training::default();
    let drill = training.position(None, None, &mut Rng::new(0));
    let answers = [(Idea::OneOne, 3), (Idea::Subset, 1), (Idea::OneTwo, 6)];
    let answers = answers.map(|(idea, right)| (of_pattern(idea, None, 0).1, right));
    for round in 0..6 {
        for (difficulty, right) in &answers {
            training.answer(&drill, difficulty, round < *right, 1);
        }
    }
    let forms = training.rated.forms().into_iter().map(|form| (form.idea, form.right, form.tried));
    assert_eq!(
        Vec::from_iter(forms),
        [(Idea::Subset, 1, 6), (Idea::OneOne, 3, 6), (Idea::OneTwo, 6, 6)]
    );
}

#[test]
fn the_tries_of_two_devices_merge_to_one_rating() {
    let (_, difficulty) = of_pattern(Idea::OneOne, None, 0);
    let [mut one, mut other] = [0, 1].map(|device| {
        let mut training = Training::default();
        let drill = training.position(None, None, &mut Rng::new(0));
        for date in 0..700 {
            training.answer(&drill, &difficulty, date % 3 > device, 2 * date + device);
        }
        training
    });
    let before = one.clone();
    one.merge(&other);
    other.merge(&before);
    assert_eq!((&one, one.rated.graph().len()), (&other, 1_000));
}
