//! Plays the strata with simulated players. docs/endless.md gives the method and the figures.
//!
//! An argument of `players`, `relics` or `dealing` runs only that part.

mod player;

use std::time::Instant;

use mineshaft_descent::edition::FIRST;
use mineshaft_descent::strata::{Feat, Landing, Relic};
use mineshaft_engine::board::Grade;
use mineshaft_engine::dealing::{DealRequest, Dealt};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_rules::{Rng, Spec};

use self::player::{
    CAREFUL, ERROR_PRONE, FAULTLESS, GREEDY, MODES, ORDINARY, Player, Style, buy_any,
};

const RUNS: u64 = 1_000;
const LAST_FLOOR: u32 = 30;
const DEALING_RUNS: u64 = 20;
/// The Landings at which each offer is tried in turn, and the floor at which those runs stop.
const COMPARED_LANDINGS: std::ops::RangeInclusive<usize> = 3..=4;
const LAST_COMPARED_FLOOR: u32 = 13;

fn main() {
    let parts: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, part) in [("players", players as fn()), ("relics", relics), ("dealing", dealing)] {
        if parts.is_empty() || parts.iter().any(|wanted| wanted == name) {
            part();
        }
    }
}

fn players() {
    println!(
        "| Player | Depth: mean (10%, median, 90%) | Died | Digs a floor | Mines a floor | Seconds a floor (10%, median, 90%) | Minutes a run (25%, median, 75%) | Glints won | Relics | Feats | Floors searched in the dark |"
    );
    for style in [FAULTLESS, CAREFUL, ORDINARY, GREEDY, ERROR_PRONE] {
        let runs = on_two_threads(|seed| {
            let mut deal = deal;
            let mut player = Player::new(run(seed), style, seed, &mut deal);
            player.play(LAST_FLOOR, &mut buy_any);
            let descent = player.descent();
            let has_died = player.state.report().is_some();
            let mines = descent.visits().iter().map(|visit| visit.mines_hit).sum();
            let feats =
                Feat::ALL.iter().filter(|feat| feat.is_met_by(&player.state)).count() as u32;
            let counts = [
                descent.visits().len() as u32,
                descent.relics().count(),
                has_died.into(),
                mines,
                feats,
            ];
            (counts.map(f64::from), player.seconds, player.floors)
        });
        let column = |index: usize| runs.iter().map(|run| run.0[index]).collect::<Vec<_>>();
        let floors = || runs.iter().flat_map(|run| &run.2);
        let glints = |index: usize| mean(floors().map(|floor| floor.glints[index] as f64));
        println!(
            "| {} | {:.1} ({}) | {:.0} | {:.0} | {:.2} | {} | {} | {:.0}% | {:.1} | {:.1} | {:.1}% |",
            style.name,
            mean(column(0)),
            percentiles(column(0), [10, 50, 90]),
            column(2).iter().sum::<f64>(),
            mean(floors().map(|floor| floor.digs.into())),
            mean(column(3)) / mean(column(0)),
            percentiles(floors().map(|floor| floor.seconds), [10, 50, 90]),
            percentiles(runs.iter().map(|run| run.1 / 60.0), [25, 50, 75]),
            100.0 - 100.0 * glints(1) / glints(0),
            mean(column(1)),
            mean(column(4)),
            100.0 * mean(floors().map(|floor| u8::from(floor.searched_in_dark).into())),
        );
    }
}

/// What came of buying a relic, against buying nothing at that Landing.
struct Trial {
    relic: Relic,
    /// Floors, ore on the next floor, and score.
    gains: [f64; 3],
    is_best: bool,
}

/// At each compared Landing, the run is played on once for each offer and once with none.
fn relics() {
    let styles = [CAREFUL, ORDINARY, GREEDY];
    let trials = on_two_threads(|seed| {
        let mut dealt: Vec<(DealRequest, Dealt)> = Vec::new();
        let mut deal_once = |request| {
            if dealt.iter().all(|known| known.0 != request) {
                dealt.push((request, deal(request)));
            }
            dealt.iter().find(|known| known.0 == request).expect("it was added").1.clone()
        };
        styles.map(|style| {
            let trials =
                COMPARED_LANDINGS.flat_map(|landing| compare(seed, style, landing, &mut deal_once));
            trials.collect::<Vec<_>>()
        })
    });
    println!(
        "| Relic | Tried | Floors gained | Ore on the next floor | Score gained | Best pick: careful | ordinary | greedy |"
    );
    for relic in Relic::ALL {
        let of = |style: usize| {
            trials.iter().flat_map(move |run| &run[style]).filter(move |trial| trial.relic == relic)
        };
        let all = || (0..styles.len()).flat_map(of);
        let gain = |index: usize| mean(all().map(|trial| trial.gains[index]));
        let best = |style| 100.0 * mean(of(style).map(|trial| u8::from(trial.is_best).into()));
        println!(
            "| {relic:?} | {} | {:+.2} | {:+.1} | {:+.0} | {:.0}% | {:.0}% | {:.0}% |",
            all().count(),
            gain(0),
            gain(1),
            gain(2),
            best(0),
            best(1),
            best(2),
        );
    }
}

fn compare(
    seed: u64,
    style: Style,
    landing: usize,
    deal: &mut dyn FnMut(DealRequest) -> Dealt,
) -> Vec<Trial> {
    let mut play = |pick: Option<usize>| {
        let mut player = Player::new(run(seed), style, seed, deal);
        let mut landings = 0;
        let mut offered = Vec::new();
        player.play(LAST_COMPARED_FLOOR, &mut |here: &Landing, ore, rng: &mut Rng| {
            let usual = buy_any(here, ore, rng);
            landings += 1;
            if landings != landing {
                return usual;
            }
            offered.extend((0..).zip(here.offers.clone()).filter(|(_, offer)| offer.price <= ore));
            pick
        });
        let visits = player.descent().visits();
        let next_ore =
            visits.get(landing).and_then(|visit| visit.haul).map_or(0, |haul| haul.total());
        ([visits.len() as f64, next_ore.into(), player.state.score() as f64], offered)
    };
    let (without, offered) = play(None);
    let offered = if offered.len() > 1 { offered.iter() } else { [].iter() };
    let results: Vec<_> =
        offered.map(|&(index, offer)| (offer.relic, play(Some(index)).0)).collect();
    let trial = |&(relic, with): &(Relic, [f64; 3])| Trial {
        relic,
        gains: [0, 1, 2].map(|index| with[index] - without[index]),
        is_best: results.iter().all(|other| other.0 == relic || other.1[2] < with[2]),
    };
    results.iter().map(trial).collect()
}

/// Both floors below every Landing are timed.
fn dealing() {
    println!("| First floor | Floors | Milliseconds to deal (median, 99%, worst) |");
    for (first, grade) in [
        (Spec::EASY, None),
        (Spec::NORMAL, None),
        (Spec::HARD, None),
        (Spec::HARD, Some(Grade::Evil)),
    ] {
        let mut times = Vec::new();
        for seed in 0..DEALING_RUNS {
            let mut untimed = deal;
            let mut player = Player::new(
                mineshaft_descent::ruleset::strata(&FIRST, first, grade, seed, FIRST.all_relics()),
                FAULTLESS,
                seed,
                &mut untimed,
            );
            for floor in 1..LAST_FLOOR {
                player.play_floor();
                for request in player.state.requests_ahead() {
                    let start = Instant::now();
                    deal(request);
                    times.push(start.elapsed().as_secs_f64() * 1000.0);
                }
                player.act(mineshaft_descent::take_way((floor as usize + seed as usize) % 2));
            }
        }
        let grade = grade.map_or("any", Grade::name);
        println!("| {first}, {grade} | {} | {} |", times.len(), percentiles(times, [50, 99, 100]));
    }
}

fn run(seed: u64) -> Ruleset {
    mineshaft_descent::ruleset::strata(&FIRST, Spec::EASY, None, seed, FIRST.all_relics())
}

fn deal(request: DealRequest) -> Dealt {
    MODES.deal(request).expect("a floor is always dealt")
}

fn on_two_threads<T: Send>(play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let half = |first: u64| (first..RUNS).step_by(2).map(&play).collect::<Vec<_>>();
    std::thread::scope(|scope| {
        let other = scope.spawn(|| half(1));
        half(0).into_iter().chain(other.join().expect("no run panics")).collect()
    })
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (count, sum) =
        values.into_iter().fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    sum / count
}

fn percentiles(values: impl IntoIterator<Item = f64>, wanted: [usize; 3]) -> String {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    wanted.map(|percent| format!("{:.0}", values[(values.len() - 1) * percent / 100])).join(", ")
}
