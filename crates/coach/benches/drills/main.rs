//! How soon the rating settles, and what is found at each rating.

mod simulated;

use std::collections::BTreeMap;
use std::time::Instant;

use mineshaft_coach::drill::{self, EASIEST, HARDEST, Wanted};
use mineshaft_rules::Rng;

const PLAYERS: u64 = 100;
const POSITIONS: u64 = 50;

fn main() {
    println!("| Wanted | Mean distance | Mean and worst ms | Patterns |");
    (EASIEST..=HARDEST).step_by(400).for_each(positions);
    println!(
        "| Strength | After 10, 20 and 30 tries: mean rating ± mean error | Within 150 at 30 |"
    );
    [600, 1_000, 1_400, 1_800, 2_200].into_iter().for_each(players);
}

fn positions(rating: u32) {
    let mut patterns = BTreeMap::new();
    let mut distance = 0;
    let mut times = Vec::new();
    let mut after = None;
    for seed in 0..POSITIONS {
        let began = Instant::now();
        let found = drill::find(&Wanted { rating, idea: None, after }, &mut Rng::new(seed));
        times.push(began.elapsed().as_millis() as u64);
        let (_, difficulty) = found.expect("a position is always found");
        distance += u64::from(difficulty.rating.abs_diff(rating));
        *patterns.entry(difficulty.reason.idea).or_insert(0) += 1;
        after = Some(difficulty);
    }
    let mean = times.iter().sum::<u64>() / POSITIONS;
    let worst = times.iter().max().unwrap_or(&0);
    println!("| {rating} | {} | {mean}, {worst} | {patterns:?} |", distance / POSITIONS);
}

fn players(strength: u32) {
    let seeds = (0..PLAYERS).map(|player| u64::from(strength) + player);
    let ratings =
        Vec::from_iter(seeds.map(|seed| simulated::ratings_of_player(strength, 30, seed)));
    let after = |tries: usize| ratings.iter().map(move |own| own[tries - 1].points);
    let figures = [10, 20, 30].map(|tries| {
        let error: u32 = after(tries).map(|points| points.abs_diff(strength)).sum();
        format!("{} ± {}", after(tries).sum::<u32>() / PLAYERS as u32, error / PLAYERS as u32)
    });
    let close = after(30).filter(|points| points.abs_diff(strength) <= 150).count();
    println!("| {strength} | {} | {}% |", figures.join(" | "), 100 * close as u64 / PLAYERS);
}
