use std::collections::BTreeMap;

use mineshaft_rules::{Cell, Grid, Position, Rng, Spec, Tile};
use mineshaft_solver::{Budget, Impossible, analyze};

use crate::oracle::{
    brute_force, covered, layouts, numbers, on_every_grid, position, scattered, small,
};

#[test]
fn odds_and_certain_cells_match_brute_force() {
    for (kind, seed) in on_every_grid(1500) {
        let position = small(kind, &mut Rng::new(seed));
        let analysis = analyze(&position, Budget::default()).unwrap();
        assert!(analysis.is_exact());
        for (cell, chance) in brute_force(&position, &numbers(&position), true).unwrap() {
            assert!((analysis.probability(cell).unwrap() - chance).abs() < 1e-12, "{kind} {seed}");
            assert_eq!(analysis.safe().contains(&cell), chance == 0.0, "{kind} {seed}");
            assert_eq!(analysis.mines().contains(&cell), chance == 1.0, "{kind} {seed}");
        }
    }
}

#[test]
fn a_tampered_position_is_impossible_exactly_when_brute_force_says_so() {
    for (kind, seed) in on_every_grid(1500) {
        let mut rng = Rng::new(seed);
        let honest = small(kind, &mut rng);
        let mut position =
            Position::covered(honest.grid(), (honest.mines() + rng.below(3)).saturating_sub(1));
        honest.grid().cells().for_each(|cell| position.set(cell, honest.tile(cell)));
        honest.silent_cells().for_each(|cell| position.set_silent(cell));
        let all = numbers(&position);
        if let Some(&cell) = rng.choose(all.iter()).filter(|_| rng.below(2) == 0) {
            position.set(cell, Tile::Open(rng.below(4) as u8));
        }
        let verdict = analyze(&position, Budget::default());
        assert_eq!(verdict.is_ok(), brute_force(&position, &all, true).is_some(), "{kind} {seed}");
        if let Err(Impossible::Clash(clues)) = verdict {
            assert!(brute_force(&position, &clues, false).is_none(), "{kind} {seed}");
            for spared in 0..clues.len() {
                let fewer = [&clues[..spared], &clues[spared + 1..]].concat();
                assert!(brute_force(&position, &fewer, false).is_some(), "{kind} {seed}");
            }
        } else {
            assert!(brute_force(&position, &all, false).is_some(), "{kind} {seed}");
        }
    }
}

#[test]
fn an_impossible_position_names_its_cause() {
    let cause = |mines, picture| analyze(&position(mines, picture), Budget::default()).unwrap_err();
    assert_eq!(cause(1, "#1 14"), Impossible::Clash(vec![Cell::new(1, 1)]));
    assert_eq!(cause(1, "#1##1#"), Impossible::TooFewMines { mines: 1, least: 2 });
    assert_eq!(cause(3, "#1##"), Impossible::TooManyMines { mines: 3, most: 2 });
    assert_eq!(cause(u32::MAX, "X#"), Impossible::TooManyMines { mines: u32::MAX, most: 2 });
    assert_eq!(
        cause(0, "X#").to_string(),
        "impossible position: too few mines, as the count is 0 but the numbers need at least 1"
    );
}

#[test]
fn a_tiny_chance_on_a_huge_board_is_not_rounded_to_certainty() {
    // One mine serves each pair of 1s, or two do. With 60 pairs and a million free cells, the
    // counts of layouts differ by far more than an f64 can span.
    let mut position = Position::covered(Grid::new(1000, 1000).unwrap(), 125);
    for pair in 0..60 {
        for x in [10 * pair + 1, 10 * pair + 3] {
            position.set(Cell::new(x, 5), Tile::Open(1));
        }
    }
    let analysis = analyze(&position, Budget::default()).unwrap();
    assert!(analysis.is_exact() && analysis.safe().is_empty() && analysis.mines().is_empty());
    let expected_mines: f64 =
        position.grid().cells().filter_map(|cell| analysis.probability(cell)).sum();
    assert!((expected_mines - 125.0).abs() < 1e-6);
}

#[test]
fn past_its_budget_an_analysis_says_so_and_is_still_right_about_certain_cells() {
    let (position, layout) = scattered(Spec::new(60, 60, 1000).unwrap(), 38, &mut Rng::new(1));
    let analysis = analyze(&position, Budget::steps(1_000_000)).unwrap();
    assert!(!analysis.is_exact() && !analysis.safe().is_empty());
    assert!(analysis.safe().iter().all(|&cell| !layout.is_mine(cell)));
    assert!(analysis.mines().iter().all(|&cell| layout.is_mine(cell)));
    assert!(analysis.hint(None).unwrap().safe().iter().all(|&cell| !layout.is_mine(cell)));
}

#[test]
fn the_best_move_is_safe_if_any_is_and_never_a_mine() {
    let best =
        |mines, picture| analyze(&position(mines, picture), Budget::default()).unwrap().best();
    assert_eq!(best(2, "### 121"), Some(Cell::new(1, 0)));
    assert_eq!(best(1, "1#"), None);
}

#[test]
fn a_silent_cell_is_safe_and_tells_nothing() {
    let position = position(1, "#-#1#");
    let analysis = analyze(&position, Budget::default()).unwrap();
    let odds = [0, 1, 2, 4].map(|x| analysis.probability(Cell::new(x, 0)));
    assert_eq!(odds, [Some(0.0), None, Some(0.5), Some(0.5)]);
}

#[test]
fn random_mines_are_uniform_among_the_layouts_that_fit() {
    for (kind, seed) in on_every_grid(12) {
        let mut rng = Rng::new(seed);
        let position = small(kind, &mut rng);
        let analysis = analyze(&position, Budget::default()).unwrap();
        let fitting = layouts(&position, &numbers(&position), true);
        let cells = covered(&position);
        let each = 40;
        let mut counts: BTreeMap<u32, u32> = fitting.iter().map(|&layout| (layout, 0)).collect();
        for _ in 0..each * fitting.len() {
            let mines = analysis.random_mines(&mut rng).unwrap();
            let bits = mines.iter().map(|mine| 1 << cells.iter().position(|c| c == mine).unwrap());
            *counts.get_mut(&bits.sum()).expect("it fits") += 1;
        }
        // Chi-squared, with a bound of five standard deviations.
        let each = each as f64;
        let freedom = fitting.len() as f64 - 1.0;
        let chi: f64 = counts.values().map(|&count| (f64::from(count) - each).powi(2) / each).sum();
        assert!(chi <= freedom + 5.0 * (2.0 * freedom).sqrt(), "{kind} {seed}: {chi} of {freedom}");
    }
}
