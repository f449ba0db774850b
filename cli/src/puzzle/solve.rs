//! `mineshaft puzzle solve`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use mineshaft_puzzles::Puzzle;
use mineshaft_puzzles::formats::{self, MAX_BYTES};
use mineshaft_puzzles::report::Report;
use mineshaft_text::Lang;
use serde::Serialize;
use serde_json::json;

use super::drawing;
use crate::input::Source;
use crate::messages::Messages;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// Puzzles as JSON, Hexcells levels or links; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The language of the proof
    #[arg(long, default_value = "en", ignore_case = true, value_parser = output::lang_parser())]
    lang: Lang,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Solved<'a> {
    file: &'a str,
    line: usize,
    #[serde(flatten)]
    report: Report,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for path in &args.files {
        let found = match Source::open(path).and_then(|source| source.bytes(MAX_BYTES)) {
            Ok(bytes) => formats::read(&encoding_rs::UTF_8.decode(&bytes).0),
            Err(cause) => {
                status = refuse(args, path, None, &cause.to_string())?;
                continue;
            }
        };
        for found in found {
            match found {
                Ok((line, puzzle)) => answer(args, path, line, &puzzle)?,
                Err(fault) => {
                    status = refuse(args, path, Some(fault.line), &fault.explain(args.lang))?
                }
            }
        }
    }
    Ok(status)
}

fn refuse(args: &Args, path: &Path, line: Option<usize>, cause: &str) -> Result<ExitCode> {
    output::complain(&format!("{}: {cause}", output::printable(path)));
    if args.json {
        output::print_json(&json!({"file": path.to_string_lossy(), "line": line, "error": cause}))?;
    }
    Ok(ExitCode::FAILURE)
}

fn answer(args: &Args, path: &Path, line: usize, puzzle: &Puzzle) -> Result<()> {
    let lang = args.lang;
    let report = Report::of(puzzle, lang);
    if args.json {
        return Ok(output::print_json(&Solved { file: &path.to_string_lossy(), line, report })?);
    }
    let fairness = match report.left {
        Some(0) => lang.puzzle_is_fair(report.stops),
        Some(left) => lang.puzzle_is_unfair(left),
        None => lang.puzzle_is_too_hard().into(),
    };
    let certain = lang.puzzle_certain(report.certain.safe.len(), report.certain.mines.len());
    let heading = format!(
        "{}:{line} {}",
        output::printable(path),
        output::printable(Path::new(&puzzle.title))
    );
    let hint = report.hint.map_or(String::new(), |hint| hint.text + "\n");
    Ok(output::print_plain(&format!(
        "{}\n{}{fairness}\n{certain}\n{hint}\n",
        heading.trim_end(),
        drawing::draw(puzzle)
    ))?)
}
