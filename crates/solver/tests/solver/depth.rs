//! Boards of the top two grades need deep steps throughout, as the hints count them.

use mineshaft_rules::{Cell, Game, Move, Rng, Spec};
use mineshaft_solver::{Budget, Grade, Pattern, analyze, deal, dealing_budget, grade};

#[test]
fn hard_and_evil_boards_need_more_than_two_numbers_again_and_again() {
    for (spec, when_evil) in [(Spec::EASY, 2), (Spec::NORMAL, 4), (Spec::HARD, 6)] {
        for (wanted, least) in [(Grade::Hard, when_evil / 2), (Grade::Evil, when_evil)] {
            for seed in 0..12 {
                let start = Cell::new(seed % 9, 4);
                let board = deal(
                    spec,
                    start,
                    Some(wanted),
                    &mut Rng::new(seed.into()),
                    dealing_budget(spec.grid()),
                )
                .unwrap();
                assert_eq!(grade(&board.layout, start, Budget::default()), Some(wanted));
                let mut game = Game::new(board.layout);
                game.apply(Move::Open(start));
                let mut deep = 0;
                while !game.status().is_over() {
                    let hint =
                        analyze(&game.position(), Budget::default()).unwrap().hint(None).unwrap();
                    deep += u32::from(matches!(
                        hint.pattern(),
                        Pattern::Chain | Pattern::MineCount | Pattern::Cases
                    ));
                    hint.safe().iter().for_each(|&cell| _ = game.apply(Move::Open(cell)));
                }
                assert!(deep >= least, "{spec} {wanted:?} seed {seed}: {deep}");
            }
        }
    }
}
