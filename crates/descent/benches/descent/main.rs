//! Plays Endless with simulated players. docs/endless.md gives the method and the figures.
//!
//! The arguments may name parts to run alone, and a number of runs other than 1,000.

mod player;

use std::time::Instant;

use mineshaft_descent::ruleset::second_edition;
use mineshaft_descent::second::figures::BOTTOM;
use mineshaft_descent::second::{Feat, Goods, Miner, Relic, Relics, Terms, Tier, choose};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_rules::{Rng, Spec};

use self::player::{
    Buying, CAREFUL, Dealer, ERROR_PRONE, FAULTLESS, GREEDY, MODES, ORDINARY, Player, Style,
};

const RUNS: u64 = 1_000;
const DEALING_RUNS: u64 = 50;
/// Below these floors, each relic of the prize is tried in turn.
const COMPARED_PRIZES: [u32; 2] = [1, 4];

/// What became of one run.
struct Outcome {
    is_won: bool,
    has_run_dry: bool,
    floor: u32,
    minutes: f64,
    score: f64,
    digs: u32,
    mines: u32,
    relics: usize,
    feats: usize,
}

fn main() {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let runs = words.iter().find_map(|word| word.parse().ok()).unwrap_or(RUNS);
    let parts = [
        ("players", players as fn(u64)),
        ("tiers", tiers),
        ("relics", relics),
        ("dealing", dealing),
    ];
    let is_named = |name: &str| words.iter().any(|word| word == name);
    for (name, part) in parts {
        if is_named(name) || !parts.iter().any(|part| is_named(part.0)) {
            part(runs);
        }
    }
}

fn players(runs: u64) {
    let in_family = |style| Style { buying: Buying::WithinFamily, ..style };
    let mut rows =
        Vec::from([FAULTLESS, CAREFUL, ORDINARY, GREEDY, ERROR_PRONE].map(|it| (it, Miner::Hewer)));
    for style in [CAREFUL, ORDINARY] {
        rows.push((in_family(style), Miner::Hewer));
        rows.extend(Miner::ALL[1..].iter().map(|&miner| (style, miner)));
    }
    let outcomes = on_two_threads(runs, |seed| {
        let mut dealer = Dealer::default();
        Vec::from_iter(
            rows.iter().map(|&(style, miner)| play(seed, style, miner, Tier::FIRST, &mut dealer)),
        )
    });
    println!(
        "| Player | Miner | Buys | Wins | Runs dry | Floor | Digs, mines, relics | Feats | Minutes of a win | Score of a win |"
    );
    for (row, (style, miner)) in rows.iter().enumerate() {
        let all = || outcomes.iter().map(|run| &run[row]);
        let wins = || all().filter(|run| run.is_won);
        println!(
            "| {} | {miner:?} | {:?} | {:.1}% | {:.1}% | {:.1} | {:.0}, {:.1}, {:.1} | {:.1} | {:.0} | {:.0} |",
            style.name,
            style.buying,
            percent(all().map(|run| run.is_won)),
            percent(all().map(|run| run.has_run_dry)),
            mean(all().map(|run| run.floor.into())),
            mean(all().map(|run| run.digs.into())),
            mean(all().map(|run| run.mines.into())),
            mean(all().map(|run| run.relics as f64)),
            mean(all().map(|run| run.feats as f64)),
            mean(wins().map(|run| run.minutes)),
            mean(wins().map(|run| run.score)),
        );
    }
}

fn tiers(runs: u64) {
    println!("| Tier | Faultless wins | Faultless runs dry | Careful wins | Ordinary wins |");
    for tier in Tier::all() {
        let outcomes = on_two_threads(runs, |seed| {
            let mut dealer = Dealer::default();
            [FAULTLESS, CAREFUL, ORDINARY]
                .map(|style| play(seed, style, Miner::Hewer, tier, &mut dealer))
        });
        let wins = |style: usize| percent(outcomes.iter().map(|run| run[style].is_won));
        let dry = percent(outcomes.iter().map(|run| run[0].has_run_dry));
        println!(
            "| {} | {:.1}% | {dry:.1}% | {:.1}% | {:.1}% |",
            tier.number(),
            wins(0),
            wins(1),
            wins(2)
        );
    }
}

/// At each compared prize, the run is played to its end once with each relic on offer.
fn relics(runs: u64) {
    let trials = on_two_threads(runs, |seed| {
        let mut dealer = Dealer::default();
        let miner = Miner::ALL[seed as usize % Miner::ALL.len()];
        let mut trials = Vec::new();
        for style in [CAREFUL, ORDINARY, GREEDY] {
            for floor in COMPARED_PRIZES {
                trials.extend(compare(seed, style, miner, floor, &mut dealer));
            }
        }
        trials
    });
    println!("| Relic | Tried | Best pick |");
    for relic in Relic::ALL {
        let own = || trials.iter().flatten().filter(|trial| trial.0 == relic);
        println!("| {relic:?} | {} | {:.0}% |", own().count(), percent(own().map(|trial| trial.1)));
    }
}

/// Gives each relic on offer, and whether its run scored most. A tie is drawn by lot.
fn compare(
    seed: u64,
    style: Style,
    miner: Miner,
    floor: u32,
    dealer: &mut Dealer,
) -> Vec<(Relic, bool)> {
    let mut play_with = |choice: usize| {
        let mut player = Player::new(run(seed, miner, Tier::FIRST), style, seed, dealer);
        player.play(floor);
        let Goods::Relic(relic) = player.run().landing()?.choices.get(choice)?.goods else {
            return None;
        };
        player.act(choose(choice));
        player.play(BOTTOM);
        Some((relic, player.state.score()))
    };
    let scores = Vec::from_iter((0..).map_while(&mut play_with));
    let most = scores.iter().map(|&(_, score)| score).max();
    let best = Rng::new(seed).choose(scores.iter().filter(|&&(_, score)| Some(score) == most));
    scores.iter().map(|trial| (trial.0, Some(trial) == best)).collect()
}

/// Every floor below every Landing is timed.
fn dealing(_: u64) {
    println!("| Tier | Floors | Milliseconds to deal (median, 99%, worst) |");
    for tier in [Tier::FIRST, Tier::LAST] {
        let mut times = Vec::new();
        for seed in 0..DEALING_RUNS {
            let mut dealer = Dealer::default();
            let mut player =
                Player::new(run(seed, Miner::Hewer, tier), FAULTLESS, seed, &mut dealer);
            for floor in 1..BOTTOM {
                player.play(floor);
                for request in player.state.requests_ahead() {
                    let start = Instant::now();
                    MODES.deal(request).expect("a floor is always dealt");
                    times.push(start.elapsed().as_secs_f64() * 1000.0);
                }
            }
        }
        times.sort_by(f64::total_cmp);
        let figures =
            [50, 99, 100].map(|percent| format!("{:.0}", times[(times.len() - 1) * percent / 100]));
        println!("| {} | {} | {} |", tier.number(), times.len(), figures.join(", "));
    }
}

fn run(seed: u64, miner: Miner, tier: Tier) -> Ruleset {
    second_edition(
        Spec::EASY,
        None,
        seed,
        Terms { miner, tier, pool: Relics::ALL, awaits_seeds: false },
    )
}

fn play(seed: u64, style: Style, miner: Miner, tier: Tier, dealer: &mut Dealer) -> Outcome {
    let mut player = Player::new(run(seed, miner, tier), style, seed, dealer);
    player.play(BOTTOM);
    let visits = player.run().visits();
    let is_met = |feat: &&Feat| feat.is_met_by(&player.state, Default::default());
    Outcome {
        is_won: player.run().has_reached_bottom(),
        has_run_dry: visits.iter().any(|visit| visit.times_dry > 0),
        floor: player.state.floor(),
        minutes: player.seconds / 60.0,
        score: player.state.score() as f64,
        digs: player.digs,
        mines: visits.iter().map(|visit| visit.mines_hit).sum(),
        relics: player.pack().relics.iter().count(),
        feats: Feat::ALL.iter().filter(is_met).count(),
    }
}

fn on_two_threads<T: Send>(runs: u64, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let half = |first: u64| (first..runs).step_by(2).map(&play).collect::<Vec<_>>();
    std::thread::scope(|scope| {
        let other = scope.spawn(|| half(1));
        half(0).into_iter().chain(other.join().expect("no run panics")).collect()
    })
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    sum / count
}

fn percent(cases: impl Iterator<Item = bool>) -> f64 {
    100.0 * mean(cases.map(|is_so| u8::from(is_so).into()))
}
