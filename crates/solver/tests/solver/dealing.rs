use std::collections::BTreeSet;

use mineshaft_rules::{Cell, Game, Grid, GridKind, KeepClear, Layout, Move, Rng, Spec, Status};
use mineshaft_solver::{
    Budget, Deal, DealError, Grade, analyze, clicks_to_reach, deal, deal_with_silent_cells,
    dealing_budget, grade,
};

use crate::oracle::on_every_grid;

fn dealt(spec: Spec, start: Cell, grade: Option<Grade>, seed: u64) -> Deal {
    deal(spec, start, grade, &mut Rng::new(seed), dealing_budget(spec.grid())).unwrap()
}

/// Plays by `safe`, which sees only what a player sees.
fn wins(layout: &Layout, start: Cell, safe: impl Fn(&Game) -> Vec<Cell>) -> bool {
    let mut game = Game::new(layout.clone());
    let mut moves = vec![start];
    while !moves.is_empty() && !game.status().is_over() {
        for cell in moves {
            game.apply(Move::Open(cell));
        }
        moves = safe(&game);
    }
    game.status() == Status::Won
}

fn by_analysis(game: &Game) -> Vec<Cell> {
    analyze(&game.position(), Budget::default()).unwrap().safe().to_vec()
}

/// Single numbers, and pairs if asked, written without the solver.
fn by_rules(game: &Game, pairs: bool) -> Vec<Cell> {
    let grid = game.grid();
    let position = game.position();
    let mut mines = BTreeSet::<Cell>::new();
    loop {
        let clue = |cell| {
            let number = position.clue(cell)?;
            let covered = grid.neighbours(cell).filter(|&n| !game.tile(n).is_opened());
            let (known, unknown): (BTreeSet<Cell>, _) = covered.partition(|n| mines.contains(n));
            (!unknown.is_empty()).then(|| (i32::from(number) - known.len() as i32, unknown))
        };
        let mut clues: Vec<_> = grid.cells().filter_map(clue).collect();
        clues.push((0, BTreeSet::new()));
        let before = mines.len();
        let mut safe = Vec::new();
        for (more, less) in clues.iter().flat_map(|a| clues.iter().map(move |b| (a, b))) {
            let single = more.1.is_empty() || less.1.is_empty();
            if (pairs || single) && more.0 - less.0 == more.1.difference(&less.1).count() as i32 {
                mines.extend(more.1.difference(&less.1));
                safe.extend(less.1.difference(&more.1));
            }
        }
        if !safe.is_empty() || mines.len() == before {
            return safe;
        }
    }
}

#[test]
fn every_board_is_won_by_logic_and_needs_just_its_grade() {
    let custom =
        [(16, 16, 90), (30, 16, 170), (40, 6, 60)].map(|(w, h, m)| Spec::new(w, h, m).unwrap());
    for (seed, spec) in (0..)
        .zip([Spec::EASY, Spec::TOURNAMENT, Spec::NORMAL, Spec::HARD].into_iter().chain(custom))
    {
        for wanted in Grade::ALL.map(Some).into_iter().chain([None]) {
            let mut rng = Rng::new(seed * 10 + wanted.map_or(9, |grade| grade as u64));
            let start = rng.choose(spec.grid().cells()).unwrap();
            let Deal { layout, grade: found, .. } = dealt(spec, start, wanted, rng.next_seed());
            assert_eq!(
                (layout.spec(), layout.number(start), wanted.unwrap_or(found)),
                (spec, Some(0), found)
            );
            assert_eq!(grade(&layout, start, Budget::default()), Some(found));
            assert!(wins(&layout, start, by_analysis));
            assert_eq!(wins(&layout, start, |game| by_rules(game, false)), found == Grade::Gentle);
            assert_eq!(wins(&layout, start, |game| by_rules(game, true)), found <= Grade::Standard);
        }
    }
}

#[test]
fn every_level_of_every_grid_is_dealt_at_every_grade_with_and_without_rubble() {
    let levels = GridKind::ALL.iter().flat_map(|&kind| Spec::levels(kind));
    for (seed, spec) in (0..).zip(levels) {
        for (wanted, percent) in Grade::ALL.into_iter().flat_map(|g| [(g, 0), (g, 20), (g, 30)]) {
            let case = format!("{spec:?} {wanted:?} {percent}%");
            let mut rng = Rng::new(seed);
            let start = rng.choose(spec.grid().cells()).unwrap();
            let silent = spec.safe_cells() * percent / 100;
            let budget = dealing_budget(spec.grid());
            let dealt = deal_with_silent_cells(spec, silent, start, Some(wanted), &mut rng, budget);
            let layout = dealt.expect(&case).layout;
            let silenced = spec.grid().cells().filter(|&cell| layout.is_silent(cell)).count();
            assert_eq!(
                (layout.spec(), layout.clue(start), silenced as u32),
                (spec, Some(0), silent)
            );
            assert!(wins(&layout, start, by_analysis), "{case}");
            let by = |pairs| wins(&layout, start, |game| by_rules(game, pairs));
            assert_eq!([by(false), by(true)], [wanted == Grade::Gentle, wanted <= Grade::Standard]);
        }
    }
}

#[test]
fn a_large_board_takes_as_much_rubble_as_a_small_one() {
    let spec = Spec::new(200, 200, 8_000).unwrap();
    let start = Cell::new(100, 100);
    let budget = dealing_budget(spec.grid());
    let dealt = deal_with_silent_cells(spec, 9_600, start, None, &mut Rng::new(1), budget).unwrap();
    assert_eq!(spec.grid().cells().filter(|&cell| dealt.layout.is_silent(cell)).count(), 9_600);
    assert_eq!(grade(&dealt.layout, start, budget), Some(dealt.grade));
}

/// Rejection is uniform only if it rejects no board that logic can win.
#[test]
fn the_grader_accepts_exactly_the_boards_that_exact_analysis_wins() {
    let start = Cell::new(1, 2);
    let mut solvable = 0;
    for (kind, seed) in on_every_grid(600) {
        let spec = Spec::new(9, 8, 15).unwrap().with_kind(kind).unwrap();
        let mut rng = Rng::new(seed);
        let mut layout = Layout::deal(spec, KeepClear::Opening(start), &mut rng);
        for cell in spec.grid().cells().filter(|&cell| seed % 3 == 0 && cell != start) {
            if !layout.is_mine(cell) && rng.below(8) == 0 {
                layout.silence(cell);
            }
        }
        let won = wins(&layout, start, by_analysis);
        assert_eq!(grade(&layout, start, Budget::default()).is_some(), won, "{kind} {seed}");
        solvable += u32::from(won);
    }
    assert!((300..2_700).contains(&solvable));
}

#[test]
fn repair_leaves_rows_columns_edges_and_corners_their_share_of_mines() {
    for (spec, boards) in
        [(Spec::new(30, 16, 170).unwrap(), 400), (Spec::new(60, 60, 900).unwrap(), 200)]
    {
        let grid = spec.grid();
        let start = Cell::new(7, 7);
        let mut counts = vec![0.0; grid.area() as usize];
        for seed in 0..boards {
            dealt(spec, start, None, seed)
                .layout
                .mines()
                .for_each(|mine| counts[grid.index(mine)] += 1.0);
        }
        let fair = f64::from(spec.mines()) / f64::from(grid.area() - 9) * boards as f64;
        let check = |name: &str, tolerance: f64, within: &dyn Fn(Cell) -> bool| {
            let cells = grid.cells().filter(|&cell| within(cell) && cell.distance(start) > 1);
            let share = cells.clone().map(|cell| counts[grid.index(cell)]).sum::<f64>()
                / cells.count() as f64
                / fair;
            assert!((share - 1.0).abs() < tolerance, "{spec}: {name} has {share} of its share");
        };
        let on_edges = |cell: Cell| {
            [cell.x == 0 || cell.x == grid.width() - 1, cell.y == 0 || cell.y == grid.height() - 1]
        };
        (0..grid.width()).for_each(|x| check("a column", 0.09, &|cell| cell.x == x));
        (0..grid.height()).for_each(|y| check("a row", 0.09, &|cell| cell.y == y));
        check("the edge", 0.03, &|cell| on_edges(cell).contains(&true));
        check("the corners", 0.2, &|cell| on_edges(cell) == [true; 2]);
    }
}

#[test]
fn dense_boards_are_not_trivial() {
    let spec = Spec::new(30, 16, 200).unwrap();
    assert!((0..5).all(|seed| dealt(spec, Cell::new(15, 8), None, seed).layout.bbbv() > 150));
}

#[test]
fn a_seed_deals_the_same_board_whatever_the_budget() {
    let spec = Spec::new(12, 12, 36).unwrap();
    let start = Cell::new(3, 3);
    let deals =
        (10..28).map(|power| deal(spec, start, None, &mut Rng::new(1), Budget::steps(1 << power)));
    let mut deals: Vec<_> = deals.collect();
    deals.dedup();
    assert_eq!(deals, [Err(DealError::NotFound), Ok(dealt(spec, start, None, 1))]);
}

#[test]
fn requests_that_cannot_be_met_end_with_their_cause() {
    let attempt = |width, height, mines, grade| {
        let spec = Spec::new(width, height, mines).unwrap();
        deal(spec, Cell::new(1, 1), grade, &mut Rng::new(0), Budget::steps(500_000))
            .map(|board| board.grade)
    };
    assert_eq!(attempt(2, 2, 1, None), Err(DealError::NotFound));
    assert_eq!(attempt(9, 9, 0, Some(Grade::Evil)), Err(DealError::NotFound));
    assert_eq!(attempt(30, 16, 300, None), Err(DealError::TooDense { grid: Spec::HARD.grid() }));
    assert_eq!(attempt(1, 1, 0, None), Err(DealError::StartOffBoard(Cell::new(1, 1))));
    // The first click wins these.
    assert_eq!([attempt(9, 9, 72, None), attempt(9, 9, 80, None)], [Ok(Grade::Gentle); 2]);
}

#[test]
fn clicks_are_counted_along_the_way_to_a_target() {
    // ..*.
    // ....
    // ....
    let layout = Layout::new(Grid::new(4, 3).unwrap(), [Cell::new(2, 0)]).unwrap();
    let clicks = |x, y, limit| clicks_to_reach(&layout, Cell::new(0, 2), Cell::new(x, y), limit);
    assert_eq!(
        [clicks(3, 1, 9), clicks(3, 0, 9), clicks(3, 0, 0), clicks(2, 0, 9)],
        [Some(0), Some(1), None, None]
    );
}
