//! `mineshaft simulate`.

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::value_parser;
use indicatif::ProgressStyle;
use mineshaft_engine::guess;
use mineshaft_engine::variant::GuessRule;
use mineshaft_rules::{Cell, Game, Layout, Move, Rng, Spec, Status};
use mineshaft_solver::{Budget, FirstClick, Player};
use serde::Serialize;

use crate::strategy::{FirstClickName, GuessRuleName, StrengthName};
use crate::{board, output};

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_964;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: board::Args,
    /// How many games
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    games: u64,
    /// What the rules promise of the first click
    #[arg(long, value_name = "RULE", default_value = "safe", ignore_case = true)]
    first_click: FirstClickName,
    /// What decides a guess
    #[arg(long, value_name = "RULE", default_value = "chance", ignore_case = true)]
    guesses: GuessRuleName,
    /// How hard the solver thinks
    #[arg(long, default_value = "best", ignore_case = true)]
    strength: StrengthName,
    /// Play the same boards again [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The result is the same on any number [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    board: String,
    first_click: FirstClickName,
    strength: StrengthName,
    games: u64,
    wins: u64,
    interval: [f64; 2],
    seconds: f64,
    seed: u64,
    threads: u64,
    grid: &'static str,
    guesses: GuessRule,
}

pub fn run(args: &Args) -> Result<()> {
    let spec = args.board.spec();
    let cores = || thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    let threads = args.threads.map_or_else(cores, u64::from).min(args.games);
    let (seed, started) = (args.seed.unwrap_or_else(board::random_seed), Instant::now());
    let (games, wins) = (args.games, play(args, spec, seed, threads)?);
    let (interval, seconds) = (wilson_interval(wins, games), started.elapsed().as_secs_f64());
    let (board, first_click, strength) = (spec.to_string(), args.first_click, args.strength);
    let (grid, guesses) = (spec.grid().kind().name(), args.guesses.rule());
    let report = Report {
        board,
        first_click,
        strength,
        games,
        wins,
        interval,
        seconds,
        seed,
        threads,
        grid,
        guesses,
    };
    Ok(if args.json {
        output::print_json(&report)
    } else {
        output::print(&for_people(args, spec, &report))
    }?)
}

/// Returns the wins.
fn play(args: &Args, spec: Spec, seed: u64, threads: u64) -> Result<u64> {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    let progress = output::progress(args.games, false).with_style(style);
    // Each game has its own stream, and those of neighbouring seeds lie far apart.
    let first_stream = Rng::new(seed).next_seed();
    let (next, batch) = (AtomicU64::new(0), (args.games / threads / 200).clamp(1, 64));
    let (rule, start) = (args.first_click.rule(), args.first_click.rule().cell(spec));
    let work = || {
        let (mut player, mut wins) = (Player::new(args.strength.strength()), 0);
        loop {
            let first = next.fetch_add(batch, Ordering::Relaxed);
            let games = first..args.games.min(first + batch);
            if games.is_empty() {
                return wins;
            }
            for game in games.clone() {
                let mut rng = Rng::new(first_stream.wrapping_add(game));
                let layout = Layout::deal(spec, rule.keep_clear(start), &mut rng);
                wins += u64::from(match args.guesses.rule() {
                    GuessRule::Chance => player.play(&layout, start),
                    guesses => play_under(guesses, &mut player, Game::new(layout), start, &mut rng),
                });
            }
            progress.inc(games.end - games.start);
        }
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize).build();
    let pool = pool.with_context(|| format!("cannot start {threads} threads"))?;
    // One loop on each thread, so that its player keeps its memory from batch to batch.
    Ok(pool.broadcast(|_| work()).into_iter().sum())
}

/// Plays move by move, so that the rule can move the mines. Returns whether the game was won.
fn play_under(
    rule: GuessRule,
    player: &mut Player,
    mut game: Game,
    start: Cell,
    rng: &mut Rng,
) -> bool {
    game.apply(Move::Open(start));
    while game.status() == Status::Playing {
        let cells = player
            .moves(&game.position(), FirstClick::Safe)
            .expect("a real game's position is possible");
        // A guess always comes alone.
        if let [cell] = cells[..]
            && let Some(layout) =
                guess::relay(rule, &game, Move::Open(cell), rng, Budget::default())
        {
            game.relay(layout);
        }
        cells.into_iter().for_each(|cell| drop(game.apply(Move::Open(cell))));
    }
    game.status() == Status::Won
}

/// Unlike the usual formula, it holds for few games and for rates near 0 or 1.
fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    let lower = |wins: f64, games: f64| {
        let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        if wins == 0.0 { 0.0 } else { (wins + Z * Z / 2.0 - spread) / (games + Z * Z) }
    };
    [lower(wins as f64, games as f64), 1.0 - lower((games - wins) as f64, games as f64)]
}

fn for_people(args: &Args, spec: Spec, report: &Report) -> String {
    let Report { games, wins, interval: [low, high], seconds, seed, threads, .. } = *report;
    let (bold, percent) =
        (anstyle::Style::new().bold(), |rate: f64| format!("{:.2}%", rate * 100.0));
    let (rate, low, high) = (percent(wins as f64 / games as f64), percent(low), percent(high));
    let rule = match args.first_click {
        FirstClickName::Safe => "safe first click",
        FirstClickName::Opening if spec.has_room_for_opening(Cell::new(0, 0)) => {
            "first click an opening"
        }
        FirstClickName::Opening => "safe first click (no opening fits)",
    };
    let guesses = match report.guesses {
        GuessRule::Chance => String::new(),
        rule => format!(", guess rule {}", rule.name()),
    };
    let strength = match args.strength {
        StrengthName::Fast => "fast",
        StrengthName::Best => "best",
    };
    let (speed, plural) = (games as f64 / seconds, if threads == 1 { "" } else { "s" });
    format!(
        "Board     {}, {rule}{guesses}, seed {seed}\n\
         Strength  {strength}\n\
         Won       {wins} of {games}, {bold}{rate}{bold:#} (95% interval {low} to {high})\n\
         Time      {seconds:.2} s on {threads} thread{plural}, {speed:.0} games a second\n",
        board::name(spec)
    )
}
