use std::collections::BTreeSet;

use mineshaft_rules::{
    Cell, Game, GridKind, KeepClear, Layout, Mouse, MouseEvent, Move, Outcome, Pressed, Rng, Spec,
    Status, Tile,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

prop_compose! {
    fn deals(max_percent: u32)(width in 1..12u32, height in 1..12u32, percent in 0..=max_percent, seed: u64)
        -> (Spec, Cell, Rng)
    {
        let spec = Spec::new(width, height, (width * height - 1) * percent / 100).unwrap();
        let mut rng = Rng::new(seed);
        let spec = spec.with_kind(*rng.choose(GridKind::ALL.iter()).unwrap()).unwrap_or(spec);
        (spec, Cell::new(rng.below(width), rng.below(height)), rng)
    }
}

fn around(layout: &Layout, centre: Cell) -> Vec<Cell> {
    layout.grid().neighbours(centre).collect()
}

fn opened(game: &Game) -> BTreeSet<Cell> {
    game.grid().cells().filter(|&cell| game.tile(cell).is_opened()).collect()
}

/// The rule as the manual words it, by recursion.
fn flood(game: &Game, cell: Cell, open: &mut BTreeSet<Cell>) {
    if game.tile(cell) != Tile::Flag && open.insert(cell) && game.layout().number(cell) == Some(0) {
        for neighbour in around(game.layout(), cell) {
            flood(game, neighbour, open);
        }
    }
}

/// A game with flags on most mines and on a few safe cells.
fn flagged_game(spec: Spec, start: Cell, rng: &mut Rng) -> Game {
    let mut game = Game::new(Layout::deal(spec, KeepClear::Cell(start), rng));
    for cell in spec.grid().cells().filter(|&cell| cell != start) {
        if rng.below(10) < if game.layout().is_mine(cell) { 8 } else { 1 } {
            game.apply(Move::Mark(cell));
        }
    }
    game
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn dealing_lays_every_mine_and_spares_the_first_click((spec, start, rng) in deals(100)) {
        let safe = Layout::deal(spec, KeepClear::Cell(start), &mut rng.clone());
        let opening = Layout::deal(spec, KeepClear::Opening(start), &mut rng.clone());
        for layout in [&safe, &opening] {
            prop_assert_eq!(layout.mines().count() as u32, spec.mines());
            prop_assert!(!layout.is_mine(start));
        }
        let room = spec.safe_cells() as usize > around(&opening, start).len();
        prop_assert_eq!(opening.number(start) == Some(0), room);
        prop_assert_eq!(opening, Layout::deal(spec, KeepClear::Opening(start), &mut rng.clone()));
    }

    #[test]
    fn numbers_count_adjacent_mines((spec, _, mut rng) in deals(100)) {
        let layout = Layout::deal(spec, KeepClear::Nothing, &mut rng);
        for cell in spec.grid().cells().filter(|&cell| !layout.is_mine(cell)) {
            let mines = around(&layout, cell).into_iter().filter(|&n| layout.is_mine(n)).count();
            prop_assert_eq!(layout.number(cell), Some(mines as u8));
        }
    }

    #[test]
    fn a_flood_opens_what_recursion_would((spec, start, mut rng) in deals(25)) {
        let mut game = flagged_game(spec, start, &mut rng);
        let mut expected = BTreeSet::new();
        flood(&game, start, &mut expected);

        let Outcome::Opened(mut reported) = game.apply(Move::Open(start)) else { panic!() };
        reported.sort();
        prop_assert!(reported.iter().eq(&expected));
        prop_assert_eq!(game.status() == Status::Won, expected.len() as u32 == spec.safe_cells());
        prop_assert_eq!(opened(&game), expected);
    }

    #[test]
    fn a_chord_opens_all_or_nothing_and_loses_only_by_a_wrong_flag((spec, start, mut rng) in deals(40)) {
        let mut game = flagged_game(spec, start, &mut rng);
        game.apply(Move::Open(start));
        for _ in 0..20 {
            if game.status().is_over() {
                break;
            }
            let mut expected = opened(&game);
            let centre = *rng.choose(expected.iter()).unwrap();
            let neighbours = around(game.layout(), centre);
            let flags: Vec<_> = neighbours.iter().filter(|&&n| game.tile(n) == Tile::Flag).collect();
            let satisfied = game.tile(centre) == Tile::Open(flags.len() as u8);
            if satisfied {
                neighbours.iter().for_each(|&n| flood(&game, n, &mut expected));
            }
            game.apply(Move::Chord(centre));
            let wrong_flag = flags.iter().any(|&&flag| !game.layout().is_mine(flag));
            prop_assert_eq!(game.status() == Status::Lost, satisfied && wrong_flag);
            prop_assert_eq!(opened(&game), expected);
        }
    }

    #[test]
    fn nothing_stays_pressed_once_every_button_is_up((spec, start, mut rng) in deals(20)) {
        use MouseEvent::*;
        let events = [LeftPress, ShiftLeftPress, RightPress, MiddlePress, LeftRelease, RightRelease, MiddleRelease];
        let game = flagged_game(spec, start, &mut rng);
        let mut mouse = Mouse::default();
        for ending in [&[Cancel], &events[4..]] {
            for _ in 0..rng.below(12) {
                mouse.handle(*rng.choose(events.iter()).unwrap(), Some(start), &game);
            }
            for &event in ending {
                mouse.handle(event, Some(start), &game);
            }
            prop_assert_eq!(mouse.pressed(), Pressed::Nothing);
        }
    }
}
