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

/// Rounds that are alike. Each plays games with the weights so far, and fits to those games and
/// to the `kept` rounds before.
struct Stage {
    rounds: u32,
    games: u32,
    kept: usize,
    epochs: usize,
    rate: f32,
}

/// Each round carries the values back by about one guess, so many small rounds come first.
const STAGES: [Stage; 5] = [
    Stage { rounds: 12, games: 4_000, kept: 0, epochs: 8, rate: 0.02 },
    Stage { rounds: 4, games: 20_000, kept: 0, epochs: 4, rate: 0.02 },
    Stage { rounds: 2, games: 60_000, kept: 1, epochs: 4, rate: 0.02 },
    Stage { rounds: 2, games: 200_000, kept: 1, epochs: 4, rate: 0.015 },
    Stage { rounds: 1, games: 400_000, kept: 2, epochs: 8, rate: 0.01 },
];

fn main() -> std::io::Result<()> {
    let path = std::env::args().nth(1).expect("name the file to write");
    let (mut rng, started) = (Rng::new(SEED), Instant::now());
    let (mut weights, mut rounds) = (network::random_weights(&mut rng), Vec::new());
    for stage in STAGES.iter().flat_map(|stage| (0..stage.rounds).map(move |_| stage)) {
        rounds.drain(..rounds.len().saturating_sub(stage.kept));
        let fresh = gather(&weights, stage.games, &mut rng);
        let sample: Vec<&Example> = fresh.iter().step_by(8).collect();
        let error = (network::gradient(&sample, &weights).1 / sample.len() as f64).sqrt();
        rounds.push(fresh);
        let examples: Vec<&Example> = rounds.iter().flatten().collect();
        descent::fit(&mut weights, &examples, stage.epochs, stage.rate, &mut rng);
        std::fs::write(&path, written(&weights))?;
        let (games, examples, time) = (stage.games, examples.len(), started.elapsed());
        println!(
            "{games:>7} games, error on them {error:.4}, fitted to {examples:>7} examples, {time:.0?}"
        );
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
            let (width, height, percent) =
                (4 + rng.below(32), 4 + rng.below(22), 12 + rng.below(16));
            Spec::new(width, height, width * height * percent / 100).expect("the mines fit")
        }
    }
}

fn written(weights: &Weights) -> String {
    let line =
        |line: &[f32]| line.iter().map(|weight| format!("{weight:.4},")).collect::<String>() + "\n";
    format!("[\n{}]\n", weights.chunks(12).map(line).collect::<String>())
}
