//! Times the solver and the generator. docs/puzzles.md gives the method.

use std::time::Instant;

use mineshaft_puzzles::generate::{Difficulty, Extra, Recipe};
use mineshaft_puzzles::{Assessment, Board, Budget, Kind, Rule, Solving, Tiling};

const SEEDS: u64 = 7;

fn timed<T>(times: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = work();
    times.push(1e3 * began.elapsed().as_secs_f64());
    result
}

fn median_and_worst(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    format!("{:7.2} /{:8.2}", times[times.len() / 2], times[times.len() - 1])
}

fn main() {
    let of_kinds = Kind::ALL.iter().map(|&kind| (kind.name(), vec![kind], Vec::new()));
    let of_rules = Rule::ALL.iter().map(|&rule| (rule.name(), Vec::new(), vec![rule]));
    let mut all_certain = Vec::new();
    println!(
        "Median / worst, in ms:  a Hard 7x7,  all that is certain in a Hard 8x8,  its first hint,  mean stops"
    );
    for (name, kinds, rules) in of_kinds.chain(of_rules) {
        let recipe = |side| Recipe {
            board: Board::full(Tiling::SQUARE, side, side).unwrap(),
            kinds: kinds.clone(),
            rules: rules.clone(),
            extras: vec![Extra::Total],
            difficulty: Difficulty::Hard,
        };
        let [mut making, mut certain, mut hints] = [(); 3].map(|()| Vec::new());
        let mut stops = 0;
        for seed in 0..SEEDS {
            timed(&mut making, || recipe(7).generate(seed).unwrap());
            let puzzle = recipe(8).generate(seed).unwrap();
            let found = timed(&mut certain, || {
                Solving::of(&puzzle).position().certain(&mut { Budget::HINT })
            });
            assert!(found.is_complete);
            timed(&mut hints, || Solving::of(&puzzle).position().hint(&mut { Budget::HINT }));
            stops += Assessment::of(&puzzle).stops;
        }
        all_certain.extend(&certain);
        let [making, certain, hints] = [making, certain, hints].map(median_and_worst);
        println!(
            "{name:14} {making}   {certain}   {hints}   {:.1}",
            f64::from(stops) / SEEDS as f64
        );
    }
    println!("All that is certain, over all kinds: {}", median_and_worst(all_certain));
}
