use mineshaft_descent::stairs;
use mineshaft_engine::board::Grade;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::verify;
use mineshaft_rules::Spec;
use mineshaft_solver::{Budget, clicks_to_reach, grade};

use crate::player::MODES;
use crate::{Dealt, Run};

#[test]
fn every_floor_to_100_is_fair_and_its_stairs_are_minutes_away() {
    for (seed, first) in [(1, Spec::EASY), (2, Spec::NORMAL), (3, Spec::HARD)] {
        let mut run = Run::new(mineshaft_descent::ruleset::plain(first, None));
        let mut grades = Vec::new();
        for floor in 1..=100 {
            let spec = run.state.spec();
            let Dealt { layout, start, stairs } = run.deal(seed * 1000 + floor);
            grades.extend(run.state.grade());
            assert_eq!((layout.spec(), layout.number(start)), (spec, Some(0)));
            assert_eq!(
                grade(&layout, start, Budget::default()).map(|grade| Grade::ALL[grade as usize]),
                run.state.grade()
            );

            let clicks =
                clicks_to_reach(&layout, start, stairs.unwrap(), *stairs::CLICKS.end()).unwrap();
            let too_small_to_take_a_minute = spec.grid().area() < stairs::ROOMY;
            assert!(
                clicks >= if too_small_to_take_a_minute { 1 } else { *stairs::CLICKS.start() },
                "{spec}: {clicks}"
            );
            run.descend(stairs.unwrap());
        }
        assert!(grades.is_sorted());
        assert_eq!((grades[0], grades[99]), (Grade::Standard, Grade::Evil));
    }
}

#[test]
fn the_grade_that_verification_finds_is_the_one_that_was_dealt() {
    let boards = [(9, 9, 10), (30, 16, 99), (5, 5, 8), (20, 20, 120), (60, 60, 800), (30, 2, 6)];
    for (seed, (width, height, mines)) in (0..120).zip(boards.into_iter().cycle()) {
        let mut run = Run::new(Ruleset::no_guess(Spec::new(width, height, mines).unwrap(), None));
        run.deal(seed);
        assert_eq!(
            verify(&run.log, MODES).unwrap().grade,
            Some(run.state.grade().unwrap()),
            "seed {seed}"
        );
    }
}
