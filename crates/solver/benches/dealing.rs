//! Mean time to deal a no-guess board on one core. A deal's time varies a hundredfold with its
//! seed, so this averages over many seeds rather than repeating one.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use mineshaft_rules::{Cell, Rng, Spec};
use mineshaft_solver::{Grade, deal, dealing_budget, grade};

/// A board, our number of deals, and sgt-mines's (0 where it takes too long).
const BOARDS: [([u32; 3], u32, u32); 5] = [
    ([30, 16, 99], 2000, 200),
    ([30, 16, 170], 500, 30),
    ([30, 16, 200], 100, 0),
    ([100, 100, 2000], 200, 10),
    ([1000, 1000, 160_000], 5, 0),
];

fn main() {
    println!("{:<18}{:>7}{:>12}{:>12}{:>12}", "board", "deals", "mean", "worst", "sgt-mines");
    for ([width, height, mines], count, peer_count) in BOARDS {
        let spec = Spec::new(width, height, mines).unwrap();
        let budget = dealing_budget(spec.grid());
        let mut times = Vec::new();
        for seed in 0..count {
            let mut rng = Rng::new(seed.into());
            let start = Cell::new(rng.below(width), rng.below(height));
            let started = Instant::now();
            let board = deal(spec, start, None, &mut rng, budget).unwrap();
            times.push(started.elapsed());
            assert_eq!(grade(&board.layout, start, budget), Some(board.grade));
        }
        let mean = times.iter().sum::<Duration>() / count;
        let worst = times.iter().max().unwrap();
        let peer =
            time_peer(spec, peer_count).map_or("not run".into(), |time| format!("{time:.1?}"));
        println!("{:<18}{count:>7}{mean:>12.2?}{worst:>12.1?}{peer:>12}", spec.to_string());
    }
    time_top_grades();
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("peak memory: {}", peak.unwrap_or("not measured on this system").trim());
}

fn time_top_grades() {
    println!("{:<18}{:>12}{:>12}{:>12}", "200 deals of", "median", "95th", "worst");
    for spec in [Spec::EASY, Spec::NORMAL, Spec::HARD] {
        for wanted in [Grade::Hard, Grade::Evil] {
            let time = |seed| {
                let started = Instant::now();
                deal(
                    spec,
                    Cell::new(4, 4),
                    Some(wanted),
                    &mut Rng::new(seed),
                    dealing_budget(spec.grid()),
                )
                .unwrap();
                started.elapsed()
            };
            let mut times = Vec::from_iter((0..200).map(time));
            times.sort();
            println!(
                "{:<18}{:>12.1?}{:>12.1?}{:>12.1?}",
                format!("{spec} {wanted:?}"),
                times[100],
                times[190],
                times[199]
            );
        }
    }
}

fn time_peer(spec: Spec, count: u32) -> Option<Duration> {
    let board = format!("{}n{}", spec.grid(), spec.mines());
    ["sgt-mines", "/usr/games/sgt-mines"].into_iter().filter(|_| count > 0).find_map(|program| {
        let started = Instant::now();
        let status = Command::new(program)
            .args(["--generate", &count.to_string(), &board])
            .stdout(Stdio::null())
            .status();
        status.ok()?.success().then(|| started.elapsed() / count)
    })
}
