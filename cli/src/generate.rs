//! `mineshaft generate`.

use anyhow::{Result, anyhow};
use clap::error::ErrorKind;
use clap::{Error, ValueEnum};
use mineshaft_rules::{Cell, KeepClear, Layout, Rng, Spec};
use mineshaft_solver::{Grade, deal, dealing_budget};
use serde::Serialize;

use crate::{board, output};

#[derive(clap::Args)]
pub struct Args {
    /// easy, normal, hard (or beginner, intermediate, expert), or a size such as 30x16x99
    #[arg(value_parser = board::parse_spec)]
    board: Spec,
    /// Deal boards that logic alone wins from the start
    #[arg(long)]
    no_guess: bool,
    /// The hardest reasoning that each board needs; implies --no-guess
    #[arg(long, value_name = "G", ignore_case = true)]
    grade: Option<GradeName>,
    /// The first click, which is an opening where there is room [default: the middle]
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
}

pub fn run(args: &Args) -> Result<()> {
    let (spec, grid) = (args.board, args.board.grid());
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
        let (layout, grade) = deal_one(args, start, &mut rng)?;
        let (picture, bbbv) = (layout.to_string(), layout.bbbv());
        let grade = grade.and_then(name);
        if args.json {
            let (rows, start) = (picture.lines().collect(), [start.x, start.y]);
            output::print_json(&Board { rows, start, no_guess: grade.is_some(), grade, bbbv })?;
        } else {
            let dealing = grade.map_or("classic".into(), |grade| format!("no-guess, {grade}"));
            let (gap, number) = (if number > 0 { "\n" } else { "" }, number + 1);
            let heading = format!(
                "{spec}, {dealing}, start {start}, 3BV {bbbv} (seed {seed}, board {number})"
            );
            output::print(&format!("{gap}{heading}\n{picture}\n"))?;
        }
    }
    Ok(())
}

fn deal_one(args: &Args, start: Cell, rng: &mut Rng) -> Result<(Layout, Option<Grade>)> {
    let (spec, grade) = (args.board, args.grade.map(|name| Grade::ALL[name as usize]));
    if !args.no_guess && grade.is_none() {
        return Ok((Layout::deal(spec, KeepClear::Opening(start), rng), None));
    }
    let dealt = deal(spec, start, grade, rng, dealing_budget(spec.grid()));
    let flags = if grade.is_some() { "--no-guess and --grade" } else { "--no-guess" };
    let board = dealt.map_err(|error| {
        anyhow!("cannot deal {spec}: {error}. For a classic board, leave out {flags}.")
    })?;
    Ok((board.layout, Some(board.grade)))
}

fn name(grade: Grade) -> Option<String> {
    Some(GradeName::value_variants()[grade as usize].to_possible_value()?.get_name().into())
}
