//! `mineshaft generate`.

use anyhow::{Result, anyhow};
use clap::error::ErrorKind;
use clap::{Error, ValueEnum};
use mineshaft_engine::variant::Rubble;
use mineshaft_rules::{Cell, Layout, Rng, Spec};
use mineshaft_solver::{DealError, Grade, deal_with_silent_cells, dealing_budget};
use mineshaft_text::typed;
use serde::Serialize;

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
    #[arg(long, value_name = "X,Y", value_parser = board::parse_cell)]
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

#[derive(Serialize)]
struct Board<'a> {
    rows: Vec<&'a str>,
    start: [u32; 2],
    no_guess: bool,
    grade: Option<String>,
    bbbv: u32,
    grid: &'static str,
}

pub fn run(args: &Args) -> Result<()> {
    let spec = args.board.spec();
    let grid = spec.grid();
    let start = args.start.unwrap_or(Cell::new(grid.width() / 2, grid.height() / 2));
    if !grid.contains(start) {
        let last = grid.cell(grid.area() as usize - 1);
        let message =
            format!("--start {start} is off the board, whose cells run from (0,0) to {last}\n");
        Error::raw(ErrorKind::ValueValidation, message).exit();
    }
    let seed = args.seed.unwrap_or_else(board::random_seed);
    let (mut rng, progress) = (Rng::new(seed), output::progress(args.count, true));
    for number in progress.wrap_iter(0..args.count) {
        let (layout, grade) = deal_one(args, spec, start, &mut rng)?;
        let (picture, bbbv) = (layout.to_string(), layout.bbbv());
        let grade = grade.and_then(name);
        if args.json {
            let (rows, start) = (picture.lines().collect(), [start.x, start.y]);
            output::print_json(&Board {
                rows,
                start,
                no_guess: grade.is_some(),
                grade,
                bbbv,
                grid: grid.kind().name(),
            })?;
        } else {
            let dealing = grade.map_or("classic".into(), |grade| format!("no-guess, {grade}"));
            let (gap, number) = (if number > 0 { "\n" } else { "" }, number + 1);
            let heading = format!(
                "{}, {dealing}, start {start}, 3BV {bbbv} (seed {seed}, board {number})",
                board::name(spec)
            );
            output::print(&format!("{gap}{heading}\n{picture}\n"))?;
        }
    }
    Ok(())
}

fn deal_one(
    args: &Args,
    spec: Spec,
    start: Cell,
    rng: &mut Rng,
) -> Result<(Layout, Option<Grade>)> {
    let grade = args.grade.map(|name| Grade::ALL[name as usize]);
    let flags = [
        ("--no-guess", args.no_guess),
        ("--grade", grade.is_some()),
        ("--rubble", args.rubble.is_some()),
    ];
    let flags: Vec<&str> =
        flags.into_iter().filter_map(|(flag, given)| given.then_some(flag)).collect();
    if flags.is_empty() {
        return Ok((Layout::deal(spec, args.first_click.rule().keep_clear(start), rng), None));
    }
    let silent = args.rubble.unwrap_or_default().cells(spec);
    let dealt =
        deal_with_silent_cells(spec, silent, start, grade, rng, dealing_budget(spec.grid()));
    let board = dealt.map_err(|error| {
        let (spec, flags) = (board::name(spec), flags.join(" and "));
        if silent > 0 && error == DealError::NotFound {
            return anyhow!("cannot deal {spec}: {error}. Try less rubble, or fewer mines.");
        }
        anyhow!("cannot deal {spec}: {error}. For a classic board, leave out {flags}.")
    })?;
    Ok((board.layout, Some(board.grade)))
}

fn parse_rubble(text: &str) -> Result<Rubble> {
    let percent = typed::whole_number(text.trim().trim_end_matches(['%', '％']));
    let rubble = percent.and_then(|percent| Rubble::new(percent.try_into().ok()?));
    rubble.ok_or_else(|| anyhow!("expected a whole percentage from 0 to {}", Rubble::MAX_PERCENT))
}

fn name(grade: Grade) -> Option<String> {
    Some(GradeName::value_variants()[grade as usize].to_possible_value()?.get_name().into())
}
