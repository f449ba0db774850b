//! `mineshaft puzzle`.

mod drawing;
mod generate;
mod solve;

use std::process::ExitCode;

use anyhow::Result;
use mineshaft_puzzles::campaign::Stage;
use mineshaft_puzzles::formats::json::JsonPuzzle;
use mineshaft_puzzles::{Assessment, Puzzle};
use mineshaft_text::Lang;
use serde::Serialize;

use crate::output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find what is certain in puzzles, a proof, and whether they are fair
    Solve(solve::Args),
    /// Make fair puzzles
    Generate(generate::Args),
    /// List the campaign
    List {
        /// Print one JSON object a puzzle
        #[arg(long)]
        json: bool,
    },
}

#[derive(Serialize)]
struct Listed {
    chapter: usize,
    chapter_title: &'static str,
    id: String,
    #[serde(flatten)]
    puzzle: JsonPuzzle,
}

pub fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Solve(args) => return solve::run(&args),
        Command::Generate(args) => generate::run(args)?,
        Command::List { json } => Stage::all().try_for_each(|stage| list(stage, json))?,
    }
    Ok(ExitCode::SUCCESS)
}

fn list(stage: Stage, as_json: bool) -> Result<()> {
    let puzzle = Puzzle { title: stage.name(), ..stage.puzzle() };
    let chapter_title = stage.chapter().title(Lang::En);
    if as_json {
        let listed = Listed {
            chapter: stage.numbers()[0],
            chapter_title,
            id: stage.key(),
            puzzle: JsonPuzzle::of(&puzzle),
        };
        return Ok(output::print_json(&listed)?);
    }
    let cells = puzzle.board.cells().count();
    let stops = Assessment::of(&puzzle).stops;
    Ok(output::print_plain(&format!(
        "{:<6} {chapter_title:<22} cells: {cells:<3} stops: {stops}\n",
        puzzle.title
    ))?)
}
