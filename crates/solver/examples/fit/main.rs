//! Fits the win-chance estimate from nothing, by letting the solver play itself, and writes the
//! weights to the file that is named. The result is the same on any number of threads.

mod descent;
mod matrix;
mod network;

use std::time::Instant;

use mineshaft_rules::{Rng, Spec};
use mineshaft_solver::FirstClick;
use mineshaft_solver::fitting::{Example, Gatherer, Weights};
use rayon::prelude::*;

const SEED: u64 = 0x666974;
/// A round's games are cut up alike on any number of threads.
const PIECES: u32 = 16;

/// Rounds that are alike. Each plays games with the weights so far, and fits to those games.
struct Stage {
    rounds: u32,
    games: u32,
    epochs: usize,
    /// It falls to nothing over the stage, so that the weights settle on all of its rounds.
    rate: f32,
}

/// Each round carries the values back by about one guess, so many small rounds come first.
const STAGES: [Stage; 3] = [
    Stage { rounds: 12, games: 4_000, epochs: 8, rate: 0.02 },
    Stage { rounds: 4, games: 20_000, epochs: 4, rate: 0.02 },
    Stage { rounds: 20, games: 200_000, epochs: 3, rate: 0.012 },
];

fn main() -> std::io::Result<()> {
    let path = std::env::args().nth(1).expect("name the file to write");
    let mut rng = Rng::new(SEED);
    let started = Instant::now();
    let mut weights = network::random_weights(&mut rng);
    for Stage { rounds, games, epochs, rate } in STAGES {
        for round in 0..rounds {
            let examples = gather(&weights, games, &mut rng);
            let sample: Vec<&Example> = examples.iter().step_by(8).collect();
            let error = (network::gradient(&sample, &weights).1 / sample.len() as f64).sqrt();
            let rates = [round, round + 1].map(|done| rate * (1.0 - done as f32 / rounds as f32));
            descent::fit(&mut weights, &examples, epochs, rates, &mut rng);
            std::fs::write(&path, written(&weights))?;
            let examples = examples.len();
            let time = started.elapsed();
            println!(
                "{games:>6} games, {examples:>7} examples, error on them {error:.4}, {time:.0?}"
            );
        }
    }
    Ok(())
}

fn gather(weights: &Weights, games: u32, rng: &mut Rng) -> Vec<Example> {
    let seeds: Vec<u64> = (0..PIECES).map(|_| rng.next_seed()).collect();
    let play = |seed| {
        let mut gatherer = Gatherer::new(weights, Rng::new(seed));
        for _ in 0..games / PIECES {
            let spec = board(&mut gatherer.rng);
            let rule =
                if gatherer.rng.below(3) == 0 { FirstClick::Opening } else { FirstClick::Safe };
            let (layout, start) = rule.deal(spec, &mut gatherer.rng);
            gatherer.play(&layout, start);
        }
        gatherer.examples
    };
    seeds.into_par_iter().flat_map_iter(play).collect()
}

fn board(rng: &mut Rng) -> Spec {
    match rng.below(20) {
        0..11 => Spec::HARD,
        11..14 => Spec::NORMAL,
        14..17 => Spec::EASY,
        17 => Spec::TOURNAMENT,
        _ => {
            let width = 4 + rng.below(32);
            let height = 4 + rng.below(22);
            let percent = 12 + rng.below(16);
            Spec::new(width, height, width * height * percent / 100).expect("the mines fit")
        }
    }
}

fn written(weights: &Weights) -> String {
    let line =
        |line: &[f32]| line.iter().map(|weight| format!("{weight:.4},")).collect::<String>() + "\n";
    format!("[\n{}]\n", weights.chunks(12).map(line).collect::<String>())
}
