//! What a run came to, for programs and for people.

use std::time::Duration;

use anstyle::Style;
use mineshaft_engine::variant::GuessRule;
use mineshaft_rules::{Cell, Spec};
use mineshaft_toolkit::names;
use serde::Serialize;

use super::game::Rules;
use super::mistakes::{Counts, Mistake, Mistakes};
use super::statistics::wilson_interval;
use super::{Args, Outcome};
use crate::strategy::{FirstClickName, StrengthName};

const BOLD: Style = Style::new().bold();
/// A mistake is drawn with the cells this near to it.
const REACH: u32 = 30;

#[derive(Serialize)]
pub struct Report {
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
    no_guess: bool,
    #[serde(flatten)]
    comparison: Option<Comparison>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

#[derive(Serialize)]
struct Comparison {
    agent: String,
    solver_wins: u64,
    solver_interval: [f64; 2],
    only_agent_won: u64,
    only_solver_won: u64,
    difference: f64,
    difference_interval: [f64; 2],
    #[serde(flatten)]
    mistakes: Mistakes,
}

impl Report {
    pub fn new(
        args: &Args,
        Rules { spec, guesses, first_click, no_guess }: Rules,
        outcome: Outcome,
        [seed, threads]: [u64; 2],
        time: Duration,
    ) -> Self {
        let Outcome { paired_wins, mistakes, fault } = outcome;
        let games = paired_wins.games();
        let [wins, solver_wins] = paired_wins.wins();
        let [only_agent_won, only_solver_won] = paired_wins.lone_wins();
        let comparison = args.agent.clone().map(|agent| Comparison {
            agent,
            solver_wins,
            solver_interval: wilson_interval(solver_wins, games),
            only_agent_won,
            only_solver_won,
            difference: (wins as f64 - solver_wins as f64) / games.max(1) as f64,
            difference_interval: paired_wins.difference_interval(),
            mistakes,
        });
        Self {
            board: spec.to_string(),
            first_click,
            strength: args.strength,
            games,
            wins,
            interval: wilson_interval(wins, games),
            seconds: time.as_secs_f64(),
            seed,
            threads,
            grid: spec.grid().kind().name(),
            guesses,
            no_guess,
            comparison,
            error: fault.map(|fault| format!("{fault:#}")),
        }
    }

    pub fn for_people(&self, spec: Spec) -> String {
        let Self { games, wins, interval, seconds, seed, threads, .. } = *self;
        let rule = match self.first_click {
            _ if self.no_guess => "no-guess",
            FirstClickName::Safe => "safe first click",
            FirstClickName::Opening if spec.has_room_for_opening(Cell::new(0, 0)) => {
                "first click an opening"
            }
            FirstClickName::Opening => "safe first click (no opening fits)",
        };
        let guesses = match self.guesses {
            GuessRule::Chance => String::new(),
            rule => format!(", guess rule {}", rule.name()),
        };
        let name = names::of_spec(spec);
        let strength = self.strength.name();
        let mut text =
            format!("Board     {name}, {rule}{guesses}, seed {seed}\nStrength  {strength}\n");
        if games == 0 {
            return text + "No game was finished.\n";
        }
        let won = |wins, [low, high]: [f64; 2]| {
            let [rate, low, high] = [wins as f64 / games as f64, low, high].map(percent);
            format!("{wins} of {games}, {BOLD}{rate}{BOLD:#} (95% interval {low} to {high})")
        };
        text += &match &self.comparison {
            None => format!("Won       {}\n", won(wins, interval)),
            Some(Comparison {
                solver_wins,
                solver_interval,
                difference,
                difference_interval: [low, high],
                ..
            }) => {
                let [difference, low, high] =
                    [difference, low, high].map(|share| format!("{:+.2}", 100.0 * share));
                format!(
                    "Agent     {}\nSolver    {}\nPaired    {BOLD}{difference} points{BOLD:#} for the agent (95% interval {low} to {high})\n",
                    won(wins, interval),
                    won(*solver_wins, *solver_interval),
                )
            }
        };
        let speed = games as f64 / seconds;
        let plural = if threads == 1 { "" } else { "s" };
        text += &format!(
            "Time      {seconds:.2} s on {threads} thread{plural}, {speed:.0} games a second\n"
        );
        if let Some(Comparison { mistakes, .. }) = &self.comparison {
            text += &format!(
                "Mistakes  {}\nLost to   {}\n",
                listed(&mistakes.counts),
                listed(&mistakes.losses)
            );
            text.extend(mistakes.worst.iter().map(|mistake| describe(mistake, spec)));
        }
        text
    }
}

fn listed(counts: &Counts) -> String {
    Vec::from_iter(counts.iter().map(|(cause, count)| format!("{} {count}", cause.words())))
        .join(", ")
}

fn describe(mistake: &Mistake, spec: Spec) -> String {
    let Mistake {
        game, cost, cell: [x, y], risk, better: [better_x, better_y], better_risk, ..
    } = *mistake;
    let mut text = format!(
        "\n{BOLD}Game {game} gave away {:.1} points.{BOLD:#} The agent dug A ({x},{y}) at {} risk, \
         rather than B ({better_x},{better_y}) at {}.\n",
        100.0 * cost,
        percent(risk),
        percent(better_risk),
    );
    for (row, symbols) in
        (0..).zip(&mistake.position.rows).filter(|&(row, _)| y.abs_diff(row) <= REACH)
    {
        let is_shifted = spec.grid().kind() == mineshaft_rules::GridKind::Hex && row % 2 == 1;
        text += if is_shifted { "  " } else { " " };
        for (column, symbol) in
            (0..).zip(symbols.chars()).filter(|&(column, _)| x.abs_diff(column) <= REACH)
        {
            text += &match [column, row] {
                at if at == mistake.cell => format!(" {BOLD}A{BOLD:#}"),
                at if at == mistake.better => format!(" {BOLD}B{BOLD:#}"),
                _ => format!(" {symbol}"),
            };
        }
        text += "\n";
    }
    text
}

fn percent(rate: f64) -> String {
    format!("{:.2}%", rate * 100.0)
}
