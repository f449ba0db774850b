use std::collections::{BTreeMap, HashMap};

use mineshaft_rules::{Cell, Game, Grid, GridKind, Layout, Move, Position, Rng, Spec, Status};
use mineshaft_solver::{Budget, FirstClick, Player, Strength, analyze};

use crate::oracle::{on_every_grid, position, scattered};

const STRENGTHS: [Strength; 3] = [Strength::Fast, Strength::Best, Strength::Max];

/// Tries every cell in every position, with none of the solver's shortcuts.
struct Exhaustive {
    grid: Grid,
    known: HashMap<(u32, Vec<u32>), u32>,
}

impl Exhaustive {
    /// The most of these layouts that any play wins.
    fn wins(&mut self, opened: u32, layouts: Vec<u32>) -> u32 {
        if layouts.len() == 1 {
            return 1;
        }
        if let Some(&wins) = self.known.get(&(opened, layouts.clone())) {
            return wins;
        }
        let covered = (0..self.grid.area()).filter(|cell| opened >> cell & 1 == 0);
        let wins = covered.map(|cell| self.wins_by(cell, opened, &layouts)).max().unwrap();
        self.known.insert((opened, layouts), wins);
        wins
    }

    fn wins_by(&mut self, cell: u32, opened: u32, layouts: &[u32]) -> u32 {
        let neighbours = self.grid.neighbours(self.grid.cell(cell as usize));
        let around: u32 = neighbours.map(|near| 1 << self.grid.index(near)).sum();
        let mut by_number: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
        for &layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
            by_number.entry((layout & around).count_ones()).or_default().push(layout);
        }
        by_number.into_values().map(|part| self.wins(opened | 1 << cell, part)).sum()
    }
}

#[test]
fn on_tiny_boards_it_wins_as_many_layouts_as_exhaustive_play() {
    let sizes =
        [(3, 3, 2), (3, 3, 4), (4, 3, 2), (4, 3, 3), (4, 3, 5), (5, 2, 3), (6, 2, 4), (9, 1, 3)];
    for (kind, (width, height, mines)) in GridKind::ALL.iter().flat_map(|&k| sizes.map(|s| (k, s)))
    {
        let Ok(grid) = Grid::new(width, height).unwrap().with_kind(kind) else { continue };
        let mut exhaustive = Exhaustive { grid, known: HashMap::new() };
        for start in [0, 1, width as usize % grid.area() as usize + 1] {
            let fits = |layout: &u32| layout.count_ones() == mines && layout >> start & 1 == 0;
            let layouts: Vec<u32> = (0..1 << grid.area()).filter(fits).collect();
            let mut player = Player::new(Strength::Best);
            let won = layouts.iter().filter(|&&bits| {
                let mines = grid.cells().filter(|&cell| bits >> grid.index(cell) & 1 == 1);
                player.play(&Layout::new(grid, mines).unwrap(), grid.cell(start))
            });
            let most = exhaustive.wins_by(start as u32, 0, &layouts);
            assert_eq!(won.count() as u32, most, "{kind} {grid}x{mines} from {start}");
        }
    }
}

#[test]
fn on_tiny_boards_no_first_click_wins_more() {
    for (width, height, mines) in
        [(3, 3, 2), (3, 3, 3), (3, 3, 5), (3, 3, 8), (8, 1, 3), (5, 2, 3), (4, 3, 3), (1, 1, 0)]
    {
        let spec = Spec::new(width, height, mines).unwrap();
        let grid = Grid::new(width, height).unwrap();
        let mut exhaustive = Exhaustive { grid, known: HashMap::new() };
        for rule in [FirstClick::Safe, FirstClick::Opening] {
            let opens = rule == FirstClick::Opening && spec.has_room_for_opening(Cell::new(0, 0));
            let mut rate = |start: Cell| {
                let around = grid.neighbours(start).filter(|_| opens);
                let clear: u32 = around.chain([start]).map(|cell| 1 << grid.index(cell)).sum();
                let fits = |layout: &u32| layout.count_ones() == mines && layout & clear == 0;
                let layouts: Vec<u32> = (0..1 << grid.area()).filter(fits).collect();
                f64::from(exhaustive.wins_by(grid.index(start) as u32, 0, &layouts))
                    / layouts.len() as f64
            };
            let most = grid.cells().map(&mut rate).fold(0.0, f64::max);
            assert_eq!(rate(rule.cell(spec)), most, "{spec} {rule:?}");
        }
    }
}

fn play_move_by_move(player: &mut Player, layout: Layout, rule: FirstClick) -> bool {
    let mut game = Game::new(layout);
    while !game.status().is_over() {
        let position = game.position();
        let moves = player.moves(&game.position(), rule).unwrap();
        let safe = analyze(&position, Budget::default()).unwrap().safe().to_vec();
        assert!(if safe.is_empty() { moves.len() == 1 } else { moves == safe });
        moves.into_iter().for_each(|cell| _ = game.apply(Move::Open(cell)));
    }
    game.status() == Status::Won
}

#[test]
fn whole_games_end_as_they_do_move_by_move_from_the_view_alone() {
    for (strength, games) in STRENGTHS.into_iter().zip([120, 120, 20]) {
        let mut player = Player::new(strength);
        for seed in 0..games {
            let rule = [FirstClick::Safe, FirstClick::Opening][seed % 2];
            let (layout, start) =
                rule.deal(Spec::new(14, 10, 30).unwrap(), &mut Rng::new(seed as u64));
            let won = player.play(&layout, start);
            assert_eq!(
                play_move_by_move(&mut Player::new(strength), layout, rule),
                won,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn it_wins_far_more_expert_games_than_the_safest_cell_does() {
    let mut player = Player::new(Strength::Fast);
    let mut rng = Rng::new(1);
    let mut play = || {
        let (layout, start) = FirstClick::Safe.deal(Spec::HARD, &mut rng);
        player.play(&layout, start)
    };
    // The safest cell wins about 37%, and the standard error here is 0.6 points.
    let wins = (0..6_000).filter(|_| play()).count();
    assert!(wins > 2_340, "{wins}");
}

#[test]
fn games_of_every_shape_and_density_end() {
    let mut rng = Rng::new(2);
    for (kind, seed) in on_every_grid(300) {
        let seed = seed as usize;
        let width = 1 + rng.below(14);
        let height = 1 + rng.below(9);
        let spec = Spec::new(width, height, rng.below(width * height)).unwrap();
        let Ok(spec) = spec.with_kind(kind) else { continue };
        let rule = [FirstClick::Safe, FirstClick::Opening][seed / 2 % 2];
        let (layout, start) = rule.deal(spec, &mut rng);
        let mut player = Player::new(STRENGTHS[seed % 2]);
        let won = player.play(&layout, start);
        assert_eq!(play_move_by_move(&mut player, layout, rule), won, "{kind} {spec}");
        assert!(won || spec.mines() > 0 && spec.safe_cells() > 1, "{spec}");
    }
}

#[test]
fn a_position_too_large_to_look_ahead_in_still_gets_a_move() {
    let (layout, start) =
        FirstClick::Opening.deal(Spec::new(400, 400, 30_000).unwrap(), &mut Rng::new(1));
    assert!(!Player::new(Strength::Best).play(&layout, start));

    let (position, _) = scattered(Spec::new(60, 60, 1000).unwrap(), 38, &mut Rng::new(1));
    let analysis = analyze(&position, Budget::steps(1_000_000)).unwrap();
    assert_eq!(analysis.win_chance(analysis.best().unwrap()), None);
}

#[test]
fn the_first_click_suits_the_rule() {
    let first = |spec: Spec, rule| {
        Player::new(Strength::Fast)
            .moves(&Position::covered(spec.grid(), spec.mines()), rule)
            .unwrap()
    };
    assert_eq!(first(Spec::HARD, FirstClick::Safe), [Cell::new(0, 0)]);
    assert_eq!(first(Spec::HARD, FirstClick::Opening), [Cell::new(3, 3)]);
    assert_eq!(first(Spec::EASY, FirstClick::Opening), [Cell::new(2, 2)]);
    assert_eq!(first(Spec::new(3, 3, 3).unwrap(), FirstClick::Opening), [Cell::new(1, 0)]);
}

#[test]
fn a_coin_flip_that_must_come_is_guessed_before_safer_cells() {
    let with_flip =
        position(16, "##X########### 36X########### XXX########### ############## ##############");
    let analysis = analyze(&with_flip, Budget::default()).unwrap();
    assert!(analysis.probability(Cell::new(13, 4)).unwrap() < 0.2);
    assert_eq!(analysis.probability(analysis.best().unwrap()), Some(0.5));
}

#[test]
fn win_chances_are_counted_where_few_layouts_are_left() {
    // Two mines in five cells: the end cell tells more than the middle one.
    let strip = position(2, "#####");
    let analysis = analyze(&strip, Budget::default()).unwrap();
    let mut exhaustive = Exhaustive { grid: strip.grid(), known: HashMap::new() };
    let layouts: Vec<u32> = (0..32_u32).filter(|layout| layout.count_ones() == 2).collect();
    for x in 0..5 {
        let expected = f64::from(exhaustive.wins_by(x, 0, &layouts)) / 10.0;
        assert!((analysis.win_chance(Cell::new(x, 0)).unwrap() - expected).abs() < 1e-6, "{x}");
    }
}
