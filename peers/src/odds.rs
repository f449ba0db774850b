//! Exact probabilities.

use std::hint::black_box;
use std::time::{Duration, Instant};

use mineshaft_rules::Position;
use mineshaft_solver::{Budget, analyze};

use crate::peer::{PATIENCE, Peer};

pub fn heading() {
    let [count, ours, theirs, ratio] = ["positions", "ours", "ms_toollib", "ratio"];
    println!("{:<26}{count:>10}{ours:>12}{theirs:>12}{ratio:>8}", "exact odds, medians");
}

/// Prints the median times, and the median of each position's ratio.
pub fn compare(what: &str, positions: &[Position]) {
    let mut peer = Peer::start();
    let mut times = Vec::new();
    let mut unanswered = 0;
    let mut different = 0;
    for position in positions {
        let own = typical_time(|| black_box(analyze(black_box(position), Budget::default()))).0;
        let analysis = analyze(position, Budget::default()).expect("the position is possible");
        assert!(analysis.is_exact());
        let (time, odds) = peer.ask(position);
        let agrees = |odds: Vec<f64>| {
            let ours = position.grid().cells().map(|cell| analysis.probability(cell));
            ours.zip(odds).all(|(own, theirs)| own.is_none_or(|own| (own - theirs).abs() < 1e-6))
        };
        unanswered += u32::from(odds.is_none());
        different += u32::from(odds.is_some_and(|odds| !agrees(odds)));
        times.push([own.as_secs_f64(), time.as_secs_f64(), time.div_duration_f64(own)]);
    }
    let [ours, theirs, ratio] =
        [0, 1, 2].map(|column| median(times.iter().map(|row| row[column]).collect()));
    let [ours, theirs] = [ours, theirs].map(Duration::from_secs_f64);
    println!("{what:<26}{:>10}{ours:>12.1?}{theirs:>12.1?}{ratio:>8.0}", positions.len());
    if unanswered + different > 0 {
        println!(
            "  ms_toollib failed or was stopped at {PATIENCE:?} on {unanswered}, and differed on {different}"
        );
    }
}

/// The median of up to 15 calls, or of fewer if they are slow, and the last result.
pub fn typical_time<T>(mut call: impl FnMut() -> T) -> (Duration, T) {
    let mut times = Vec::new();
    loop {
        let started = Instant::now();
        let result = call();
        times.push(started.elapsed().as_secs_f64());
        if times.len() == 15 || times.iter().sum::<f64>() > 0.1 {
            return (Duration::from_secs_f64(median(times)), result);
        }
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}
