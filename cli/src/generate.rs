//! `mineshaft generate`.

use anyhow::{Result, anyhow};
use clap::error::ErrorKind;
use clap::{Error, ValueEnum};
use mineshaft_engine::variant::Rubble;
use mineshaft_rules::{Cell, Rng, Spec};
use mineshaft_solver::{DealError, Grade};
use mineshaft_text::typed;
use mineshaft_toolkit::board_line::{self, BoardLine};
use mineshaft_toolkit::dealing::{Method, Request};
use mineshaft_toolkit::{names, place};

use crate::strategy::FirstClickName;
use crate::{board, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: board::Args,
    /// Deal boards that logic alone wins from the start
    #[arg(long)]
    no_guess: bool,
    /// The hardest reasoning that each board needs; implies --no-guess
    #[arg(long, value_name = "G", ignore_case = true)]
    grade: Option<GradeName>,
    /// The share of the safe cells that show no number, from 0 to 50; implies --no-guess
    #[arg(long, value_name = "PERCENT", value_parser = parse_rubble)]
    rubble: Option<Rubble>,
    /// What a classic board promises of the first click. A no-guess board always has an opening
    #[arg(long, value_name = "RULE", default_value = "opening", ignore_case = true)]
    first_click: FirstClickName,
    /// The first click [default: the middle]
    #[arg(long, value_name = "X,Y", value_parser = names::cell)]
    start: Option<Cell>,
    /// Deal the same boards again [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Print one JSON object a board
    #[arg(long)]
    json: bool,
}

/// In the order of [`Grade::ALL`].
#[derive(Clone, Copy, ValueEnum)]
enum GradeName {
    Gentle,
    Standard,
    Hard,
    Evil,
}

pub fn run(args: &Args) -> Result<()> {
    let spec = args.board.spec();
    let grade = args.grade.map(|name| Grade::ALL[name as usize]);
    let method = Method::of(args.no_guess, grade, args.rubble, args.first_click.rule());
    let request = Request::new(spec, args.start, method);
    if let Err(cause) = names::cell_on(spec.grid(), place(request.start).map(i64::from)) {
        Error::raw(ErrorKind::ValueValidation, format!("--start {cause}\n")).exit();
    }
    let seed = args.seed.unwrap_or_else(board::random_seed);
    let mut rng = Rng::new(seed);
    let progress = output::progress(args.count, true);
    for number in progress.wrap_iter(0..args.count) {
        let board = request.deal(&mut rng).map_err(|error| cannot_deal(args, spec, error))?;
        if args.json {
            output::print_json(&BoardLine::of(&board))?;
        } else {
            let gap = if number > 0 { "\n" } else { "" };
            output::print(&format!("{gap}{}", board_line::write_text(&board, seed, number + 1)))?;
        }
    }
    Ok(())
}

fn cannot_deal(args: &Args, spec: Spec, error: DealError) -> anyhow::Error {
    let flags = [
        ("--no-guess", args.no_guess),
        ("--grade", args.grade.is_some()),
        ("--rubble", args.rubble.is_some()),
    ];
    let flags = Vec::from_iter(flags.into_iter().filter_map(|(flag, given)| given.then_some(flag)));
    let name = names::of_spec(spec);
    let flags = flags.join(" and ");
    if args.rubble.unwrap_or_default().cells(spec) > 0 && error == DealError::NotFound {
        return anyhow!("cannot deal {name}: {error}. Try less rubble, or fewer mines.");
    }
    anyhow!("cannot deal {name}: {error}. For a classic board, leave out {flags}.")
}

fn parse_rubble(text: &str) -> Result<Rubble> {
    let number = text.trim().trim_end_matches(['%', '％']);
    let whole = typed::whole_number(number).map(f64::from);
    names::rubble(whole.or(number.parse().ok()).unwrap_or(f64::NAN))
}
