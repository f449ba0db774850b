//! Positions with no mine count, cut sides or hidden cells, against brute force.

use mineshaft_rules::{Cell, Excerpt, GridKind, Position, Rng, Spec, Tile};
use mineshaft_solver::{ASSUMED_DENSITY, Budget, analyze_excerpt};

use crate::oracle::{covered, layouts, numbers, scattered, small};

/// Each covered cell's chance, where each is a mine with the assumed density unless the numbers forbid it.
fn uncounted_odds(position: &Position) -> Vec<(Cell, f64)> {
    let layouts = layouts(position, &numbers(position), false);
    let weight =
        |layout: &u32| (ASSUMED_DENSITY / (1.0 - ASSUMED_DENSITY)).powi(layout.count_ones() as i32);
    let total: f64 = layouts.iter().map(weight).sum();
    let share = |bit: u32| {
        layouts.iter().filter(|&layout| layout >> bit & 1 == 1).map(weight).sum::<f64>() / total
    };
    (0..).zip(covered(position)).map(|(bit, cell)| (cell, share(bit))).collect()
}

#[test]
fn with_no_count_the_odds_follow_the_assumed_density_and_no_proof_counts() {
    for seed in 0..200 {
        let position = small(GridKind::Square, &mut Rng::new(seed));
        let mut excerpt = Excerpt::from(position.clone());
        excerpt.set_mines(None);
        let analysis = analyze_excerpt(&excerpt, Budget::default()).unwrap();
        for (cell, chance) in uncounted_odds(&position) {
            assert!((analysis.probability(cell).unwrap() - chance).abs() < 1e-9, "seed {seed}");
        }
        assert!(analysis.hint(None).is_none_or(|hint| !hint.uses_mine_count()), "seed {seed}");
    }
}

#[test]
fn a_crop_with_a_hidden_cell_proves_just_what_its_numbers_do() {
    let mut checked = 0;
    for seed in 0..400 {
        let mut rng = Rng::new(seed);
        let (mut whole, _) = scattered(Spec::new(5, 4, 4).unwrap(), 75, &mut rng);
        let grid = whole.grid();
        // The crop loses the first column and the first row.
        grid.cells()
            .filter(|cell| cell.x == 0 || cell.y == 0)
            .for_each(|cell| whole.set(cell, Tile::Covered));
        let hidden = Cell::new(rng.below(4), rng.below(3));
        let outer = |cell: Cell| Cell::new(cell.x + 1, cell.y + 1);
        whole.set(outer(hidden), Tile::Covered);
        if covered(&whole).len() > 14 {
            continue;
        }
        let mut crop = Position::covered(Spec::new(4, 3, 0).unwrap().grid(), 4);
        crop.grid().cells().for_each(|cell| crop.set(cell, whole.tile(outer(cell))));
        let excerpt = Excerpt {
            cut: [true, true, false, false],
            hidden: [hidden].into(),
            ..crop.clone().into()
        };
        let analysis = analyze_excerpt(&excerpt, Budget::default()).unwrap();
        let odds = uncounted_odds(&whole);
        for cell in covered(&crop).into_iter().filter(|&cell| cell != hidden) {
            let (_, chance) = odds.iter().find(|(other, _)| *other == outer(cell)).unwrap();
            assert!((analysis.probability(cell).unwrap() - chance).abs() < 1e-9, "seed {seed}");
            assert_eq!(analysis.safe().contains(&cell), *chance == 0.0, "seed {seed}");
        }
        assert!(!analysis.safe().contains(&hidden), "seed {seed}");
        checked += 1;
    }
    assert!(checked > 100);
}
