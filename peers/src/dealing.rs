//! No-guess dealing, from the same random first clicks.

use std::time::{Duration, Instant};

use mineshaft_rules::{Cell, Rng, Spec};
use mineshaft_solver::{deal, dealing_budget};
use ms_toollib::{laymine_solvable, laymine_solvable_adjust};

/// A board and its number of deals.
const BOARDS: [([u32; 3], u32); 3] =
    [([30, 16, 99], 300), ([30, 16, 170], 100), ([100, 100, 2000], 3)];

pub fn compare() {
    let [count, ours, theirs, ratio] = ["deals", "ours", "ms_toollib", "ratio"];
    println!("{:<26}{count:>10}{ours:>12}{theirs:>12}{ratio:>8}", "no-guess dealing, means");
    for ([width, height, mines], count) in BOARDS {
        let spec = Spec::new(width, height, mines).expect("the mines fit");
        let mut rng = Rng::new(3);
        let mut ours = Duration::ZERO;
        let mut theirs = Duration::ZERO;
        for _ in 0..count {
            let start = Cell::new(rng.below(width), rng.below(height));
            let started = Instant::now();
            deal(spec, start, None, &mut rng, dealing_budget(spec.grid()))
                .expect("it can be dealt");
            ours += started.elapsed();

            let [rows, columns, mines, y, x] =
                [height, width, mines, start.y, start.x].map(|n| n as usize);
            let started = Instant::now();
            // Each of us samples uniformly at the standard level, and repairs beyond it.
            if spec == Spec::HARD {
                laymine_solvable(rows, columns, mines, y, x, 1_000_000);
            } else {
                laymine_solvable_adjust(rows, columns, mines, y, x);
            }
            theirs += started.elapsed();
        }
        let ratio = theirs.div_duration_f64(ours);
        let ours = ours / count;
        let theirs = theirs / count;
        println!("{:<26}{count:>10}{ours:>12.1?}{theirs:>12.1?}{ratio:>8.0}", spec.to_string());
    }
}
