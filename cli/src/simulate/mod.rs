//! `mineshaft simulate`.

mod agent;
mod game;
mod mistakes;
mod report;
mod saving;
mod statistics;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use mineshaft_rules::Rng;
use mineshaft_solver::Player;

use self::agent::Agent;
use self::game::Rules;
use self::mistakes::Mistakes;
use self::report::Report;
use self::statistics::PairedWins;
use crate::strategy::{FirstClickName, GuessRuleName, StrengthName};
use crate::{board, output};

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
    /// Play boards that need no guess. Each arrives with its middle cell dug
    #[arg(long, conflicts_with = "first_click")]
    no_guess: bool,
    /// What decides a guess
    #[arg(long, value_name = "RULE", default_value = "chance", ignore_case = true)]
    guesses: GuessRuleName,
    /// How hard the solver thinks
    #[arg(long, default_value = "best", ignore_case = true)]
    strength: StrengthName,
    /// Play the same boards again [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Let this program play the same boards. It speaks the protocol of `bot`
    #[arg(long, value_name = "COMMAND")]
    agent: Option<String>,
    /// How long the agent may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, requires = "agent")]
    agent_timeout: Duration,
    /// Write each game to this folder as a replay; with --agent, the agent's games
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// The result is the same on any number. Each starts an agent [default: one for each core; 1 with --agent]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// What the threads share.
struct Run<'a> {
    args: &'a Args,
    rules: Rules,
    /// Each game has its own stream, and those of neighbouring seeds lie far apart.
    first_stream: u64,
    next_game: AtomicU64,
    batch: u64,
    has_failed: AtomicBool,
    is_interrupted: Arc<AtomicBool>,
    progress: ProgressBar,
}

#[derive(Default)]
struct Outcome {
    paired_wins: PairedWins,
    mistakes: Mistakes,
    /// Why the run ended early.
    fault: Option<anyhow::Error>,
}

pub fn run(args: &Args) -> Result<()> {
    let cores = || thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    let threads =
        args.threads.map_or_else(|| if args.agent.is_some() { 1 } else { cores() }, u64::from);
    let threads = threads.min(args.games);
    let seed = args.seed.unwrap_or_else(board::random_seed);
    args.save.as_deref().map(saving::prepare).transpose()?;
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    let started = Instant::now();
    let rules = Rules {
        spec: args.board.spec(),
        guesses: args.guesses.rule(),
        first_click: if args.no_guess { FirstClickName::Opening } else { args.first_click },
        no_guess: args.no_guess,
    };
    let run = Run {
        args,
        rules,
        first_stream: Rng::new(seed).next_seed(),
        next_game: AtomicU64::new(0),
        batch: (args.games / threads / 1_000).clamp(1, 64),
        has_failed: AtomicBool::new(false),
        is_interrupted: Arc::default(),
        progress: output::progress(args.games, false).with_style(style),
    };
    for &signal in signal_hook::consts::TERM_SIGNALS {
        // A second Ctrl-C does not wait for the games under way, unless that would leave an agent running.
        if args.agent.is_none() {
            signal_hook::flag::register_conditional_default(signal, run.is_interrupted.clone())?;
        }
        signal_hook::flag::register(signal, run.is_interrupted.clone())?;
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize).build();
    let pool = pool.with_context(|| format!("cannot start {threads} threads"))?;
    let mut whole = Outcome::default();
    // One loop on each thread, so that its player keeps its memory from batch to batch.
    for Outcome { paired_wins, mistakes, fault } in pool.broadcast(|_| run.work()) {
        whole.paired_wins.join(paired_wins);
        whole.mistakes.join(mistakes);
        whole.fault = whole.fault.or(fault);
    }
    drop(run);
    let report = Report::new(args, rules, whole, [seed, threads], started.elapsed());
    if args.json {
        output::print_json(&report)
    } else {
        output::print(&report.for_people(rules.spec))
    }?;
    report.error.map_or(Ok(()), |error| Err(anyhow!(error)))
}

impl Run<'_> {
    fn work(&self) -> Outcome {
        let mut outcome = Outcome::default();
        outcome.fault = self.play(&mut outcome).err();
        self.has_failed.fetch_or(outcome.fault.is_some(), Ordering::Relaxed);
        outcome
    }

    fn play(&self, outcome: &mut Outcome) -> Result<()> {
        let args = self.args;
        let mut solver = Player::new(self.args.strength.strength());
        let start = |command: &String| {
            Agent::start(command, args.agent_timeout, self.is_interrupted.clone())
        };
        let mut agent = args.agent.as_ref().map(start).transpose()?;
        loop {
            let first = self.next_game.fetch_add(self.batch, Ordering::Relaxed);
            let games = first..args.games.min(first + self.batch);
            for game in games.clone() {
                if self.has_failed.load(Ordering::Relaxed) {
                    return Ok(());
                }
                ensure!(!self.is_interrupted.load(Ordering::Relaxed), "the run was interrupted");
                let played = self.play_game(game, &mut solver, agent.as_mut(), outcome);
                played.with_context(|| format!("game {}", game + 1))?;
            }
            if games.is_empty() {
                return Ok(());
            }
            self.progress.inc(games.end - games.start);
        }
    }

    fn play_game(
        &self,
        index: u64,
        solver: &mut Player,
        agent: Option<&mut Agent>,
        outcome: &mut Outcome,
    ) -> Result<()> {
        let Self { args, rules, .. } = *self;
        let number = index + 1;
        let board = rules.deal(self.first_stream.wrapping_add(index))?;
        let (player, played, solver_won) = match agent {
            Some(agent) => {
                let played =
                    rules.play_agent(agent, number, board.clone(), &mut outcome.mistakes)?;
                ("Agent", played, rules.solver_wins(solver, board))
            }
            None if args.save.is_some() => {
                let played = rules.play_solver(solver, board);
                let won = played.is_won();
                ("Mineshaft solver", played, won)
            }
            None => {
                outcome.paired_wins.add([rules.solver_wins(solver, board); 2]);
                return Ok(());
            }
        };
        if let Some(folder) = &args.save {
            saving::save(folder, [number, args.games], &played, player, rules)?;
        }
        outcome.paired_wins.add([played.is_won(), solver_won]);
        Ok(())
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to a million")
}
