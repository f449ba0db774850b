//! Dealing and exact odds on each grid's Hard board, on one core.

use std::hint::black_box;
use std::time::{Duration, Instant};

use mineshaft_rules::{Cell, Game, GridKind, Move, Position, Rng, Spec, Status};
use mineshaft_solver::{Budget, analyze, deal, deal_with_silent_cells, dealing_budget};

const DEALS: u64 = 300;
const GAMES: u64 = 60;
const RUBBLE_PERCENT: u32 = 20;

fn main() {
    println!(
        "{:<8}{:>12}{:>12}{:>14}{:>12}{:>12}{:>12}",
        "grid", "deal", "worst", "with rubble", "odds", "99th", "x square"
    );
    let mut square = None;
    for &kind in GridKind::ALL {
        let hard = Spec::levels(kind)[2];
        let plain = deal_times(hard, 0);
        let rubble = deal_times(hard, hard.safe_cells() * RUBBLE_PERCENT / 100);
        // Every grid gets the size and the mines of the square board here.
        let odds = odds_times(Spec::HARD.with_kind(kind).unwrap());
        let ratio =
            quantile(&odds, 50).div_duration_f64(*square.get_or_insert(quantile(&odds, 50)));
        println!(
            "{:<8}{:>12.2?}{:>12.1?}{:>14.2?}{:>12.1?}{:>12.1?}{ratio:>12.1}",
            kind.name(),
            quantile(&plain, 50),
            quantile(&plain, 100),
            quantile(&rubble, 50),
            quantile(&odds, 50),
            quantile(&odds, 99),
        );
    }
}

fn deal_times(spec: Spec, silent: u32) -> Vec<Duration> {
    let time = |seed| {
        let mut rng = Rng::new(seed);
        let start = random_cell(spec, &mut rng);
        let started = Instant::now();
        deal_with_silent_cells(spec, silent, start, None, &mut rng, dealing_budget(spec.grid()))
            .unwrap();
        started.elapsed()
    };
    (0..DEALS).map(time).collect()
}

fn odds_times(spec: Spec) -> Vec<Duration> {
    let time = |position: Position| {
        let once = |_| {
            let started = Instant::now();
            assert!(black_box(analyze(&position, Budget::default())).unwrap().is_exact());
            started.elapsed()
        };
        (0..5).map(once).min().unwrap()
    };
    (0..GAMES).flat_map(|seed| positions(spec, &mut Rng::new(seed))).map(time).collect()
}

/// The positions of a game in which each turn opens all that is safe.
fn positions(spec: Spec, rng: &mut Rng) -> Vec<Position> {
    let start = random_cell(spec, rng);
    let mut game =
        Game::new(deal(spec, start, None, rng, dealing_budget(spec.grid())).unwrap().layout);
    game.apply(Move::Open(start));
    let mut positions = Vec::new();
    while game.status() == Status::Playing {
        let position = game.position();
        for &cell in analyze(&position, Budget::default()).unwrap().safe() {
            game.apply(Move::Open(cell));
        }
        positions.push(position);
    }
    positions
}

fn random_cell(spec: Spec, rng: &mut Rng) -> Cell {
    spec.grid().cell(rng.below(spec.grid().area()) as usize)
}

fn quantile(times: &[Duration], percent: usize) -> Duration {
    *times.to_vec().select_nth_unstable((times.len() - 1) * percent / 100).1
}
